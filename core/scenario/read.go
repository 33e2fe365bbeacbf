package scenario

import (
	"context"
	"errors"
	"fmt"

	"switchback/core/edition"
	"switchback/core/mapfile"
	"switchback/core/search"
	"switchback/core/world"
)

// ForFile returns the default scenario on a map file of any format, in the world that
// [WorldFor] gives, and a runner that holds the file. A fault in the file is reported when
// the scenario is run.
func ForFile(name string, data []byte, preferred Kind) (Scenario, *Runner) {
	return ForFileIn(WorldFor(data, preferred), name, data)
}

// ForFileIn is [ForFile] for a file that is meant for a world, whatever it looks like.
func ForFileIn(kind Kind, name string, data []byte) (Scenario, *Runner) {
	s := New(kind)
	if s.Map = "maps/" + name; checkMapName(s.Map) != nil {
		s.Map = "maps/map"
	}
	return s, &Runner{Load: func(context.Context, Remote) ([]byte, error) { return data, nil }}
}

// ForTrack is [ForFileIn] for a race.
func ForTrack(name string, data []byte) (Scenario, *Runner) { return ForFileIn(Race, name, data) }

// WorldFor returns the world that a map file opens in. A Moving AI map suits both grid
// and guards, and gets the preferred one if that is either. So does an image, unless a race
// is preferred or it looks like a height map.
func WorldFor(data []byte, preferred Kind) Kind {
	format := mapfile.Detect(data)
	best, bestSuits := Grid, world.Unsuited
	for _, d := range worlds {
		if d.Files == nil {
			continue
		}
		suits := d.Files.Suits(data, format, d == preferred.Definition())
		if suits > bestSuits {
			best, bestSuits = Kind(d.Name), suits
		}
	}
	return best
}

// ReadAs returns the world that a map file opens in, given what its user has asked for: a
// world, or else "", and whether to read it as weighted terrain.
func ReadAs(data []byte, named Kind, weighted bool) (Kind, error) {
	preferred := Grid
	if weighted {
		preferred = Guards
	}
	kind := named
	switch named {
	case "":
		kind = WorldFor(data, preferred)
	case Grid:
		kind = preferred
	}
	err := checkWorld(kind)
	if err == nil && weighted && !kind.Traits().Weighted {
		err = fmt.Errorf("weights and guards are for flat grids, and this map is read in the %s world", kind)
	}
	return kind, err
}

// ReadWorld reads a map file of any format, which it finds from the content.
func ReadWorld(data []byte) (World, error) {
	data, err := mapfile.Content(data, nil)
	if err != nil {
		return World{}, err
	}
	untold := func(string) search.Checkpoint { return nil }
	m, err := readIn(WorldFor(data, ""), Source{}, data, untold)
	if errors.Is(err, world.ErrOtherFormat) {
		err = notAMap(data)
	}
	return World(m), err
}

// readIn is the only way to a world's readers.
func readIn(kind Kind, source Source, data []byte, tasks world.Tasks) (world.Map, error) {
	files := kind.Definition().Files
	if files == nil {
		return world.Map{}, world.ErrOtherFormat
	}
	return files.Read(source, data, mapfile.Detect(data), tasks)
}

// notAMap says what a file is that no world reads.
func notAMap(data []byte) error {
	format := mapfile.Detect(data)
	switch format {
	case mapfile.ROSYAML:
		settings, err := mapfile.ReadROSMap(data)
		if err != nil {
			return err
		}
		return fmt.Errorf("this is a %s: open it together with its image, %.80q", format, settings.Image)
	case mapfile.Unknown:
		return world.UnknownFormat(data, `line 1: this is neither a Moving AI map, which begins "type octile", nor a voxel map, which begins "voxel", nor a CSV of costs, nor a PNG or PGM image, nor a circuit as CSV or GeoJSON`)
	}
	return fmt.Errorf("this is a %s, not a map", format)
}

// File returns the content of the file that a scenario's map comes from.
func (r *Runner) File(ctx context.Context, s Scenario) (data []byte, err error) {
	switch remote, _ := s.Remote(); {
	case s.Data != "":
		if data, err = unpack(s.Data); err != nil {
			err = &FieldError{Field: "data", Err: err}
		}
	case s.Map == "":
		err = errors.New("this scenario's map does not come from a file")
	case r.Load == nil:
		err = &FieldError{Field: "map", Err: errors.New("this scenario names a file, and there is no way to load one")}
	default:
		if data, err = r.Load(ctx, remote); err == nil {
			err = remote.Verify(data)
		}
	}
	return data, err
}

func (r *Runner) read(ctx context.Context, s Scenario) (m world.Map, err error) {
	if !edition.Full {
		return m, errors.New("this edition of Switchback reads no map files")
	}
	data, err := r.File(ctx, s)
	if err != nil {
		return m, err
	}
	data, err = mapfile.Content(data, r.Checkpoint(ctx, "Reading the map"))
	if err == nil {
		m, err = readIn(s.World, s.Source, data, r.tasks(ctx))
	}
	if errors.Is(err, world.ErrOtherFormat) {
		var other World
		other, err = ReadWorld(data)
		if err == nil {
			return m, &FieldError{Field: "world", Err: fmt.Errorf("%s needs world=%s", s.Title(), other.Kind())}
		}
	}
	if err != nil {
		return m, fmt.Errorf("%s: %w", s.Title(), err)
	}
	return m, nil
}
