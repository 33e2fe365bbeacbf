package textbook

import (
	"cmp"

	"switchback/core/internal/tree"
	"switchback/core/search"
)

// Memory is what a search leaves for the next to use again. The zero value is ready.
type Memory struct {
	// Forward and Backward are shared with a world's tuned searches.
	Forward, Backward tree.Tree

	edges []Edge
	queue queue
	path  []Node
}

// status is how an algorithm's loop came to return.
type status uint8

const (
	paused    status = iota // the slice is over, and the loop will be called again
	solved                  // it has a path
	exhausted               // it has nothing left to expand
)

// run is the bookkeeping of one search: the nodes reached, the counts, the trace and the slices.
type run struct {
	problem Problem
	setting Setting
	memory  *Memory
	nodes   *tree.Tree

	loop   func() status
	status status
	left   int // expansions in this slice
}

// begin starts a search whose priorities are in the problem's own units.
func begin(p Problem) *run { return beginScaled(p, 1) }

// beginScaled starts a search that has scale units of priority to each unit of cost.
func beginScaled(p Problem, scale int64) *run {
	r := &run{problem: p, setting: p.Setting()}
	r.memory = r.setting.Memory
	if r.memory == nil {
		r.memory = new(Memory)
	}
	if r.setting.Unsolvable {
		r.status = exhausted
		r.setting.Trace = nil
	}
	r.nodes = &r.memory.Forward
	r.prepare(r.nodes, scale)
	r.nodes.Grow(p.Start())
	return r
}

func (r *run) prepare(nodes *tree.Tree, scale int64) {
	nodes.ResetTo(r.setting.Nodes, r.setting.Trace, scale*r.setting.Step)
	nodes.Units = tree.Units{PerCost: r.setting.Unit, PerPriority: float64(scale) * r.setting.Unit}
}

// inSlices makes a search of an algorithm's loop.
func (r *run) inSlices(loop func() status) search.Search {
	r.loop = loop
	return r
}

// mayExpand is false once the slice is over. The loop then returns paused.
func (r *run) mayExpand() bool {
	r.left--
	return r.left >= 0
}

// successors returns the moves from n, which are good until the next call.
func (r *run) successors(n Node) []Edge {
	return r.keep(r.problem.Successors(n, r.memory.edges[:0]), r.nodes)
}

// keep saves the edges' memory for the next call, and makes room for any new nodes.
func (r *run) keep(edges []Edge, nodes *tree.Tree) []Edge {
	if cap(edges) > cap(r.memory.edges) {
		r.memory.edges = edges
	}
	if r.setting.Nodes == 0 {
		for _, edge := range edges {
			nodes.Grow(edge.To)
		}
	}
	return edges
}

// g is the cost of the best way to n so far. It is above any cost if n has not been reached.
func (r *run) g(n Node) int64 { return r.nodes.G(n) }

func (r *run) reached(n Node) bool { return r.nodes.G(n) != tree.Unreached }

func (r *run) closed(n Node) bool { return r.nodes.Closed(n) }

// reach notes the way to m, for an algorithm that keeps its own list of open nodes.
func (r *run) reach(m, parent Node, g int64) { r.nodes.Reach(m, parent, g, g) }

// expand closes a node that such an algorithm has taken from its list.
func (r *run) expand(n Node) { r.nodes.Close(n) }

// found ends the search with the path that leads to a goal.
func (r *run) found(goal Node) status {
	r.memory.path = r.nodes.Lineage(goal, r.memory.path)
	return solved
}

// Step implements [search.Search].
func (r *run) Step(budget int) bool {
	if r.status == paused {
		r.nodes.PurgeIfDue()
		r.left = budget
		r.status = r.loop()
	}
	return r.status != paused
}

// Result implements [search.Search].
func (r *run) Result() search.Result {
	if r.setting.Unsolvable {
		return search.Result{}
	}
	result := r.nodes.Counts()
	if r.status == solved {
		result.Found = true
		result.TooDear = false
		result.Path = make([]search.Point, len(r.memory.path))
		for i, n := range r.memory.path {
			result.Path[i] = r.problem.Point(n)
		}
	}
	return result
}

// Budget implements [search.Budgeted].
func (r *run) Budget() search.Budget {
	budget := search.BudgetFor(r.setting.Nodes)
	budget.Bytes = cmp.Or(r.setting.MaxBytes, budget.Bytes)
	return budget
}

// heldBytes is what a search takes for each node that it holds, with room for its lists to grow.
const heldBytes = 64

// Bytes implements [search.Growing].
func (r *run) Bytes() int {
	if r.setting.Nodes > 0 {
		return r.nodes.Bytes()
	}
	bytes := r.nodes.Bytes() + heldBytes*r.nodes.Counts().Held
	growing, ok := r.problem.(search.Growing)
	if ok {
		bytes += growing.Bytes()
	}
	return bytes
}
