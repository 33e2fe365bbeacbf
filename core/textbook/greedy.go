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
