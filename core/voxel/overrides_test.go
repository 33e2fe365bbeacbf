package voxel

import (
	"reflect"
	"slices"
	"testing"

	"switchback/core/search"
	"switchback/core/textbook"
)

// The override leaves out moves whose entries would only be replaced, so it generates fewer.
// With those moves put back, its whole trace is the textbook's.
func TestOverridesMatchTheTextbook(t *testing.T) {
	var everyMove [32]block
	for d := range everyMove {
		everyMove[d] = everyWay
	}
	astar := func(p textbook.Problem) search.Search { return textbook.AStar(p, textbook.AStarOptions{}) }
	for seed := range 40 {
		dice := newDice(seed)
		m := dice.sparse(at(14, 12, 9), 8)
		solver, from, to := NewSolver(m), dice.freeIn(m), dice.freeIn(m)
		query := func() search.Query {
			return search.Query{From: from, To: to, Trace: &search.Trace{RecordLimit: 1 << 15}}
		}
		for weight, general := range []func(textbook.Problem) search.Search{textbook.Dijkstra, astar} {
			plain, whole, pruned := query(), query(), query()
			want := must(search.Finish(general(must(solver.Problem(plain))), nil))
			got := must(search.Finish(must(solver.startAStar(whole, int64(weight), &everyMove)), nil))
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(whole.Trace, plain.Trace) {
				t.Fatalf("seed %d, weight %d: the override gave %v, the textbook %v", seed, weight, got, want)
			}
			got = must(search.Finish(must(solver.startAStar(pruned, int64(weight), &undominated)), nil))
			if !slices.Equal(got.Path, want.Path) || !slices.Equal(pruned.Trace.Order(0), plain.Trace.Order(0)) {
				t.Fatalf("seed %d, weight %d: pruning gave %v, the textbook %v", seed, weight, got, want)
			}
		}
	}
}
