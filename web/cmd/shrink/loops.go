package main

import "slices"

// part is one segment, or a loop that starts with one.
type part struct {
	head    int
	members []int  // all its segments, in their first order
	body    []part // of a loop
}

// arrange puts segments in an order in which every jump goes forward, or back to the head of a
// loop that it is in. Jumps to head, the enclosing loop's, are already taken care of.
func (f *flow) arrange(members []int, head int) []part {
	inside := map[int]bool{}
	for _, i := range members {
		inside[i] = i != head
	}
	next := func(i int) []int {
		return slices.DeleteFunc(f.segments[i].successors(), func(j int) bool { return !inside[j] })
	}
	groups := cycles(members, next)
	slices.SortFunc(groups, func(a, b []int) int { return a[0] - b[0] })
	groupOf := map[int]int{}
	for g, group := range groups {
		for _, i := range group {
			groupOf[i] = g
		}
	}
	waiting, entered := make([]int, len(groups)), map[int]bool{f.places[0]: true}
	leaving := func(g int, visit func(to int)) {
		for _, i := range groups[g] {
			for _, j := range next(i) {
				if groupOf[j] != g {
					visit(j)
				}
			}
		}
	}
	for g := range groups {
		leaving(g, func(to int) { waiting[groupOf[to]]++; entered[to] = true })
	}

	var parts []part
	for range groups {
		g := slices.Index(waiting, 0) // the earliest, which keeps Go's order where it can
		if len(parts) == 0 && head >= 0 {
			g = groupOf[head]
		}
		waiting[g] = -1
		leaving(g, func(to int) { waiting[groupOf[to]]-- })
		group := groups[g]
		p := part{head: group[max(slices.IndexFunc(group, func(i int) bool { return entered[i] }), 0)], members: group}
		if len(group) > 1 || slices.Contains(next(p.head), p.head) {
			p.body = f.arrange(group, p.head)
		}
		parts = append(parts, p)
	}
	return parts
}

// cycles returns the strongly connected components of a graph, each sorted (Tarjan, 1972).
func cycles(nodes []int, next func(int) []int) (groups [][]int) {
	const finished = 1 << 30
	var stack []int
	depth := map[int]int{}
	var visit func(int) int
	visit = func(i int) int {
		if known, ok := depth[i]; ok {
			return known
		}
		own := len(stack)
		lowest := own
		stack, depth[i] = append(stack, i), own
		for _, j := range next(i) {
			lowest = min(lowest, visit(j))
		}
		if lowest < own {
			return lowest
		}
		for _, j := range stack[own:] {
			depth[j] = finished
		}
		groups, stack = append(groups, slices.Sorted(slices.Values(stack[own:]))), stack[:own]
		return finished
	}
	for _, i := range nodes {
		visit(i)
	}
	return groups
}
