package search

import "slices"

// Schedule says when the world changes under a travelling agent.
type Schedule struct {
	// Every is the number of steps between changes, or 0 for none.
	Every int
	// Settles is the step from which the world stays as it is. Replanning can lead an
	// agent in circles, and this ensures that it arrives.
	Settles int
	// ChangeWork is what one change counts for, in expansions.
	ChangeWork int
	// Budget is the [Schedule.Work] after which the agent plans no more. 0 sets no limit.
	Budget int
}

// MaxJourneyWork is the standard budget of a journey.
const MaxJourneyWork = 100_000_000

// NewSchedule settles after 4·(width+height) steps, and has the standard budget.
func NewSchedule(every int, space Space) Schedule {
	width, height := space.Size()
	return Schedule{Every: every, Settles: 4 * (width + height), Budget: MaxJourneyWork}
}

// Work is what a journey has spent on so many expansions and changes.
func (s Schedule) Work(expanded, changes int) int { return expanded + changes*s.ChangeWork }

// Draw numbers the state of the world, from 0, that holds for the agent's given step.
func (s Schedule) Draw(step int) int {
	if s.Every == 0 {
		return 0
	}
	return min(step, s.Settles) / s.Every
}

// Traveller is an agent in a world whose costs change. No change may close a way.
type Traveller interface {
	// Plan searches the world as it is now. The path's cells must be adjacent.
	Plan(Query) (Result, error)
	// Follow travels a part of the latest plan.
	Follow(leg []Point)
	// Advance changes the world to a later draw.
	Advance(draw int) error
}

// Travel plans, follows the plan until the world changes, and plans again from there. The
// result is the path travelled, with the counts of all the searches. Only the first is traced.
// A journey that is stopped has only the counts.
func (s Schedule) Travel(q Query, agent Traveller) (Result, error) {
	var total Result
	for draw := 0; ; draw++ {
		result, err := agent.Plan(q)
		if err != nil {
			return Result{}, err
		}
		total.Expanded += result.Expanded
		total.Generated += result.Generated
		total.Held = max(total.Held, result.Held)
		if !result.Found {
			result.Expanded, result.Generated, result.Held = total.Expanded, total.Generated, total.Held
			return result, nil
		}
		leg := result.Path
		if len(leg) > s.Every+1 && s.Draw((draw+1)*s.Every) > draw {
			leg = leg[:s.Every+1]
		}
		agent.Follow(leg)
		if draw == 0 {
			total.Path = slices.Clip(leg) // so that appending cannot reach into the plan
		} else {
			total.Path = append(total.Path, leg[1:]...)
		}
		if len(leg) == len(result.Path) {
			total.Found = true
			return total, nil
		}
		if s.Budget > 0 && s.Work(total.Expanded, draw+1) > s.Budget {
			return Result{Expanded: total.Expanded, Generated: total.Generated, Held: total.Held, OutOfWork: true}, nil
		}
		q.From, q.Trace, q.Room = leg[len(leg)-1], nil, nil
		if err := agent.Advance(draw + 1); err != nil {
			return Result{}, err
		}
	}
}
