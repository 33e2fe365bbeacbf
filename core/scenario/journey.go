package scenario

import (
	"cmp"
	"time"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/search"
	"switchback/core/terrain"
)

// Schedule says when the scenario's world changes under an agent.
func (s Scenario) Schedule(world World) search.Schedule {
	if world.Terrain == nil && world.Guards == nil {
		return search.Schedule{}
	}
	return search.NewSchedule(s.ChangeEvery, world)
}

// WorldAt returns the scenario's edited world as it is in a later draw of its schedule:
// with speeds redrawn, or with the guards moved on.
func (s Scenario) WorldAt(world World, draw int) World {
	switch {
	case draw == 0:
	case world.Guards != nil:
		world.Guards = world.Guards.Patrolled(draw*s.ChangeEvery, s.GuardSeed)
	case world.Terrain != nil:
		world = world.Clone()
		world.Terrain.DrawSpeeds(s.SpeedPattern(), s.Seed, draw)
	}
	return world
}

const (
	// maxPlanPoints bounds the memory of an outcome's Plans.
	maxPlanPoints = 1 << 19
	// cellsPerExpansion is about how many cells are redrawn in the time of one expansion.
	cellsPerExpansion = 16
	// guardsPerSlice is how many patrolling guards move between two checkpoints.
	guardsPerSlice = 16
	// wholeJourney is the Total of a journey's progress.
	wholeJourney = 1000
)

// changeWork is what one change of the world counts for in a journey's budget.
func (w World) changeWork() int {
	width, height := w.Size()
	cells := width * height
	if w.Guards != nil {
		cells += w.Guards.SightWork()
	}
	return cells / cellsPerExpansion
}

// journey is one algorithm's agent. In a world that does not change, it plans just once.
type journey struct {
	solver  *solver
	start   func(*solver, Choice, search.Query) (search.Search, error)
	choice  Choice
	monitor monitor
	watched bool

	patrolled  *guards.Map
	trip       terrain.Trip
	toll       grid.Toll
	searching  time.Duration
	plans      [][]search.Point
	planPoints int

	progress Progress
	expanded int // by all the plans so far
}

// checkpoint reports a single search's expansions, or else how far the journey has come.
func (j *journey) checkpoint() search.Checkpoint {
	if j.monitor == nil || !j.solver.changes() {
		return j.monitor.checkpoint()
	}
	return func(_, _ int) error { return j.monitor(j.progress) }
}

func (j *journey) Plan(q search.Query) (search.Result, error) {
	watch := startWatch()
	started, err := j.start(j.solver, j.choice, q)
	if err != nil {
		return search.Result{}, err
	}
	result, err := search.Finish(started, watch.excluding(j.checkpoint()))
	if j.choice.Smooth {
		result.Path = j.solver.world.Grid.Smooth(result.Path)
	}
	j.searching += watch.elapsed()
	if result.Found && j.solver.changes() {
		j.record(result)
	}
	return result, err
}

// record keeps a plan for the animation, and brings the progress up to date. A journey ends at
// the goal or at its budget, so its progress is towards whichever is nearer. It never goes
// back, though the agent may.
func (j *journey) record(plan search.Result) {
	j.planPoints += len(plan.Path)
	if j.watched && j.planPoints <= maxPlanPoints {
		j.plans = append(j.plans, plan.Path)
	}
	j.expanded += plan.Expanded
	progress, schedule := &j.progress, j.solver.schedule
	travelled := wholeJourney * progress.Steps / (progress.Steps + len(plan.Path))
	spent := wholeJourney * schedule.Work(j.expanded, progress.Plans) / schedule.Budget
	progress.Done = min(max(progress.Done, travelled, spent), wholeJourney)
	progress.Total = wholeJourney
	progress.Plans++
}

func (j *journey) Follow(leg []search.Point) {
	j.progress.Steps += len(leg) - 1
	switch world := j.solver.world; {
	case world.Terrain != nil:
		j.trip.Follow(world.Terrain, leg)
	case world.Guards != nil:
		j.toll.Follow(&cmp.Or(j.patrolled, world.Guards).Weighted, leg)
	}
}

// Advance changes the solver's own world, so a journey must end with restore.
func (j *journey) Advance(draw int) error {
	s, checkpoint := j.solver, j.checkpoint()
	if s.world.Terrain != nil {
		s.world.Terrain.DrawSpeeds(s.scenario.SpeedPattern(), s.scenario.Seed, draw)
		return checkpoint.Reach(0, 0)
	}
	move := s.world.Guards.Patrolling(draw*s.scenario.ChangeEvery, s.scenario.GuardSeed)
	for j.patrolled = nil; j.patrolled == nil; {
		if err := checkpoint.Reach(0, 0); err != nil {
			return err
		}
		j.patrolled = move(guardsPerSlice)
	}
	return s.weighted.Update(&j.patrolled.Weighted)
}

// restore puts the solver's world back as it was before any journey.
func (s *solver) restore() error {
	if s.world.Guards != nil {
		return s.weighted.Update(&s.world.Guards.Weighted)
	}
	s.world.Terrain.DrawSpeeds(s.scenario.SpeedPattern(), s.scenario.Seed, 0)
	return nil
}
