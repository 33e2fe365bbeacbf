// Package bundle builds the files of the site's gallery.
package bundle

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"

	"switchback/core/scenario"
	"switchback/core/terrain"
	"switchback/web/internal/gallery"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

const thumbnailSide = 256

// Write makes the gallery in the site's folder, from the list of examples, the lessons.json
// beside it and, unless it is "", a folder of maps. It reports to log the files of that folder that it leaves out.
func Write(site, examples, maps string, log io.Writer) error {
	var sections []gallery.Section
	listed, err := os.ReadFile(examples)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(listed, &sections); err != nil {
		return fmt.Errorf("%s: %w", examples, err)
	}
	lessons, err := readLessons(filepath.Join(filepath.Dir(examples), "lessons.json"))
	if err != nil {
		return err
	}
	sections = slices.Insert(sections, 0, lessons)
	if maps != "" {
		entries, err := copyMaps(site, maps, log)
		if err != nil {
			return err
		}
		sections = slices.Insert(sections, 0, gallery.Section{Title: "Your maps", Entries: entries})
	}
	for _, section := range sections {
		for i, entry := range section.Entries {
			if section.Entries[i].Thumbnails, err = writeThumbnails(site, entry.Link); err != nil {
				return fmt.Errorf("%s: %w", entry.Title, err)
			}
		}
	}
	index, err := json.Marshal(sections)
	if err != nil {
		return err
	}
	return writeFile(site, gallery.IndexFile, index)
}

func writeThumbnails(site, link string) (addresses []string, err error) {
	s, err := scenario.Parse(link)
	if err != nil {
		return nil, err
	}
	runner := scenario.Runner{Load: func(_ context.Context, remote scenario.Remote) ([]byte, error) {
		return os.ReadFile(filepath.Join(site, remote.Address))
	}}
	_, base, err := runner.Open(context.Background(), s)
	if err != nil {
		return nil, err
	}
	world := base.Clone()
	if err := world.Paint(s.Edits...); err != nil {
		return nil, err
	}
	for _, theme := range []*paint.Theme{paint.Light, paint.Dark} {
		style := paint.Style{Theme: theme, Heights: s.View.Heights, Climb: s.Climb, Detail: max(1, thumbnailSide/max(world.Size()))}
		style.Contours = style.Detail >= 2 && !s.View.Blocks && s.SpeedPattern() == terrain.Patches
		var file bytes.Buffer
		if err := png.Encode(&file, thumbnail(world, style)); err != nil {
			return nil, err
		}
		address := fmt.Sprintf("thumbnails/%.16s.png", scenario.Digest(file.Bytes()))
		if err := writeFile(site, address, file.Bytes()); err != nil {
			return nil, err
		}
		addresses = append(addresses, address)
	}
	return addresses, nil
}

func thumbnail(world scenario.World, style paint.Style) image.Image {
	if world.Voxels != nil {
		return volumeThumbnail(world, style.Theme)
	}
	if world.Track != nil {
		style.Detail = 1
	}
	return paint.Picture(world, style, paint.Bounds(world))
}

// volumeThumbnail traces a ray for each pixel of the view that the page opens on.
func volumeThumbnail(world scenario.World, theme *paint.Theme) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, 320, 240))
	stage := scene.Scene{World: world, Blocks: true, Dense: world.Voxels.Dense(), Stage: scene.Rect{Width: 320, Height: 240}}
	stage.Camera.Zoom = 0.25
	lens := stage.Lenses()[0]
	for i := range 320 * 240 {
		if hit, ok := lens.Cast(world.Voxels, scene.Vec{X: float64(i % 320), Y: float64(i / 320)}); ok {
			picture.SetNRGBA(i%320, i/320, theme.Face(hit.Solid, hit.Free, world.Depth(), stage.Dense).With(255))
		}
	}
	return picture
}

func writeFile(site, address string, data []byte) error {
	path := filepath.Join(site, address)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
