package grid

import (
	"fmt"

	"switchback/core/internal/plane"
	"switchback/core/internal/random"
	"switchback/core/search"
)

// The generators give the same map for the same arguments in every release.

// Scatter blocks each cell with a chance of percent in 100.
func Scatter(width, height int, seed uint64, percent int) (*Map, error) {
	m, err := New(width, height)
	if err != nil {
		return nil, err
	}
	stream := random.Stream(seed)
	for cell := range m.Tiles {
		if stream.Below(100) < percent {
			m.Tiles[cell] = Wall
		}
	}
	return m, nil
}

// Caves grows one connected cavern by letting random cells follow their neighbours' majority.
func Caves(width, height int, seed uint64) (*Map, error) {
	const rockPercent, rounds = 48, 6
	m, err := Scatter(width, height, seed, rockPercent)
	if err != nil {
		return nil, err
	}
	before := m.Clone()
	for range rounds {
		m, before = before, m
		for y := range height {
			var left, middle int // passable cells in the columns of the 3×3 block
			for x := -1; x < width; x++ {
				right := 0
				for row := max(0, y-1); x+1 < width && row <= min(height-1, y+1); row++ {
					right += int(passableTile[before.Tiles[row*width+x+1]])
				}
				if x >= 0 {
					m.Tiles[y*width+x] = [2]byte{Wall, Ground}[(left+middle+right)/5]
				}
				left, middle = middle, right
			}
		}
	}
	for cell, inside := range plane.LargestRegion(m) {
		if !inside {
			m.Tiles[cell] = Wall
		}
	}
	return m, nil
}

// Maze carves corridors of the given width with exactly one way between any two places.
func Maze(width, height int, seed uint64, corridor int) (*Map, error) {
	c, err := newChambers(width, height, seed, corridor)
	if err != nil {
		return nil, err
	}
	c.connect(func(at search.Point, d int) { c.openWall(at, d, 0, MaxSide) })
	return c.m, nil
}

// Rooms divides the map into square rooms of the given side. Every room can be
// reached, and about half of the walls that need no door for that have one too.
func Rooms(width, height int, seed uint64, side int) (*Map, error) {
	c, err := newChambers(width, height, seed, side)
	if err != nil {
		return nil, err
	}
	door := max(1, side/5)
	hasDoor := make([][2]bool, c.columns*c.rows)
	addDoor := func(at search.Point, d int) {
		if has := &hasDoor[at.Y*c.columns+at.X][d]; !*has {
			*has = true
			c.openWall(at, d, c.stream.Below(side-door+1), door)
		}
	}
	c.connect(addDoor)
	for y := range c.rows {
		for x := range c.columns {
			for d, exists := range [2]bool{plane.East: x+1 < c.columns, plane.South: y+1 < c.rows} {
				if exists && c.stream.Below(2) == 0 {
					addDoor(search.Point{X: x, Y: y}, d)
				}
			}
		}
	}
	return c.m, nil
}

// chambers is a lattice of open squares between walls one cell thick. Those at the
// right and the bottom are cut short by the map's edge.
type chambers struct {
	m                   *Map
	side, columns, rows int
	stream              random.Stream
}

func newChambers(width, height int, seed uint64, side int) (*chambers, error) {
	if side < 1 || side > MaxSide {
		return nil, fmt.Errorf("a corridor or room cannot be %d cells wide", side)
	}
	m, err := filled(width, height, Wall)
	if err != nil {
		return nil, err
	}
	pitch := side + 1
	c := &chambers{m: m, side: side, columns: (width + side) / pitch, rows: (height + side) / pitch, stream: random.Stream(seed)}
	for y := range c.rows {
		for x := range c.columns {
			m.carve(x*pitch, y*pitch, side, side)
		}
	}
	return c, nil
}

// openWall makes a gap in the east or south wall of a chamber, moving it back if it
// would fall off the map.
func (c *chambers) openWall(at search.Point, d, offset, length int) {
	left, top := at.X*(c.side+1), at.Y*(c.side+1)
	length = min(length, c.side)
	if d == plane.East {
		c.m.carve(left+c.side, min(top+offset, c.m.Height-1), 1, length)
	} else {
		c.m.carve(min(left+offset, c.m.Width-1), top+c.side, length, 1)
	}
}

// connect joins all chambers by a random depth-first walk. It names each wall that it
// crosses as the east or south wall of a chamber.
func (c *chambers) connect(cross func(at search.Point, d int)) {
	visited := make([]bool, c.columns*c.rows)
	visited[0] = true
	for trail := []search.Point{{}}; len(trail) > 0; {
		here := trail[len(trail)-1]
		choices := make([]search.Point, 0, 4)
		for d := range 4 {
			x, y := here.X+plane.DX[d], here.Y+plane.DY[d]
			if x >= 0 && y >= 0 && x < c.columns && y < c.rows && !visited[y*c.columns+x] {
				choices = append(choices, search.Point{X: x, Y: y})
			}
		}
		if len(choices) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		next := choices[c.stream.Below(len(choices))]
		visited[next.Y*c.columns+next.X] = true
		cross(search.Point{X: min(here.X, next.X), Y: min(here.Y, next.Y)}, plane.Abs(next.Y-here.Y))
		trail = append(trail, next)
	}
}
