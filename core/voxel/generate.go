package voxel

import (
	"cmp"
	"fmt"
	"math"

	"switchback/core/internal/random"
	"switchback/core/search"
)

// Family is a generator of one of the benchmarks' kinds of map. A size and a seed give the
// same map in every release.
type Family struct {
	solid bool // to begin with
	draw  func(*sculptor) error
}

// The families.
var (
	// Debris is concave lumps adrift in open space, as in Warframe.
	Debris = Family{false, (*sculptor).debris}
	// Sandstone is packed grains, with one connected pore space that is 14 to 27% of the map.
	Sandstone = Family{false, (*sculptor).sandstone}
	// Mine is enclosed rooms joined by branching corridors, as in Descent.
	Mine = Family{true, (*sculptor).mine}
	// Plant is boxes and towers that stand on the map's floor, with gaps wide and narrow.
	Plant = Family{false, (*sculptor).plant}
)

// MinGeneratedSide is the shortest side of a generated map.
const MinGeneratedSide = 16

type sculptor struct {
	*Builder
	random.Stream
	width, height, depth int
	checkpoint           search.Checkpoint
}

// Generate makes a map of the family.
func (f Family) Generate(width, height, depth int, seed uint64, checkpoint search.Checkpoint) (*Map, error) {
	if min(width, height, depth) < MinGeneratedSide {
		return nil, fmt.Errorf("each side of a generated voxel map must be at least %d", MinGeneratedSide)
	}
	b, err := NewBuilder(width, height, depth, f.solid)
	if err == nil {
		err = f.draw(&sculptor{b, random.Stream(seed), width, height, depth, checkpoint})
	}
	if err != nil {
		return nil, err
	}
	return b.Map()
}

// between includes both ends.
func (s *sculptor) between(low, high int) int { return low + s.Below(max(high-low, 0)+1) }

func (s *sculptor) near(p search.Point, reach int) search.Point {
	return search.Point{X: p.X + s.between(-reach, reach), Y: p.Y + s.between(-reach, reach), Z: p.Z + s.between(-reach, reach)}
}

func (s *sculptor) anywhere(margin int) search.Point {
	return search.Point{X: s.between(margin, s.width-1-margin), Y: s.between(margin, s.height-1-margin), Z: s.between(margin, s.depth-1-margin)}
}

func (s *sculptor) shortestSide() int { return min(s.width, s.height, s.depth) }

// progress also ends a map that has grown too detailed.
func (s *sculptor) progress(done, total int) error {
	return cmp.Or(s.Err(), s.checkpoint.Reach(done, total))
}

func (s *sculptor) debris() error {
	size := min(s.shortestSide()/8, 24)
	lumps := min(s.width*s.height*s.depth/(40*size*size*size), 240)
	for i := range lumps {
		radius := size - s.Below(size*2/3+1)
		centre := s.anywhere(radius + radius/2)
		for range 7 {
			s.Ball(s.near(centre, radius*2/3), s.between(radius/2, radius), true)
		}
		// Craters, and a hollow that opens to one side, are what trap a search.
		for range 4 {
			s.Ball(s.near(centre, radius*3/2), s.between(radius/3, radius*2/3), false)
		}
		for p, way := centre, moves[directionInTurn[s.between(1, 26)]]; search.Distance(p, centre) < float64(2*radius); p = way.from(p, 1+radius/4) {
			s.Ball(p, radius/2, false)
		}
		if err := s.progress(i+1, lumps); err != nil {
			return err
		}
	}
	return nil
}

// sandstone drops overlapping grains at random until few enough pores are left, and then
// fills those that are cut off from the rest. If too many were, it tries again.
func (s *sculptor) sandstone() error {
	radius, volume := min(max(s.shortestSide()/14, 2), 7), s.width*s.height*s.depth
	batch := max(1, volume/(160*radius*radius*radius)) // grains enough for about 3% of the map
	for tries := 1; ; tries++ {
		pores := volume * s.between(18, 25) / 100
		for free := volume; free > pores; free = s.m.Free() {
			for i := range batch {
				s.Ball(s.anywhere(-radius), s.between(radius*2/3, radius*4/3), true)
				if i%1024 == 0 {
					if err := s.progress(volume-free, volume-pores); err != nil {
						return err
					}
				}
			}
		}
		if tries > 2 {
			s.bore(4 * radius)
		}
		connected, err := s.finish().LargestRegion(false, s.checkpoint)
		if err != nil {
			return err
		}
		if connected != nil && 100*connected.Free() >= 14*volume {
			*s.Builder = *connected.Edit()
			return nil
		}
		fresh, _ := NewBuilder(s.width, s.height, s.depth, false) // the size is known to be sound
		*s.Builder = *fresh
	}
}

// bore winds a thin passage from end to end, with a bend at every stride. In a long thin map
// the grains nearly always make a plug somewhere, however many times they are dropped.
func (s *sculptor) bore(stride int) {
	length := max(s.width, s.height, s.depth)
	var from search.Point
	for along := 0; along < length; along += stride {
		to := s.anywhere(0)
		switch length {
		case s.width:
			to.X = along
		case s.height:
			to.Y = along
		default:
			to.Z = along
		}
		s.Sweep(from, to, 0, false)
		from = to
	}
}

