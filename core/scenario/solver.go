package scenario

import (
	"errors"
	"fmt"
	"slices"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/core/voxel"
)

// solver runs any algorithm on one edited map, and keeps what they prepare.
type solver struct {
	// scenario is what the solver was made for. Its endpoints and algorithms do not matter.
	scenario Scenario
	world    World
	schedule search.Schedule

	grid     *grid.Solver
	weighted *grid.WeightedSolver
	terrain  *terrain.Solver
	voxel    *voxel.Solver

	prepared      map[string]Preparation // by algorithm
	landmarks     *terrain.Landmarks
	wcf           *float64
	largestRegion *voxel.Map
}

// newSolver takes over what JPSW has learnt from the solver before it, if there is one.
func newSolver(made Scenario, world World, before *solver) (*solver, error) {
	s := &solver{scenario: made, world: world, prepared: map[string]Preparation{}}
	s.schedule = made.Schedule(world)
	if s.changes() {
		s.schedule.ChangeWork = world.changeWork()
	}
	switch {
	case world.Terrain != nil:
		s.terrain = terrain.NewSolver(world.Terrain, made.Climb)
	case world.Grid != nil:
		s.grid = grid.NewSolver(world.Grid, made.Rules)
	case world.Voxels != nil:
		s.voxel = voxel.NewSolver(world.Voxels)
		s.voxel.Budget = made.Memory << 20
	default:
		if s.weighted = new(grid.WeightedSolver); before != nil && before.world.Guards != nil {
			s.weighted = before.weighted
		}
		s.wcf = new(guards.WCF(&world.Guards.Weighted))
		return s, s.weighted.Update(&world.Guards.Weighted)
	}
	return s, nil
}

// serves reports whether the solver can run another scenario on the same unedited map.
func (s *solver) serves(other Scenario) bool {
	made := &s.scenario
	return made.Rules == other.Rules && made.Climb == other.Climb && made.ChangeEvery == other.ChangeEvery && made.Memory == other.Memory &&
		made.Model == other.Model && slices.EqualFunc(made.Edits, other.Edits, Stroke.Equal)
}

func (s *solver) changes() bool { return s.schedule.Every > 0 }

// prepare readies an algorithm, unless it is ready, and returns what that took.
func (s *solver) prepare(algorithm *Algorithm, checkpoint search.Checkpoint) (Preparation, error) {
	work, done := s.prepared[algorithm.Name]
	if done || algorithm.prepare == nil {
		return work, nil
	}
	watch := startWatch()
	bytes, err := algorithm.prepare(s, watch.excluding(checkpoint))
	if err == nil {
		work = Preparation{Time: watch.elapsed(), Bytes: bytes}
		s.prepared[algorithm.Name] = work
	}
	return work, err
}

// prepareLandmarks makes none if speeds change: they would be out of date after one leg.
func (s *solver) prepareLandmarks(checkpoint search.Checkpoint) (bytes int, err error) {
	if s.changes() {
		return 0, nil
	}
	if s.landmarks, err = s.terrain.Landmarks(checkpoint); err != nil {
		return 0, err
	}
	return s.landmarks.Bytes(), nil
}

// prepareWeights lets JPSW search a plain grid.
func (s *solver) prepareWeights(search.Checkpoint) (_ int, err error) {
	if max(s.world.Size()) > grid.MaxWeightedSide {
		return 0, fmt.Errorf("jpsw takes maps of up to %d cells to a side; jps takes any grid", grid.MaxWeightedSide)
	}
	s.weighted, err = grid.NewWeightedSolver(s.world.Grid.Weighted())
	return 0, err
}

func (s *solver) prepareOctree(search.Checkpoint) (int, error) {
	s.voxel.PrepareOctree()
	return 0, nil
}

// solve runs a prepared algorithm, and fills in all of the outcome but its gap.
func (s *solver) solve(algorithm Algorithm, choice Choice, q search.Query, monitor monitor) (o Outcome, err error) {
	o = Outcome{World: algorithm.World, Choice: choice, Trace: q.Trace}
	if choice.Name == auto {
		if algorithm, choice, err = s.quickest(); err != nil {
			return o, err
		}
		o.Chosen = choice
	}
	j := journey{solver: s, start: algorithm.start, choice: choice, monitor: monitor, watched: q.Trace != nil}
	o.Result, err = s.schedule.Travel(q, &j)
	if s.changes() {
		err = errors.Join(err, s.restore())
	}
	guaranteed := algorithm.optimal != nil && algorithm.optimal(choice, s.scenario.Rules) && !choice.Smooth
	o.SearchTime, o.Plans, o.Caveat = j.searching, j.plans, s.caveat(choice, guaranteed)
	if o.Stopped() {
		o.Plans, o.Caveat = nil, s.whyStopped(o.Result, j.progress)
	}
	if err != nil || !o.Found {
		return o, err
	}

	if o.Optimal = guaranteed && !s.changes(); s.terrain != nil {
		o.Length, o.PaperCost, o.Arrivals = j.trip.Distance(), j.trip.PaperCost(), j.trip.Arrivals()
	} else {
		o.Arrivals = search.Distances(o.Path)
		o.Length = o.Arrivals[len(o.Arrivals)-1]
	}
	if s.world.Guards != nil {
		o.Arrivals = j.toll.Arrivals()
	}
	o.Cost = o.Arrivals[len(o.Arrivals)-1]
	return o, nil
}

// whyStopped names the budget that ran out.
func (s *solver) whyStopped(result search.Result, reached Progress) string {
	const million = 1e6
	switch {
	case result.OutOfMemory && s.voxel != nil:
		return "it stopped at its memory budget of " + s.scenario.Get("memory") + " MiB"
	case result.OutOfMemory:
		return fmt.Sprintf("it stopped at its memory budget of %d MiB", search.MaxBytes>>20)
	case s.changes():
		return fmt.Sprintf("it stopped after step %d, at a journey's budget of %v million expansions, in which changes to the map count too; replan less often, or use a smaller map",
			reached.Steps, float64(s.schedule.Budget)/million)
	}
	return fmt.Sprintf("it stopped at its budget of %.1f million expansions, because it kept expanding the same nodes", float64(result.Expanded)/million)
}

func (s *solver) caveat(c Choice, guaranteed bool) string {
	switch rules := s.scenario.Rules; {
	case c.Walk:
		return "a greedy walk in place of a search"
	case !c.Heuristic.Admissible(rules):
		return "inadmissible heuristic"
	case c.Weight > 1 && c.Heuristic != grid.Zero:
		return "inflated heuristic"
	case !c.Heuristic.Consistent(rules) && !c.Reopen:
		return "inconsistent heuristic"
	case guaranteed && s.changes():
		return "costs change on the way"
	}
	return ""
}
