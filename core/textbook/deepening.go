package textbook

import (
	"switchback/core/internal/tree"
	"switchback/core/search"
)

// deepening is the bookkeeping of a depth-first search that remembers only the path to the
// current node, and the successors that wait beside it.
type deepening struct {
	sliced
	// stack keeps an expanded visit until all above it are done, so those are the path. A
	// visit's position is its key in the trace.
	stack   []visit
	waiting int    // visits on the stack that have not been expanded
	current int    // the position of the visit being expanded
	path    []bool // by node, whether it is on the path
	counts  search.Result
}

// visit is one arrival at a node.
type visit struct {
	node     Node
	depth    int // moves from the start
	g        int64
	expanded bool
}

func beginDeepening(p Problem) *deepening {
	r := &deepening{sliced: newSliced(p)}
	r.repeats = true
	return r
}

func (r *deepening) inSlices(loop func() status) search.Search {
	r.loop = loop
	return r
}

// restart leaves only the start on the stack, with an f. The bound is for the trace.
func (r *deepening) restart(bound float64, f int64) {
	r.backUp()
	r.current = 0
	if r.setting.Trace != nil {
		r.setting.Trace.Restart(bound)
	}
	r.push(visit{node: r.problem.Start()}, f)
}

// after returns the visit that an edge leads to from v.
func (v visit) after(edge Edge) visit {
	// The limit keeps later sums from overflowing.
	return visit{node: edge.To, depth: v.depth + 1, g: min(v.g+edge.Cost, tree.MaxCost+1)}
}

func (r *deepening) push(v visit, f int64) {
	r.trace(search.Open, v, f)
	r.stack = append(r.stack, v)
	r.waiting++
	r.counts.Generated++
	r.counts.Held = max(r.counts.Held, len(r.stack))
}

// cut notes a visit that is beyond the bound.
func (r *deepening) cut(v visit, f int64) { r.trace(search.Cut, v, f) }

func (r *deepening) trace(act search.Act, v visit, f int64) {
	if r.setting.Trace == nil {
		return
	}
	unit := r.setting.Unit
	r.setting.Trace.Arrive(search.Arrival{
		Act: act, Node: v.node, Key: len(r.stack), ParentKey: r.current, G: float64(v.g) / unit, F: float64(f) / unit,
	})
}

func (r *deepening) stackIsEmpty() bool { return r.waiting == 0 }

// pop expands the top visit of a stack that is not empty.
func (r *deepening) pop() visit {
	r.backUp()
	r.current = len(r.stack) - 1
	top := &r.stack[r.current]
	top.expanded = true
	r.waiting--
	r.counts.Expanded++
	if top.node >= len(r.path) {
		r.path = append(r.path, make([]bool, top.node+1-len(r.path))...)
	}
	r.path[top.node] = true
	if r.setting.Trace != nil {
		r.setting.Trace.Expand(top.node, r.current, false)
	}
	return *top
}

// backUp forgets the visits whose successors are all done.
func (r *deepening) backUp() {
	for top := len(r.stack) - 1; top >= 0 && r.stack[top].expanded; top-- {
		r.path[r.stack[top].node] = false
		r.stack = r.stack[:top]
	}
}

func (r *deepening) onPath(n Node) bool { return n < len(r.path) && r.path[n] }

// successors returns the moves from n, which are good until the next call.
func (r *deepening) successors(n Node) []Edge {
	return r.reuse(r.problem.Successors(n, r.memory.edges[:0]))
}

// found ends the search with the current path.
func (r *deepening) found() status {
	r.memory.path = r.memory.path[:0]
	for _, v := range r.stack {
		if v.expanded {
			r.memory.path = append(r.memory.path, v.node)
		}
	}
	return solved
}

// withinReach reports whether costs up to a bound can be counted exactly. If not, the result says so.
func (r *deepening) withinReach(bound int64) bool {
	r.counts.TooDear = bound > tree.MaxCost
	return !r.counts.TooDear
}

// Result implements [search.Search].
func (r *deepening) Result() search.Result { return r.result(r.counts) }

// Bytes implements [search.Growing].
func (r *deepening) Bytes() int { return heldBytes*len(r.stack) + bytesOf(r.problem) }
