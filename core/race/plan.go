package race

import (
	"math"
	"slices"

	"switchback/core/internal/plane"
	"switchback/core/internal/tree"
	"switchback/core/search"
)

// The costs of moves between planning cells.
const straightCost, diagonalCost = 1000, 1414

// plan is a way round the course, made before the race.
type plan struct {
	// path is empty if there is no way round; then the search got as far as deadEnd.
	path     polyline
	deadEnd  vec
	unpruned int
	expanded int
	trace    *search.Trace
}

// serves reports whether a kept plan has all that a race asks for.
func (p *plan) serves(r Race) bool { return p != nil && (p.trace != nil || !r.Watch) }

// planner is A* on the planning lattice, with a number of states for each node. Of open
// states with the same f, the newest is expanded first.
type planner struct {
	*lattice
	tree.Tree
	statesPerNode int
}

// offsetToGoal returns the columns and rows from a node to the goal.
func (p *planner) offsetToGoal(node int) (dx, dy int64) {
	from, to := p.Point(int(p.cellOf[node])), p.Point(int(p.cellOf[p.goal]))
	return int64(plane.Abs(to.X - from.X)), int64(plane.Abs(to.Y - from.Y))
}

// plan searches from a state to the goal node's first state.
func (c *Course) plan(p *planner, start int, successors func(state int), r Race) (*plan, error) {
	var states *search.Trace
	if r.Watch {
		states = &search.Trace{}
	}
	row := plane.NewLayout(len(p.cellOf)*p.statesPerNode, 1)
	p.Reset(&row, states, straightCost)
	p.Open(start, start, 0, 0)
	result, err := search.Finish(&tree.BestFirst{Tree: &p.Tree, Goal: p.goal * p.statesPerNode, Successors: successors}, r.Checkpoint)
	if err != nil {
		return nil, err
	}
	made := &plan{unpruned: len(result.Path), expanded: result.Expanded}
	for _, state := range result.Path {
		made.path = append(made.path, p.place(state.X/p.statesPerNode))
	}
	if !result.Found {
		made.deadEnd = c.farthestReached(p)
	}
	if r.Watch {
		made.trace = &search.Trace{Events: slices.Clip(states.Events)[:0], Truncated: states.Truncated}
		for _, event := range states.Events {
			made.trace.Add(event.Kind(), int(p.cellOf[event.Cell()/p.statesPerNode]))
		}
	}
	return made, nil
}

// farthestReached finds where a failed search was stopped: nearest to the finish by a way
// that something thinner could take or, if there is none, farthest from the start.
func (c *Course) farthestReached(p *planner) vec {
	toFinish, _ := c.mileage.flood(c.mileage.goal)
	merit := func(place vec) int32 {
		node := c.mileage.nodeNear(place)
		switch {
		case c.progress(place) == none:
			return math.MinInt32
		case toFinish[node] == none:
			return c.mileage.fromStart[node]
		}
		return -toFinish[node]
	}
	farthest := p.place(p.start)
	for state := range len(p.cellOf) * p.statesPerNode {
		if place := p.place(state / p.statesPerNode); p.Closed(state) && merit(place) > merit(farthest) {
			farthest = place
		}
	}
	return farthest
}
