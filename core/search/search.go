// Package search holds what every algorithm in every world shares: the query,
// the result, running in slices, and the trace that an animation replays.
package search

import "errors"

// Query asks for a path between two cells.
type Query struct {
	From, To Point
	// Trace, if not nil, receives the search's events. It never changes the result.
	Trace *Trace
	// Room is memory that the result's path may use, if it fits, in place of new memory.
	Room []Point
}

// Result is what a finished search found.
type Result struct {
	Found bool
	// Path runs from the start to the goal. Its cells are adjacent, unless the
	// algorithm is any-angle: then they are waypoints.
	Path []Point
	// Expanded counts the nodes taken from the open list, the goal included.
	Expanded int
	// Generated counts the entries put on the open list, the start included.
	Generated int
	// TooDear says that no path was found, but one may exist whose cost does not fit the
	// search's whole numbers.
	TooDear bool
	// OutOfMemory says that the search stopped at its memory budget, before it could
	// find the path.
	OutOfMemory bool
}

// Search is an algorithm at work on one query. How the work is cut into slices
// never changes the result.
type Search interface {
	// Step expands at most budget nodes, and reports whether the search has ended.
	Step(budget int) (done bool)
	// Result gives the counts so far and, once the search has ended, the path.
	Result() Result
}

// Checkpoint is called between the slices of a long task, with the units of work
// done so far and in all (0 if unknown). An error from it ends the task.
type Checkpoint func(done, total int) error

// Reach calls the checkpoint, if there is one.
func (c Checkpoint) Reach(done, total int) error {
	if c == nil {
		return nil
	}
	return c(done, total)
}

// sliceBudget keeps a slice of the slowest algorithm to a few milliseconds.
const sliceBudget = 2048

// ErrTooDear is a search giving up on costs that it cannot keep exact.
var ErrTooDear = errors.New("this path costs too much to be counted exactly with weights this finely graded: round the weights, or lower the largest")

// Finish runs s to its end. Its error is the checkpoint's, or [ErrTooDear].
func Finish(s Search, checkpoint Checkpoint) (Result, error) {
	for expanded := sliceBudget; !s.Step(sliceBudget); expanded += sliceBudget {
		if err := checkpoint.Reach(expanded, 0); err != nil {
			return Result{}, err
		}
	}
	result := s.Result()
	if result.TooDear {
		return Result{}, ErrTooDear
	}
	return result, nil
}