// mine puts a room in each cell of a coarse lattice that a random tree reaches.
func (s *sculptor) mine() error {
	spacing := max(s.shortestSide()/4, int(math.Sqrt(float64(max(s.width, s.height, s.depth)))), 7)
	cells := search.Point{X: max(1, (s.width-2)/spacing), Y: max(1, (s.height-2)/spacing), Z: max(1, (s.depth-2)/spacing)}
	span := search.Point{X: (s.width - 2) / cells.X, Y: (s.height - 2) / cells.Y, Z: (s.depth - 2) / cells.Z}
	largest := min(span.X, span.Y, span.Z, 48) / 3
	rooms := map[search.Point]search.Point{} // from a cell to its room's centre
	var dug []search.Point
	dig := func(cell search.Point) {
		within := func(cell, span int) int { return 1 + cell*span + s.between(largest, span-1-largest) }
		centre := search.Point{X: within(cell.X, span.X), Y: within(cell.Y, span.Y), Z: within(cell.Z, span.Z)}
		rooms[cell], dug = centre, append(dug, cell)
		if s.Below(4) == 0 {
			s.Ball(centre, largest, false)
		} else if s.Below(4) > 0 { // or else it is only a junction
			s.boxAbout(centre, centre, search.Point{X: s.between(largest/2, largest), Y: s.between(largest/2, largest), Z: s.between(largest/3, largest*2/3)})
		}
	}
	dig(search.Point{})
	for wanted := min(max(cells.X*cells.Y*cells.Z*3/4, 2), 400); len(dug) < wanted; {
		from := dug[len(dug)-1-s.Below(1+s.Below(len(dug)))] // mostly a recent one, for long branches
		way := moves[directionInTurn[s.between(1, 6)]]
		to := way.from(from, 1)
		_, joined := rooms[to]
		if min(to.X, to.Y, to.Z) < 0 || to.X >= cells.X || to.Y >= cells.Y || to.Z >= cells.Z || way.dz != 0 && s.Below(2) == 0 || joined && s.Below(40) > 0 {
			continue
		}
		if !joined {
			dig(to)
		}
		s.corridor(rooms[from], rooms[to], s.between(largest/6, largest/3))
		if err := s.progress(len(dug), wanted); err != nil {
			return err
		}
	}
	return nil
}

func (s *sculptor) boxAbout(p, q, reach search.Point) {
	s.Box(search.Point{X: min(p.X, q.X) - reach.X, Y: min(p.Y, q.Y) - reach.Y, Z: min(p.Z, q.Z) - reach.Z},
		search.Point{X: max(p.X, q.X) + reach.X, Y: max(p.Y, q.Y) + reach.Y, Z: max(p.Z, q.Z) + reach.Z}, false)
}

func (s *sculptor) corridor(from, to search.Point, reach int) {
	for _, bend := range []search.Point{{X: to.X, Y: from.Y, Z: from.Z}, {X: to.X, Y: to.Y, Z: from.Z}, to} {
		s.boxAbout(from, bend, search.Point{X: reach, Y: reach, Z: reach})
		from = bend
	}
}

func (s *sculptor) plant() error {
	return s.divide(1, 1, s.width-2, s.height-2, max(min(s.width, s.height)/5, max(s.width, s.height)/24, 5))
}

// divide cuts a plot in two until it suits one module. The first cuts are the widest roads.
func (s *sculptor) divide(left, top, right, bottom, module int) error {
	width, height := right-left+1, bottom-top+1
	if max(width, height) <= module*3/2 {
		s.module(left, top, right, bottom)
		return s.progress(0, 0)
	}
	gap := s.between(1, max(1, max(width, height)/12))
	if width > height {
		cut := left + s.between(width/3, width*2/3-gap)
		if err := s.divide(left, top, cut, bottom, module); err != nil {
			return err
		}
		return s.divide(cut+gap+1, top, right, bottom, module)
	}
	cut := top + s.between(height/3, height*2/3-gap)
	if err := s.divide(left, top, right, cut, module); err != nil {
		return err
	}
	return s.divide(left, cut+gap+1, right, bottom, module)
}

func (s *sculptor) module(left, top, right, bottom int) {
	box := func(left, top, right, bottom, floor, roof int) {
		s.Box(search.Point{X: left, Y: top, Z: floor}, search.Point{X: right, Y: bottom, Z: roof}, true)
	}
	narrow, roof := min(right-left, bottom-top), s.between(s.depth/8, s.depth/2)
	switch s.Below(8) {
	case 0: // a yard
	case 1, 2: // a tower or a tank
		radius := s.between(narrow/4, narrow/2)
		for z := range s.between(s.depth/3, s.depth*9/10) {
			s.disc((left+right)/2, (top+bottom)/2, z, radius*radius+radius, true)
		}
	case 3, 4: // a rack, with decks on four legs
		leg := narrow / 10
		for _, x := range []int{left, right - leg} {
			box(x, top, x+leg, top+leg, 0, roof)
			box(x, bottom-leg, x+leg, bottom, 0, roof)
		}
		box(left, top, right, bottom, roof/2, roof/2+leg/2)
		box(left, top, right, bottom, roof-leg/2, roof)
	default: // a building, with a smaller one on it
		box(left, top, right, bottom, 0, roof)
		box(left+narrow/4, top+narrow/4, (left+right)/2, (top+bottom)/2, roof, roof+s.Below(s.depth/4))
	}
}
