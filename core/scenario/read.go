package scenario

import (
	"context"
	"errors"
	"fmt"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/mapfile"
)

// ForFile returns the default scenario on a map file of any format, in the world that
// [WorldFor] gives, and a runner that holds the file. A fault in the file is reported when
// the scenario is run.
func ForFile(name string, data []byte, preferred Kind) (Scenario, *Runner) {
	return ForFileIn(WorldFor(data, preferred), name, data)
}

// ForFileIn is [ForFile] for a file that is meant for a world, whatever it looks like.
func ForFileIn(world Kind, name string, data []byte) (Scenario, *Runner) {
	s := New(world)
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
	switch format := mapfile.Detect(data); {
	case format == mapfile.CentreLine || format == mapfile.GeoJSON || format.IsImage() && preferred == Race:
		return Race
	case format.IsImage() && showsHeights(data):
		return Terrain
	case format == mapfile.VoxelMap:
		return Voxel
	case format == mapfile.GuardsMap || format == mapfile.CostGrid || preferred == Guards:
		return Guards
	}
	return Grid
}

// ReadAs returns the world that a map file opens in, given what its user has asked for: a
// world, or else "", and whether to read it as weighted terrain.
func ReadAs(data []byte, named Kind, weighted bool) (Kind, error) {
	preferred := Grid
	if weighted {
		preferred = Guards
	}
	world := named
	switch named {
	case "":
		world = WorldFor(data, preferred)
	case Grid:
		world = preferred
	}
	err := checkWorld(world)
	if err == nil && weighted && world != Guards {
		err = fmt.Errorf("weights and guards are for flat grids, and this map is read in the %s world", world)
	}
	return world, err
}

func showsHeights(file []byte) bool {
	data, _ := mapfile.Content(file, nil) // a fault shows again on reading
	return mapfile.ShowsHeights(data)
}

// ReadWorld reads a map file of any format, which it finds from the content.
func ReadWorld(data []byte) (World, error) {
	data, err := mapfile.Content(data, nil)
	if err != nil {
		return World{}, err
	}
	format := mapfile.Detect(data)
	return readWorld(data, format, format.IsImage() && mapfile.ShowsHeights(data))
}

func readWorld(data []byte, format mapfile.Format, asHeights bool) (w World, err error) {
	switch {
	case format == mapfile.VoxelMap:
		w.Voxels, err = mapfile.ReadVoxels(data)
	case format == mapfile.GridMap:
		w.Grid, err = mapfile.ReadGrid(data)
	case format.IsImage() && asHeights:
		w.Terrain, err = mapfile.ReadHeights(data)
	case format.IsImage():
		w.Grid, err = mapfile.ReadPlan(data)
	case format == mapfile.GuardsMap:
		return unguarded(mapfile.ReadGuards(data))
	case format == mapfile.CostGrid:
		return unguarded(mapfile.ReadCosts(data))
	case format == mapfile.CentreLine:
		w.Track, err = mapfile.ReadCentreLine(data)
	case format == mapfile.GeoJSON:
		w.Track, err = mapfile.ReadGeoJSON(data)
	case format == mapfile.ROSYAML:
		var settings mapfile.ROSMap
		if settings, err = mapfile.ReadROSMap(data); err == nil {
			err = fmt.Errorf("this is a %s: open it together with its image, %.80q", format, settings.Image)
		}
	case format != mapfile.Unknown:
		err = fmt.Errorf("this is a %s, not a map", format)
	default:
		err = unknownFormat(data, `line 1: this is neither a Moving AI map, which begins "type octile", nor a voxel map, which begins "voxel", nor a CSV of costs, nor a PNG or PGM image, nor a circuit as CSV or GeoJSON`)
	}
	return w, err
}

func unknownFormat(data []byte, message string) error {
	switch {
	case len(data) == 0:
		message = "the file is empty"
	case len(data) >= 4 && (data[0] == 0) != (data[1] == 0) && (data[0] == 0) == (data[2] == 0) && (data[1] == 0) == (data[3] == 0):
		message = "this looks like UTF-16 without a byte-order mark: save it as UTF-8"
	}
	return errors.New(message)
}

func unguarded(weights *grid.Weighted, err error) (World, error) {
	if err != nil {
		return World{}, err
	}
	return World{Guards: guards.FromWeights(weights, guards.DefaultTable(), guards.Settings{})}, nil
}

// File returns the content of the file that a scenario's map comes from.
func (r *Runner) File(ctx context.Context, s Scenario) (data []byte, err error) {
	switch remote, _ := s.Remote(); {
	case s.Data != "":
		if data, err = unpack(s.Data); err != nil {
			err = &FieldError{"data", err}
		}
	case s.Map == "":
		err = errors.New("this scenario's map does not come from a file")
	case r.Load == nil:
		err = &FieldError{"map", errors.New("this scenario names a file, and there is no way to load one")}
	default:
		if data, err = r.Load(ctx, remote); err == nil {
			err = remote.Verify(data)
		}
	}
	return data, err
}

func (r *Runner) read(ctx context.Context, s Scenario) (world World, err error) {
	data, err := r.File(ctx, s)
	if err != nil {
		return World{}, err
	}
	data, err = mapfile.Content(data, r.checkpoint(ctx, "Reading the map"))
	switch format := mapfile.Detect(data); {
	case err != nil:
	case s.World == Guards:
		world, err = s.weigh(data, format)
	case s.World == Race:
		world, err = s.readTrack(data, format, r.checkpoint(ctx, "Finding the road"))
	default:
		world, err = readWorld(data, format, s.World == Terrain)
	}
	if err != nil {
		return World{}, fmt.Errorf("%s: %w", s.Title(), err)
	}
	if world.Kind() != s.World {
		return World{}, &FieldError{"world", fmt.Errorf("%s needs world=%s", s.Title(), world.Kind())}
	}
	return world, nil
}
