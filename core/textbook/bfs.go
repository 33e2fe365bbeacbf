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
