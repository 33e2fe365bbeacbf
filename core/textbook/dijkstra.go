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
