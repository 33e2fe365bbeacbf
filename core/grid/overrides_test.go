package grid

import (
	"reflect"
	"testing"

	"switchback/core/internal/random"
	"switchback/core/search"
	"switchback/core/textbook"
)

func TestWeightedOverridesMatchTheTextbook(t *testing.T) {
	stream := random.Stream(2)
	for trial := range 150 {
		plain, _ := Scatter(3+stream.Below(30), 3+stream.Below(30), uint64(trial), stream.Below(30))
		m := plain.Weighted()
		for cell := range m.Weights {
			m.Weights[cell] *= []float64{0.5, 1, 1, 3.25}[stream.Below(4)]
		}
		solver, err := NewWeightedSolver(m)
		if err != nil {
			t.Fatal(err)
		}
		o := AStarOptions{Heuristic: Heuristic(trial % 7), Weight: []float64{0, 0.5, 1.237}[trial%3]}
		tuned := randomQuery(plain, &stream)
		general := tuned
		check := func(name string, got, want search.Result) {
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(tuned.Trace, general.Trace) {
				t.Fatalf("trial %d, %s: the override gave %v, the textbook %v", trial, name, got, want)
			}
		}
		pose := func() textbook.Problem {
			tuned.Trace = &search.Trace{RecordLimit: 1 << 13}
			general.Trace = &search.Trace{RecordLimit: 1 << 13}
			p, err := solver.Problem(general, o)
			if err != nil {
				t.Fatal(err)
			}
			return p
		}
		want := finish(t, 7)(textbook.AStar(pose(), textbook.AStarOptions{Weight: o.Weight}), nil)
		check("astar", finish(t, 1<<30)(solver.AStar(tuned, o.Heuristic, o.Weight)), want)
		want = finish(t, 7)(textbook.Dijkstra(pose()), nil)
		check("dijkstra", finish(t, 1<<30)(solver.Dijkstra(tuned)), want)
	}
}
