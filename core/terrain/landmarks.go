package terrain

import (
	"math"
	"math/bits"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// LandmarkBudget bounds the memory of a [Landmarks], in bytes.
const LandmarkBudget = 128 << 20

const (
	// Tables count in coarse ticks, so that they fit 32 bits. Every edge is rounded
	// down, which keeps the bound consistent.
	coarseShift = 18
	// far marks a cell that a landmark cannot reach, or only after four minutes. Capping
	// a consistent bound leaves it consistent.
	far = math.MaxInt32 / 2
)

// Landmarks hold the quickest times from and to a few cells round the map's edge. By the
// triangle inequality they bound the time between any two cells (ALT: Goldberg and
// Harrelson, 2005). They do not depend on the query.
type Landmarks struct {
	// potentials[cell*stride:][:stride] holds, for each landmark, the time from it and
	// the negated time to it. Either rises along a move by no more than the move takes.
	potentials []int32
	stride     int
}

// Bytes returns the memory that the tables take.
func (l *Landmarks) Bytes() int { return 4 * len(l.potentials) }

func (l *Landmarks) lowerBound(cell, goal int) int64 {
	here, there := l.potentials[cell*l.stride:][:l.stride], l.potentials[goal*l.stride:][:l.stride]
	var bound int32
	for i := range here {
		bound = max(bound, there[i]-here[i])
	}
	return int64(bound) << coarseShift
}

// Landmarks prepares [Solver.TimeStarExact], with two passes over the map for each
// landmark. There are eight, or on the largest maps as many as fit [LandmarkBudget].
func (s *Solver) Landmarks(checkpoint search.Checkpoint) (*Landmarks, error) {
	cells := s.layout.Cells()
	sites := s.landmarkSites()
	sites = sites[:min(len(sites), LandmarkBudget/(8*cells))]
	l := &Landmarks{stride: 2 * len(sites), potentials: make([]int32, 2*len(sites)*cells)}
	flood := flood{solver: s, times: make([]int32, cells)}
	for table := range l.stride {
		backward := table%2 == 1
		err := flood.run(sites[table/2], backward, func(done, _ int) error {
			return checkpoint.Reach(table*cells+done, l.stride*cells)
		})
		if err != nil {
			return nil, err
		}
		for cell, time := range flood.times {
			l.potentials[cell*l.stride+table] = time * int32(1-2*(table%2))
		}
	}
	return l, nil
}

// landmarkSites returns the cells nearest to the four corners, then to the middles of
// the four sides. Only cells with most of their moves count, if there are any: a landmark
// on a pinnacle would reach nothing.
func (s *Solver) landmarkSites() []int {
	right, bottom := s.m.Width-1, s.m.Height-1
	targets := [...]search.Point{
		{X: 0, Y: 0}, {X: right, Y: bottom}, {X: right, Y: 0}, {X: 0, Y: bottom},
		{X: right / 2, Y: 0}, {X: right / 2, Y: bottom}, {X: 0, Y: bottom / 2}, {X: right, Y: bottom / 2},
	}
	sites := make([]int, len(targets))
	for i, target := range targets {
		sites[i] = s.nearestOpenCell(target)
	}
	return sites
}

// nearestOpenCell looks through growing squares round p, row by row.
func (s *Solver) nearestOpenCell(p search.Point) int {
	for radius := 1; radius < 2*max(s.m.Width, s.m.Height); radius *= 2 {
		for y := max(0, p.Y-radius); y <= min(s.m.Height-1, p.Y+radius); y++ {
			for x := max(0, p.X-radius); x <= min(s.m.Width-1, p.X+radius); x++ {
				if cell := y*s.m.Width + x; bits.OnesCount8(s.moves[cell]) >= 5 {
					return cell
				}
			}
		}
	}
	return s.layout.Cell(p)
}

// flood is Dijkstra's algorithm with Dial's buckets. A bucket is narrower than the
// quickest move, so its cells are final in any order; the ring outlasts the slowest.
type flood struct {
	solver  *Solver
	times   []int32
	buckets [1024][]int32
}

const bucketShift = 30 - coarseShift - 2 // a quarter of a millisecond

// run fills times with the time from source, or to it if backward.
func (f *flood) run(source int, backward bool, checkpoint search.Checkpoint) error {
	const ringMask, cellsPerSlice = len(f.buckets) - 1, 1 << 14
	for cell := range f.times {
		f.times[cell] = far
	}
	f.times[source] = 0
	f.buckets[0] = append(f.buckets[0], int32(source))
	settled, reported := 0, 0
	for now, waiting := 0, 1; waiting > 0; now++ {
		bucket := f.buckets[now&ringMask]
		for _, cell := range bucket {
			if int(f.times[cell]>>bucketShift) == now {
				settled++
				waiting += f.relax(int(cell), backward)
			}
		}
		waiting -= len(bucket)
		f.buckets[now&ringMask] = bucket[:0]
		if settled-reported > cellsPerSlice {
			reported = settled
			if err := checkpoint.Reach(min(settled, len(f.times)), len(f.times)); err != nil {
				return err
			}
		}
	}
	return nil
}

// relax offers cell's neighbours a time, and returns how many it queued.
func (f *flood) relax(cell int, backward bool) (queued int) {
	s, times, now := f.solver, f.times, f.times[cell]
	for d, offset := range &s.layout.Offset {
		next := cell + offset
		if uint(next) >= uint(len(times)) || times[next] <= now {
			continue
		}
		from, to, direction := cell, next, d
		if backward {
			from, to, direction = next, cell, plane.Opposite(d)
		}
		if s.moves[from]>>direction&1 == 0 {
			continue
		}
		time := now + int32(moveTime(s.m.Columns[from], s.m.Columns[to], direction)>>coarseShift)
		if time < times[next] {
			if bucket := time >> bucketShift; bucket != times[next]>>bucketShift || times[next] == far {
				ring := &f.buckets[int(bucket)&(len(f.buckets)-1)]
				*ring = append(*ring, int32(next))
				queued++
			}
			times[next] = time
		}
	}
	return queued
}
