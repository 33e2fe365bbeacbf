package textbook

import (
	"fmt"
	"slices"

	"switchback/core/search"
)

// DFS is depth-first search: it goes to a node's first successor first, and expands no node
// twice. It finds a path if there is one, of any cost.
//
// A limit above 0 bounds the moves. It can then miss a path even within the limit, because a
// node that was first expanded at the end of a detour is not expanded again.
func DFS(p Problem, limit int) search.Search {
	r := begin(p)
	why := fmt.Sprintf("it left out the nodes that it met only beyond its limit of %d", limit)
	stack := r.newStack()
	r.reach(p.Start(), p.Start(), 0)
	stack.push(p.Start(), 0)
	return r.inSlices(func() status {
		for r.mayExpand() {
			n, depth, ok := stack.pop()
			if !ok {
				return exhausted
			}
			r.expand(n)
			if p.IsGoal(n) {
				return r.found(n)
			}
			for _, edge := range slices.Backward(r.successors(n)) {
				switch {
				case r.closed(edge.To):
				case limit > 0 && depth == limit:
					r.cut(edge.To, n, r.g(n)+edge.Cost, why)
				default:
					r.reach(edge.To, n, r.g(n)+edge.Cost)
					stack.push(edge.To, depth+1)
				}
			}
		}
		return paused
	})
}

// DFSScript is the pseudocode of [DFS].
func DFSScript(limit int) search.Script {
	lines := []search.Line{
		{Text: "stack ← the start", Does: search.Start},
		{Text: "while the stack is not empty:"},
		{Indent: 1, Text: "n ← pop the top of the stack", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each unexpanded neighbour m of n, last first:", InTree: "for each neighbour m of n, last first:"},
		{Indent: 2, Text: "if m is new, push it with parent n", InTree: "push m with parent n, even if it has been seen before", Does: search.Open, Says: pushed},
		{Indent: 2, Text: "otherwise move it to the top, with parent n", Does: search.Improve, Says: "Moved %s to the top."},
		{Text: "return no path", Does: search.Fail},
	}
	if limit > 0 {
		lines[len(lines)-1].Text = "return “cut off” if anything was, or else no path"
		cut := search.Line{Indent: 2, Text: fmt.Sprintf("if n’s depth is %d, cut m off and skip it", limit), Does: search.Cut, Says: "It is at the depth limit, which cut off %s."}
		lines = slices.Insert(lines, 5, cut)
	}
	return search.Script{Ranking: search.LastIn, Lines: lines}
}

// The depth-first searches share this sentence.
const pushed = "Pushed %s onto the stack."
