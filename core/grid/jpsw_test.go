package grid_test

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"switchback/core/grid"
	"switchback/core/internal/oracle"
	"switchback/core/internal/random"
	"switchback/core/search"
	"switchback/core/textbook"
)

var jpswQueries = flag.Int("jpsw-queries", 12000, "how many random queries to check JPSW on")

func run(t *testing.T) func(search.Search, error) search.Result {
	return func(s search.Search, err error) search.Result {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		result, _ := search.Finish(s, nil)
		return result
	}
}

// palettes are the kinds of weight that a map is painted from. 0 is a wall.
var palettes = [][]float64{
	{1, 1, 0},
	{1, 2, 3, 4, 0},
	{0.1, 0.2, 0.3, 0.7, 1.1, 0},
	{0.0001, 0.3333, 2.7183, 1},
	{1, 2, 16, 1 << 10, 1 << 19, 1 << 20, 0},
	{0.5, 0.3, 1, 1 << 20, 0},
}

// paint fills a rectangle with one weight, so that there are regions to jump across.
func paint(m *grid.Weighted, palette []float64, stream *random.Stream) {
	reach := []int{1, 4, 14}[stream.Below(3)]
	left, top, weight := stream.Below(m.Width), stream.Below(m.Height), palette[stream.Below(len(palette))]
	if weight == 0 {
		reach = min(reach, 4)
	}
	right, bottom := min(m.Width, left+1+stream.Below(reach)), min(m.Height, top+1+stream.Below(reach))
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			m.Weights[y*m.Width+x] = weight
		}
	}
}

// forRandomQueries edits each map between rounds of queries, on a solver that is kept.
func forRandomQueries(t *testing.T, count int, check func(m *grid.Weighted, kept *grid.WeightedSolver, q search.Query, optimum float64)) {
	stream := random.Stream(1)
	for maps, done := 0, 0; done < count; maps++ {
		palette := palettes[maps%len(palettes)]
		m, _ := grid.NewWeighted(2+stream.Below(36), 2+stream.Below(36))
		for cell := range m.Weights {
			m.Weights[cell] = palette[0]
		}
		for range stream.Below(60) {
			paint(m, palette, &stream)
		}
		kept := &grid.WeightedSolver{}
		point := func() search.Point { return search.Point{X: stream.Below(m.Width), Y: stream.Below(m.Height)} }
		for range 8 {
			paint(m, palette, &stream)
			if err := kept.Update(m); err != nil {
				t.Fatal(err)
			}
			from := point()
			optimum := oracle.From(m.Width, m.Height, oracle.WeightedMoves(m), from)
			for range 10 {
				if q := (search.Query{From: from, To: point()}); q.Check(m) == nil {
					check(m, kept, q, optimum(q.To))
					done++
				}
			}
		}
	}
}

func costOf(m *grid.Weighted, result search.Result) float64 {
	if !result.Found {
		return math.Inf(1)
	}
	return oracle.Sum(oracle.WeightedMoves(m), result.Path)
}

func TestJPSWEqualsAnIndependentDijkstra(t *testing.T) {
	forRandomQueries(t, *jpswQueries, func(m *grid.Weighted, kept *grid.WeightedSolver, q search.Query, optimum float64) {
		got := run(t)(kept.JPSW(q, 1))
		if cost := costOf(m, got); cost != optimum && !(math.Abs(cost/optimum-1) < 1e-11) {
			t.Fatalf("%v to %v costs %v, not %v, on %v", q.From, q.To, cost, optimum, m)
		}
		if got.Found && (got.Path[0] != q.From || got.Path[len(got.Path)-1] != q.To) {
			t.Fatalf("%v to %v gave %v", q.From, q.To, got.Path)
		}
	})
}

func TestARepairedSolverSearchesAsANewOne(t *testing.T) {
	forRandomQueries(t, 2500, func(m *grid.Weighted, kept *grid.WeightedSolver, q search.Query, _ float64) {
		fresh, _ := grid.NewWeightedSolver(m)
		if got, want := run(t)(kept.JPSW(q, 1)), run(t)(fresh.JPSW(q, 1)); !reflect.DeepEqual(got, want) {
			t.Fatalf("%v to %v gives %v after edits, and %v afresh", q.From, q.To, got, want)
		}
	})
}

func TestInflatedJPSWRetriesRatherThanFail(t *testing.T) {
	retries := 0
	forRandomQueries(t, 25000, func(m *grid.Weighted, kept *grid.WeightedSolver, q search.Query, optimum float64) {
		q.Trace = &search.Trace{}
		got := run(t)(kept.JPSW(q, 5))
		if cost := costOf(m, got); math.IsInf(cost, 1) != math.IsInf(optimum, 1) {
			t.Fatalf("%v to %v costs %v, and the optimum is %v", q.From, q.To, cost, optimum)
		}
		starts := 0
		for _, event := range q.Trace.Events {
			if event == q.Trace.Events[0] {
				starts++
			}
		}
		if got.Found && starts == 2 {
			retries++
		}
	})
	if retries == 0 {
		t.Fatal("no query needed the second search")
	}
}

// Weights of 2²⁰ beside ones with four decimals use up 64 bits in a few dozen moves.
func TestOnlyACostThatCannotBeExactIsRefused(t *testing.T) {
	m, _ := grid.NewWeighted(400, 9)
	for cell := range m.Weights {
		if m.Weights[cell] = 1 << 20; cell%400 < 100 {
			m.Weights[cell] = 0.3333
		}
	}
	solver, err := grid.NewWeightedSolver(m)
	if err != nil {
		t.Fatal(err)
	}
	for name, start := range map[string]func(search.Query) (search.Search, error){
		"dijkstra": solver.Dijkstra,
		"bidirectional": func(q search.Query) (search.Search, error) {
			p, err := solver.Problem(q, grid.AStarOptions{})
			return textbook.Bidirectional(p), err
		},
		"astar": func(q search.Query) (search.Search, error) { return solver.AStar(q, grid.Natural, 100) },
		"jpsw":  func(q search.Query) (search.Search, error) { return solver.JPSW(q, 1) },
	} {
		from, within := search.Point{Y: 4}, search.Point{X: 130, Y: 4}
		got, want := costOf(m, run(t)(start(search.Query{From: from, To: within}))), oracle.Cheapest(400, 9, oracle.WeightedMoves(m), from, within)
		beyond, _ := start(search.Query{From: from, To: search.Point{X: 399, Y: 4}})
		if _, err := search.Finish(beyond, nil); math.Abs(got/want-1) > 1e-11 || !errors.Is(err, search.ErrTooDear) {
			t.Errorf("%s: the near goal costs %v, not %v, and the far one gave %v", name, got, want, err)
		}
	}
	for _, weight := range []float64{-1, math.Inf(1), math.NaN()} {
		if m.Weights[1] = weight; !strings.Contains(fmt.Sprint(solver.Update(m)), "cell 1,0 has a weight of") {
			t.Errorf("%v was not refused", weight)
		}
	}
}
