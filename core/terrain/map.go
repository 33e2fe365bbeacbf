// Package terrain is the world of Rajesh and Wu, "An Extension of Pathfinding
// Algorithms for Randomly Determined Speeds": columns of whole voxels, each with its
// own speed. The objective is traversal time, and since climbing is slower than
// descending, the cost of a move depends on its direction.
package terrain

import (
	"fmt"
	"slices"

	"switchback/core/search"
)

const (
	// MaxSide is the greatest width or height of a terrain.
	MaxSide = 2048
	// Levels is the number of heights that a column can have.
	Levels = 16
	// MinSpeed is the lowest speed of a column, in hundredths of a voxel per millisecond.
	MinSpeed = 50
	// MaxSpeed is the highest.
	MaxSpeed = 300
	// DefaultClimb is the paper's limit on the height of one step, up or down.
	DefaultClimb = 2
)

// Marks record what a brush has done to a column.
type Marks uint8

const (
	// Walled columns cannot be entered, nor their corners cut.
	Walled Marks = 1 << iota
	// Pinned columns keep their speed when speeds are redrawn.
	Pinned
)

// Column is one cell of a terrain.
type Column struct {
	Speed uint16 // from MinSpeed to MaxSpeed
	Level uint8  // below Levels
	Marks Marks
}

// Map is a height field with speeds.
type Map struct {
	Width, Height int
	// Columns holds the column at x,y in Columns[y*Width+x].
	Columns []Column
}

// CheckSize returns an error unless a terrain can have this size.
func CheckSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("a terrain cannot be %d × %d: each side must be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

// New returns flat ground with a speed of one voxel per millisecond.
func New(width, height int) (*Map, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return &Map{Width: width, Height: height, Columns: slices.Repeat([]Column{{Speed: 100}}, width*height)}, nil
}

// Size returns the width and the height.
func (m *Map) Size() (width, height int) { return m.Width, m.Height }

// At returns the column at p, which must be on the map.
func (m *Map) At(p search.Point) Column { return m.Columns[p.Y*m.Width+p.X] }

// Passable reports whether p is on the map and not walled.
func (m *Map) Passable(p search.Point) bool {
	return uint(p.X) < uint(m.Width) && uint(p.Y) < uint(m.Height) && m.At(p).Marks&Walled == 0
}

// Clone returns a copy that shares nothing with m.
func (m *Map) Clone() *Map {
	return &Map{Width: m.Width, Height: m.Height, Columns: slices.Clone(m.Columns)}
}
