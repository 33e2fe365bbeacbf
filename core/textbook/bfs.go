package textbook

import "switchback/core/search"

// BFS is breadth-first search: nodes are expanded in the order in which they were first seen.
// The path has the fewest moves, which makes it optimal only if every move costs the same.
func BFS(p Problem) search.Search {
	r := begin(p)
	queue := r.newQueue()
	r.reach(p.Start(), p.Start(), 0)
	queue.push(p.Start())
	return r.inSlices(func() status {
		for r.mayExpand() {
			n, ok := queue.pop()
			if !ok {
				return exhausted
			}
			r.expand(n)
			if p.IsGoal(n) {
				return r.found(n)
			}
			for _, edge := range r.successors(n) {
				if !r.reached(edge.To) {
					r.reach(edge.To, n, r.g(n)+edge.Cost)
					queue.push(edge.To)
				}
			}
		}
		return paused
	})
}

// BFSScript is the pseudocode of [BFS].
func BFSScript() search.Script {
	return search.Script{Ranking: search.FirstIn, Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the one that joined first", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each neighbour m of n:"},
		{Indent: 2, Text: "if m is new, open it with parent n", InTree: openEveryTime, Does: search.Open},
		{Text: "return no path", Does: search.Fail},
	}}
}
