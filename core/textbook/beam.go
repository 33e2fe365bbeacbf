package textbook

import (
	"cmp"
	"fmt"
	"slices"

	"switchback/core/search"
)

// UsualWidth is a beam's width, unless another is chosen.
const UsualWidth = 16

// Beam is beam search: breadth-first search that keeps only the width best nodes of each level,
// by f = g + h, and forgets the rest. Of equals it keeps the oldest. Its memory grows only with
// its depth, but it promises neither a cheap path nor to find one.
func Beam(p Problem, width int) search.Search {
	r := begin(p)
	why := fmt.Sprintf("it dropped the nodes that did not fit its width of %d", width)
	f := func(n Node) int64 { return r.g(n) + p.Estimate(n) }
	level, next := []Node{p.Start()}, []Node{}
	r.reachWithF(p.Start(), p.Start(), 0, p.Estimate(p.Start()))
	r.nextLevel()
	return r.inSlices(func() status {
		for r.mayExpand() {
			if len(level) == 0 {
				return exhausted
			}
			n := level[0]
			level = level[1:]
			r.expand(n)
			if p.IsGoal(n) {
				return r.found(n)
			}
			for _, edge := range r.successors(n) {
				m, g := edge.To, r.g(n)+edge.Cost
				if !r.reached(m) {
					r.reachWithF(m, n, g, g+p.Estimate(m))
					next = append(next, m)
				}
			}
			if len(level) == 0 {
				slices.SortStableFunc(next, func(a, b Node) int { return cmp.Compare(f(a), f(b)) })
				kept := min(width, len(next))
				for _, m := range next[kept:] {
					r.drop(m, why)
				}
				level, next = next[:kept], nil
				r.nextLevel()
			}
		}
		return paused
	})
}

// BeamScript is the pseudocode of [Beam].
func BeamScript(width int) search.Script {
	ranking := search.LowestF
	ranking.List = "This level"
	ranking.Because = "which had the lowest f of its level, %s"
	ranking.Hint = "The cells with a coloured outline are what is left of this level. Each shows its f at the top."
	return search.Script{Ranking: ranking, Lines: []search.Line{
		{Text: "level ← the start", Does: search.Start},
		{Text: "while the level is not empty:"},
		{Indent: 1, Text: "for each n of the level, lowest f = g + h first:", Does: search.Expand},
		{Indent: 2, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 2, Text: "add each new neighbour of n to the next level", Does: search.Open, Says: "Added %s to the next level."},
		{Indent: 1, Text: fmt.Sprintf("level ← the next level’s best %d by f; forget the rest", width), Does: search.Drop, Says: "That ends this level. Dropped %s from the next."},
		{Text: "return “cut off” if any node was dropped, or else no path", Does: search.Fail},
	}}
}
