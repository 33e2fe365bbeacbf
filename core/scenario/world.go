package scenario

import (
	"errors"
	"math"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/internal/plane"
	"switchback/core/race"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/core/voxel"
)

// World is a map of any kind. One of its fields is set.
type World struct {
	Grid    *grid.Map
	Terrain *terrain.Map
	Guards  *guards.Map
	Voxels  *voxel.Map
	Track   *race.Track
}

// Kind says which world this is.
func (w World) Kind() Kind {
	switch {
	case w.Terrain != nil:
		return Terrain
	case w.Guards != nil:
		return Guards
	case w.Voxels != nil:
		return Voxel
	case w.Track != nil:
		return Race
	}
	return Grid
}

func (w World) space() search.Space {
	switch {
	case w.Terrain != nil:
		return w.Terrain
	case w.Guards != nil:
		return w.Guards
	case w.Voxels != nil:
		return w.Voxels
	case w.Track != nil:
		return w.Track
	}
	return w.Grid
}

// Size returns the width and the height.
func (w World) Size() (width, height int) { return w.space().Size() }

// Depth returns a voxel map's layers, and 0 for any other.
func (w World) Depth() int { return search.DepthOf(w.space()) }

// Passable reports whether p is on the map and can be stood on.
func (w World) Passable(p search.Point) bool { return w.space().Passable(p) }

// Clone returns a copy that can be painted without changing w.
func (w World) Clone() World {
	switch {
	case w.Terrain != nil:
		return World{Terrain: w.Terrain.Clone()}
	case w.Guards != nil:
		return World{Guards: w.Guards.Clone()}
	case w.Voxels != nil:
		return World{Voxels: new(*w.Voxels)}
	case w.Track != nil: // it is never painted
		return w
	}
	return World{Grid: w.Grid.Clone()}
}

// farEnds returns the cells of the largest region that are nearest to the top left
// corner and to the bottom right one.
func (w World) farEnds() (first, last search.Point, err error) {
	width, _ := w.Size()
	lowest, highest := math.MaxInt, -1
	for cell, inside := range plane.LargestRegion(w.space()) {
		if !inside {
			continue
		}
		p := search.Point{X: cell % width, Y: cell / width}
		if p.X+p.Y < lowest {
			lowest, first = p.X+p.Y, p
		}
		if p.X+p.Y >= highest {
			highest, last = p.X+p.Y, p
		}
	}
	if highest < 0 {
		return first, last, errors.New("the map has no passable cell for the start and the goal")
	}
	return first, last, nil
}
