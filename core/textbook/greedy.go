package textbook

import "switchback/core/search"

// Greedy is greedy best-first search: it expands the node with the lowest h, and ignores g
// (Doran and Michie, 1966). It finds a path if there is one, of any cost.
func Greedy(p Problem) search.Search {
	r := begin(p)
	open := r.newPriorityQueue()
	open.push(p.Start(), p.Start(), 0, p.Estimate(p.Start()))
	return r.inSlices(func() status {
		for r.mayExpand() {
			n, ok := open.pop()
			if !ok {
				return exhausted
			}
			if p.IsGoal(n) {
				return r.found(n)
			}
			for _, edge := range r.successors(n) {
				if !r.reached(edge.To) {
					open.push(edge.To, n, r.g(n)+edge.Cost, p.Estimate(edge.To))
				}
			}
		}
		return paused
	})
}

// GreedyScript is the pseudocode of [Greedy].
func GreedyScript() search.Script {
	return search.Script{Ranking: search.LowestH, Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest h", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each neighbour m of n:"},
		{Indent: 2, Text: "if m is new, open it with parent n", InTree: openEveryTime, Does: search.Open},
		{Text: "return no path", Does: search.Fail},
	}}
}
