package bundle

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/web/internal/marks"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
	"switchback/web/internal/worlds"
)

const thumbnailSide = 256

// writeThumbnails returns the addresses of a light and a dark picture.
func writeThumbnails(site, link string, withRoutes bool) (addresses []string, err error) {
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
	var runs []scenario.Outcome
	traits := s.World.Traits()
	if withRoutes && !traits.Layered && !traits.Raced {
		report, err := runner.Run(context.Background(), s)
		if err != nil {
			return nil, err
		}
		runs = report.Runs
	}
	for _, theme := range []*paint.Theme{paint.Light, paint.Dark} {
		style := paint.Style{Theme: theme, Heights: s.View.Heights, Climb: s.Climb, Detail: max(1, thumbnailSide/max(world.Size()))}
		style.Contours = style.Detail >= 2 && !s.View.Blocks && s.SpeedPattern() == terrain.Patches
		picture := thumbnail(world, style)
		for i, pen := range paint.Pens(s.World, s.Algorithms)[:len(runs)] {
			drawRoute(picture, runs[i].Path, style.Detail, pen.In(theme))
		}
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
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

func thumbnail(world scenario.World, style paint.Style) *image.NRGBA {
	if world.Voxels != nil {
		return volumeThumbnail(world, style.Theme)
	}
	if world.Track != nil {
		style.Detail = 1
	}
	return marks.Ground(worlds.Look(world.Kind()), world, style, paint.Bounds(world))
}

// volumeThumbnail traces a ray for each pixel of the view that the page opens on.
func volumeThumbnail(world scenario.World, theme *paint.Theme) *image.NRGBA {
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

// drawRoute strokes a path, on a picture with so many pixels to a cell.
func drawRoute(picture *image.NRGBA, path []search.Point, detail int, colour paint.Colour) {
	radius := float64(picture.Rect.Dx()) / 100
	middle := func(p search.Point) scene.Vec {
		return scene.Vec{X: (float64(p.X) + 0.5) * float64(detail), Y: (float64(p.Y) + 0.5) * float64(detail)}
	}
	for i := 1; i < len(path); i++ {
		from, to := middle(path[i-1]), middle(path[i])
		length := math.Max(to.Minus(from).Length(), 1)
		for along := 0.0; along <= length; along++ {
			at := from.Toward(to, along/length)
			for y := int(at.Y - radius); y <= int(at.Y+radius); y++ {
				for x := int(at.X - radius); x <= int(at.X+radius); x++ {
					if at.Minus(scene.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}).Length() <= radius {
						picture.SetNRGBA(x, y, colour.With(255))
					}
				}
			}
		}
	}
}
