package race

import (
	"errors"
	"slices"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// maxIsland is the extent in pixels of the largest hole that is only something to drive
// past. The two ways round anything larger could differ enough for one to be a short cut.
const maxIsland = 24

// loop is the shape of a sound track: a ring of road between an infield and the outside.
type loop struct{ road, infield, outside region }

// findLoop takes the largest piece of road as the track.
func findLoop(t *Track) (loop, error) {
	all := roadOf(t)
	if len(all) == 0 {
		return loop{}, errors.New("the track has no road")
	}
	road := largestFirst(all.parts(false))[0]
	outside, holes := road.surroundings(t.Width, t.Height)
	holes = slices.DeleteFunc(holes, func(hole region) bool { return hole.extent() <= maxIsland })
	switch len(holes) {
	case 0:
		return loop{}, t.fault(NotClosed, looseEnd(t, road))
	case 1:
		return loop{road: road, infield: holes[0], outside: outside}, nil
	}
	return loop{}, t.fault(Forks, junction(t, append(holes, outside)))
}

// spread is a breadth-first flood over a track's road, in which each pixel takes the mark
// of the one that reached it.
type spread struct {
	track *Track
	marks []uint8
	queue []int32
}

func newSpread(t *Track) *spread { return &spread{track: t, marks: make([]uint8, len(t.Road))} }

func (s *spread) reach(x, y int, mark uint8) {
	if cell := y*s.track.Width + x; s.track.Passable(search.Point{X: x, Y: y}) && s.marks[cell] == 0 {
		s.marks[cell], s.queue = mark, append(s.queue, int32(cell))
	}
}

// run returns the first pixel that satisfies stop, or else the last one reached.
func (s *spread) run(stop func(search.Point) bool) (p search.Point) {
	layout := plane.NewLayout(s.track.Size())
	for i := 0; i < len(s.queue); i++ {
		if p = layout.Point(int(s.queue[i])); stop != nil && stop(p) {
			break
		}
		for d := range 4 {
			s.reach(p.X+plane.DX[d], p.Y+plane.DY[d], s.marks[s.queue[i]])
		}
	}
	return p
}

// looseEnd finds an end of a road that is not a loop: from anywhere, the farthest place is one.
func looseEnd(t *Track, road region) search.Point {
	s := newSpread(t)
	s.reach(int(road[0].from), int(road[0].y), 1)
	return s.run(nil)
}

// junction finds where roads meet. A plain stretch lies between two fields, so floods from
// all the fields first meet in threes at a junction.
func junction(t *Track, fields []region) search.Point {
	s := newSpread(t)
	for i, field := range fields {
		mark := uint8(i%255 + 1)
		for _, row := range field {
			s.reach(int(row.from)-1, int(row.y), mark)
			s.reach(int(row.to), int(row.y), mark)
			for x := int(row.from); x < int(row.to); x++ {
				s.reach(x, int(row.y)-1, mark)
				s.reach(x, int(row.y)+1, mark)
			}
		}
	}
	return s.run(func(p search.Point) bool {
		met := append(make([]uint8, 0, 10), 0, s.marks[p.Y*t.Width+p.X])
		for d := range 8 {
			q := search.Point{X: p.X + plane.DX[d], Y: p.Y + plane.DY[d]}
			if cell := q.Y*t.Width + q.X; t.Passable(q) && !slices.Contains(met, s.marks[cell]) {
				met = append(met, s.marks[cell])
			}
		}
		return len(met[1:]) >= 3
	})
}
