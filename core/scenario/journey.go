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

// maxPlanPoints bounds the memory of an outcome's Plans.
const maxPlanPoints = 1 << 19

// journey is one algorithm's agent. In a world that does not change, it plans just once.
type journey struct {
	solver     *solver
	start      func(*solver, Choice, search.Query) (search.Search, error)
	choice     Choice
	checkpoint search.Checkpoint
	watched    bool

	patrolled  *guards.Map
	trip       terrain.Trip
	toll       grid.Toll
	searching  time.Duration
	plans      [][]search.Point
	planPoints int
}

func (j *journey) Plan(q search.Query) (search.Result, error) {
	watch := startWatch()
	started, err := j.start(j.solver, j.choice, q)
	if err != nil {
		return search.Result{}, err
	}
	result, err := search.Finish(started, watch.excluding(j.checkpoint))
	if j.choice.Smooth {
		result.Path = j.solver.world.Grid.Smooth(result.Path)
	}
	j.searching += watch.elapsed()
	if j.planPoints += len(result.Path); j.watched && j.solver.changes() && j.planPoints <= maxPlanPoints {
		j.plans = append(j.plans, result.Path)
	}
	return result, err
}

func (j *journey) Follow(leg []search.Point) {
	switch world := j.solver.world; {
	case world.Terrain != nil:
		j.trip.Follow(world.Terrain, leg)
	case world.Guards != nil:
		j.toll.Follow(&cmp.Or(j.patrolled, world.Guards).Weighted, leg)
	}
}

// Advance changes the solver's own world, so a journey must end by going back to draw 0.
func (j *journey) Advance(draw int) error {
	s := j.solver
	if draw > 0 {
		if err := j.checkpoint.Reach(0, 0); err != nil {
			return err
		}
	}
	if s.world.Guards != nil {
		j.patrolled = s.scenario.WorldAt(s.world, draw).Guards
		return s.weighted.Update(&j.patrolled.Weighted)
	}
	s.world.Terrain.DrawSpeeds(s.scenario.SpeedPattern(), s.scenario.Seed, draw)
	return nil
}
