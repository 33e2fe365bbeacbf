package terrain

import (
	"reflect"
	"testing"

	"switchback/core/search"
	"switchback/core/textbook"
)

func TestOverridesMatchTheTextbook(t *testing.T) {
	astar := func(p textbook.Problem) search.Search { return textbook.AStar(p, textbook.AStarOptions{}) }
	exact := func(s *Solver, q search.Query, _ Procedure) (search.Search, error) { return s.TimeStarExact(q, nil) }
	cases := map[string]struct {
		tuned   func(*Solver, search.Query, Procedure) (search.Search, error)
		general func(textbook.Problem) search.Search
		measure Measure
	}{
		"dijkstra":       {(*Solver).Dijkstra, textbook.Dijkstra, ByDistance},
		"astar":          {(*Solver).AStar, astar, ByDistance},
		"dijkstra-time":  {(*Solver).DijkstraTime, textbook.Dijkstra, ByTime},
		"timestar-exact": {exact, astar, ByTime},
	}
	for seed := range 12 {
		m := generate(Relief(seed%2), Speeds(seed/2%2), 24, uint64(seed))
		solver := NewSolver(m, 1+seed%3)
		for name, c := range cases {
			tuned := search.Query{From: search.Point{X: seed, Y: 3}, To: search.Point{X: 20, Y: 23 - seed}}
			general := tuned
			tuned.Trace = &search.Trace{RecordLimit: 1 << 13}
			general.Trace = &search.Trace{RecordLimit: 1 << 13}
			got, _ := follow(t, m)(c.tuned(solver, tuned, BestFirst))
			p, err := solver.Problem(general, c.measure)
			want, _ := follow(t, m)(c.general(p), err)
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(tuned.Trace, general.Trace) {
				t.Fatalf("seed %d, %s: the override gave %v, the textbook %v", seed, name, got, want)
			}
		}
	}
}
