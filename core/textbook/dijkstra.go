package textbook

import "switchback/core/search"

// Dijkstra expands nodes in order of g, their cost from the start (Dijkstra, 1959). It is also
// called uniform-cost search. The path is optimal.
func Dijkstra(p Problem) search.Search {
	r := begin(p)
	open := r.newPriorityQueue()
	open.push(p.Start(), p.Start(), 0, 0)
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
				g := r.g(n) + edge.Cost
				if g < r.g(edge.To) {
					open.push(edge.To, n, g, g)
				}
			}
		}
		return paused
	})
}

// DijkstraScript is the pseudocode of [Dijkstra].
func DijkstraScript() search.Script {
	return search.Script{Ranking: search.LowestG, Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest g", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each neighbour m of n:"},
		{Indent: 2, Text: "if m is new, open it with parent n", InTree: openEveryTime, Does: search.Open},
		{Indent: 2, Text: "if m is open and the way through n is cheaper, update it", Does: search.Improve},
		{Text: "return no path", Does: search.Fail},
	}}
}
