package voxel

import (
	"cmp"
	"errors"
	"fmt"

	"switchback/core/internal/random"
	"switchback/core/search"
)

// Domain is where a sample's endpoints come from.
type Domain uint8

// The domains of the Monash benchmarks. Each lies within one traversable region.
const (
	// FreeSpace is the largest region, as for sandstone.
	FreeSpace Domain = iota
	// Interior is the largest region that does not meet the map's edge, as for mines.
	Interior
	// Surfaces is the voxels of the largest region that touch an obstacle, as for plants.
	Surfaces
)

// pool draws voxels evenly from those of a region that are within reach of an obstacle. A
// reach of 0 takes them all.
type pool struct {
	m, region *Map
	reach     int
	bricks    []search.Point // that may hold one
	stream    random.Stream
	drawn     map[[2]search.Point]bool
}

func newPool(m, region *Map, reach int, seed uint64) *pool {
	p := &pool{m: m, region: region, reach: reach, stream: random.Stream(seed), drawn: map[[2]search.Point]bool{}}
	for i, corner := range m.corners {
		wanted := reach == 0
		for d := 0; d < 27 && !wanted; d++ {
			if near := moves[d].from(corner, BrickSide); m.Contains(near) {
				_, free := m.Uniform(near)
				wanted = !free
			}
		}
		if wanted && region.bricks[i] != full {
			p.bricks = append(p.bricks, corner)
		}
	}
	return p
}

// nearObstacle looks in the cube of the pool's reach. The map's edge is no obstacle.
func (p *pool) nearObstacle(v search.Point) bool {
	left, right := max(v.X-p.reach, 0), min(v.X+p.reach, p.m.width-1)
	for z := max(v.Z-p.reach, 0); z <= min(v.Z+p.reach, p.m.depth-1); z++ {
		for y := max(v.Y-p.reach, 0); y <= min(v.Y+p.reach, p.m.height-1); y++ {
			if voxels := uint32(p.m.Row(left&^15, y, z)) | uint32(p.m.Row(left|15+1, y, z))<<16; voxels>>(left&15)<<(31-right+left) != 0 {
				return true
			}
		}
	}
	return false
}

func (p *pool) voxel() search.Point {
	for {
		corner, at := p.bricks[p.stream.Below(len(p.bricks))], p.stream.Below(1<<12)
		v := search.Point{X: corner.X + at&15, Y: corner.Y + at>>4&15, Z: corner.Z + at>>8}
		if p.region.Passable(v) && (p.reach == 0 || p.nearObstacle(v)) {
			return v
		}
	}
}

// patience is how many pairs in a row may be of no use before a pool counts as dry.
const patience = 5000

// collect draws pairs that it has not drawn before, either way round, until keep has taken
// enough. keep drops a pair with [ErrNoPath] or errTrivial.
func (p *pool) collect(count int, checkpoint search.Checkpoint, keep func(from, to search.Point, checkpoint search.Checkpoint) (Problem, error)) ([]Problem, error) {
	if p.region.Free() == 0 || len(p.bricks) == 0 {
		return nil, errors.New("the map has no free voxel near an obstacle")
	}
	var problems []Problem
	report := func(int, int) error { return checkpoint.Reach(len(problems), count) }
	for wasted := 0; len(problems) < count; wasted++ {
		if wasted == patience {
			return nil, fmt.Errorf("the map yielded only %d suitable problems of the %d that were needed", len(problems), count)
		}
		from, to := p.voxel(), p.voxel()
		problem, err := Problem{}, errTrivial
		if from != to && !p.drawn[[2]search.Point{from, to}] && !p.drawn[[2]search.Point{to, from}] {
			p.drawn[[2]search.Point{from, to}] = true
			problem, err = keep(from, to, report)
		}
		switch {
		case err == nil:
			problems, wasted = append(problems, problem), -1
		case errors.Is(err, ErrOutOfMemory):
			return nil, fmt.Errorf("from %s to %s, %w", from.XYZ(), to.XYZ(), err)
		case !errors.Is(err, ErrNoPath) && !errors.Is(err, errTrivial):
			return nil, err
		}
		if err := report(0, 0); err != nil {
			return nil, err
		}
	}
	return problems, nil
}

var errTrivial = errors.New("the pair is a repeat, or its heuristic is exact")

// WarframeProblems makes problems as Brewer and Sturtevant did: between free voxels within
// 5 of an obstacle, with a path, and with a heuristic that is not exact. Of their measures,
// only the cost and the heuristic error are set.
func (s *Solver) WarframeProblems(count int, seed uint64, checkpoint search.Checkpoint) ([]Problem, error) {
	return newPool(s.m, s.m, 5, seed).collect(count, checkpoint, func(from, to search.Point, checkpoint search.Checkpoint) (Problem, error) {
		problem, err := s.solve(s.JPS, from, to, checkpoint)
		if err == nil && problem.Cost < Estimate(from, to)+1e-6 {
			err = errTrivial
		}
		return Problem{From: from, To: to, Cost: problem.Cost}, err
	})
}

// Sample makes problems at random, each measured and turned the way that A* finds easier.
// [Representative] chooses among them.
func (s *Solver) Sample(domain Domain, count int, seed uint64, checkpoint search.Checkpoint) ([]Problem, error) {
	region, err := s.m.LargestRegion(domain == Interior, checkpoint)
	switch {
	case region == nil && domain == Interior:
		return nil, cmp.Or(err, errors.New("the map has no interior: all its free space meets its edge"))
	case region == nil:
		return nil, cmp.Or(err, errors.New("the map has no free voxel"))
	}
	reach := 0
	if domain == Surfaces {
		reach = 1
	}
	return newPool(s.m, region, reach, seed).collect(count, checkpoint, func(from, to search.Point, checkpoint search.Checkpoint) (Problem, error) {
		asked, reversed, err := s.Measure(from, to, checkpoint)
		if reversed.Expanded < asked.Expanded {
			return reversed, err
		}
		return asked, err
	})
}
