// Package grid is the world of square cells that are either passable or blocked:
// its model, its generators and its algorithms, one to a file.
//
// A straight move costs 1 and a diagonal √2. Searches add whole numbers in that
// ratio, so ties are exact and every platform expands the same nodes.
package grid

import (
	"bytes"
	"fmt"

	"switchback/core/search"
)

// MaxSide is the greatest width or height of a map.
const MaxSide = 4096

// The tiles, by their letters in a Moving AI map. Ground and swamp are passable.
const (
	Ground = '.'
	Swamp  = 'S'
	Wall   = '@'
	Tree   = 'T'
	Water  = 'W'
)

var passableTile = [256]uint8{Ground: 1, Swamp: 1}

// Map is a rectangle of tiles.
type Map struct {
	Width, Height int
	// Tiles holds the tile at x,y in Tiles[y*Width+x].
	Tiles []byte
}

// CheckSize returns an error unless a map can have this size.
func CheckSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("a grid cannot be %d × %d: each side must be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

// New returns a map of open ground.
func New(width, height int) (*Map, error) {
	return filled(width, height, Ground)
}

func filled(width, height int, tile byte) (*Map, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return &Map{Width: width, Height: height, Tiles: bytes.Repeat([]byte{tile}, width*height)}, nil
}

// Size returns the width and the height.
func (m *Map) Size() (width, height int) { return m.Width, m.Height }

// Passable reports whether p is on the map and can be stood on.
func (m *Map) Passable(p search.Point) bool {
	return uint(p.X) < uint(m.Width) && uint(p.Y) < uint(m.Height) && passableTile[m.Tiles[p.Y*m.Width+p.X]] == 1
}

// Clone returns a copy that shares nothing with m.
func (m *Map) Clone() *Map {
	return &Map{Width: m.Width, Height: m.Height, Tiles: bytes.Clone(m.Tiles)}
}

// carve opens the part of a rectangle that lies on the map.
func (m *Map) carve(left, top, width, height int) {
	for y := top; y < min(top+height, m.Height); y++ {
		for x := left; x < min(left+width, m.Width); x++ {
			m.Tiles[y*m.Width+x] = Ground
		}
	}
}
