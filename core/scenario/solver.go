package scenario

import (
	"time"

	"switchback/core/grid"
	"switchback/core/search"
	"switchback/core/terrain"
)

// setting is the part of a scenario, beside its map, that a solver is made for.
type setting struct {
	rules  grid.Rules
	climb  int
	change terrain.Change
}

// solver runs any algorithm on one edited map, and keeps what they prepare.
type solver struct {
	world World
	setting
	grid    *grid.Solver
	terrain *terrain.Solver

	landmarks    *terrain.Landmarks
	landmarkWork Preparation
}

func newSolver(world World, setting setting) *solver {
	s := &solver{world: world, setting: setting}
	if world.Terrain != nil {
		s.terrain = terrain.NewSolver(world.Terrain, setting.climb)
	} else {
		s.grid = grid.NewSolver(world.Grid, setting.rules)
	}
	return s
}

// prepareLandmarks makes none if speeds change: they would be out of date after one leg.
func (s *solver) prepareLandmarks(checkpoint search.Checkpoint) (Preparation, error) {
	if s.landmarks == nil && s.change.Every == 0 {
		watch := startWatch()
		landmarks, err := s.terrain.Landmarks(watch.excluding(checkpoint))
		if err != nil {
			return Preparation{}, err
		}
		s.landmarks, s.landmarkWork = landmarks, Preparation{Time: watch.elapsed(), Bytes: landmarks.Bytes()}
	}
	return s.landmarkWork, nil
}

// maxPlanPoints bounds the memory of an outcome's Plans.
const maxPlanPoints = 1 << 19

// solve runs a prepared algorithm, and fills in all of the outcome but its gap.
func (s *solver) solve(algorithm Algorithm, choice Choice, q search.Query, checkpoint search.Checkpoint) (o Outcome, err error) {
	o = Outcome{World: algorithm.World, Choice: choice, Trace: q.Trace, Caveat: s.caveat(choice)}
	watch := startWatch()
	checkpoint = watch.excluding(checkpoint)
	plan := func(q search.Query) (search.Result, error) {
		started, err := algorithm.start(s, choice, q)
		if err != nil {
			return search.Result{}, err
		}
		return search.Finish(started, checkpoint)
	}

	var trip terrain.Trip
	if s.change.Every > 0 {
		o.Result, trip, err = s.travel(&o, q, plan, watch, checkpoint)
	} else if o.Result, err = plan(q); choice.Smooth {
		o.Path = s.world.Grid.Smooth(o.Path)
	}
	if o.SearchTime = watch.elapsed(); err != nil || !o.Found {
		return o, err
	}

	o.Optimal = algorithm.optimal != nil && algorithm.optimal(choice, s.rules) && !choice.Smooth && s.change.Every == 0
	if s.grid != nil {
		o.Arrivals = grid.Distances(o.Path)
		o.Length = o.Arrivals[len(o.Arrivals)-1]
		o.Cost = o.Length
		return o, nil
	}
	if s.change.Every == 0 {
		trip.Follow(s.world.Terrain, o.Path)
	}
	o.Cost, o.Length, o.PaperCost, o.Arrivals = trip.Time(), trip.Distance(), trip.PaperCost(), trip.Arrivals()
	return o, nil
}

// travel is a journey under changing speeds. Only its searches count as search time.
func (s *solver) travel(o *Outcome, q search.Query, plan func(search.Query) (search.Result, error), watch *stopwatch, checkpoint search.Checkpoint) (search.Result, terrain.Trip, error) {
	planPoints, planned := 0, time.Now()
	return s.terrain.Travel(q, s.change, func(leg search.Query) (search.Result, error) {
		watch.excluded += time.Since(planned)
		if err := checkpoint.Reach(0, 0); err != nil {
			return search.Result{}, err
		}
		result, err := plan(leg)
		if planPoints += len(result.Path); q.Trace != nil && planPoints <= maxPlanPoints {
			o.Plans = append(o.Plans, result.Path)
		}
		planned = time.Now()
		return result, err
	})
}

func (s *solver) caveat(c Choice) string {
	switch {
	case !c.Heuristic.Admissible(s.rules):
		return "inadmissible heuristic"
	case c.Weight > 1 && c.Heuristic != grid.Zero:
		return "inflated heuristic"
	case !c.Heuristic.Consistent(s.rules) && !c.Reopen:
		return "inconsistent heuristic"
	}
	return ""
}
