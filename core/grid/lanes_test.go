package grid

import (
	"reflect"
	"testing"

	"switchback/core/internal/random"
	"switchback/core/search"
	"switchback/core/textbook"
)

var allRules = []Rules{{}, {Corners: CutCorners}, {Corners: SqueezeCorners}, {FourNeighbours: true}}

func randomQuery(m *Map, stream *random.Stream) search.Query {
	for {
		q := search.Query{
			From: search.Point{X: stream.Below(m.Width), Y: stream.Below(m.Height)},
			To:   search.Point{X: stream.Below(m.Width), Y: stream.Below(m.Height)},
		}
		if q.Check(m) == nil {
			return q
		}
	}
}

func finish(t *testing.T, budget int) func(search.Search, error) search.Result {
	return func(s search.Search, err error) search.Result {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		for done := false; !done; {
			done = s.Step(budget)
		}
		return s.Result()
	}
}

// The tie rule is part of the link format, so the tuned queue must be indistinguishable
// from the plain one: same path, same counts, same trace, however it is sliced.
func TestLanesMatchTheTextbook(t *testing.T) {
	stream := random.Stream(1)
	for trial := range 120 {
		m, _ := Scatter(3+stream.Below(60), 3+stream.Below(60), uint64(trial), stream.Below(35))
		solver := NewSolver(m, allRules[trial%4])
		for _, h := range []Heuristic{Octile, Manhattan, Chebyshev, Zero} {
			if !fitsLanes(AStarOptions{Heuristic: h}, solver.rules) {
				continue
			}
			tuned := randomQuery(m, &stream)
			plain := tuned
			tuned.Trace, plain.Trace = &search.Trace{RecordLimit: 1 << 12}, &search.Trace{RecordLimit: 1 << 12}
			got := finish(t, 1+stream.Below(50))(solver.laneAStar(tuned, h))
			want := finish(t, 1<<30)(solver.textbookAStar(plain, AStarOptions{Heuristic: h}))
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(tuned.Trace, plain.Trace) {
				t.Fatalf("trial %d, heuristic %d: lanes gave %v, the heap %v", trial, h, got, want)
			}
		}
	}
}

func TestLanesGrowWithTheFrontier(t *testing.T) {
	m, _ := Scatter(900, 900, 5, 20)
	q := search.Query{From: search.Point{X: 450, Y: 451}, To: search.Point{X: 2, Y: 1}}
	m.carve(0, 0, 4, 4)
	m.carve(449, 449, 4, 4)
	solver := NewSolver(m, Rules{})
	got := finish(t, 1<<30)(solver.laneAStar(q, Zero))
	want := finish(t, 1<<30)(solver.textbookAStar(q, AStarOptions{Heuristic: Zero}))
	if solver.lanes.capacity == initialLaneCapacity || !reflect.DeepEqual(got, want) {
		t.Fatalf("with capacity %d, lanes expanded %d and the heap %d", solver.lanes.capacity, got.Expanded, want.Expanded)
	}
}

func TestLabelsSurviveRunningOutOfBases(t *testing.T) {
	m, _ := Maze(9, 9, 1, 1)
	solver, q := NewSolver(m, Rules{}), search.Query{To: search.Point{X: 8, Y: 8}}
	want := finish(t, 100)(solver.Dijkstra(q))
	for i := range 40000 {
		if got := finish(t, 100)(solver.Dijkstra(q)); got.Expanded != want.Expanded || len(got.Path) != len(want.Path) {
			t.Fatalf("query %d gave %v, not %v", i, got, want)
		}
	}
}

func TestSearchesDoNotAllocatePerExpansion(t *testing.T) {
	m, _ := Rooms(255, 255, 1, 7)
	solver, q := NewSolver(m, Rules{}), search.Query{To: search.Point{X: 254, Y: 254}}
	problem, err := solver.Problem(q, AStarOptions{})
	for name, start := range map[string]func() (search.Search, error){
		"bfs":           func() (search.Search, error) { return textbook.BFS(problem), err },
		"greedy":        func() (search.Search, error) { return textbook.Greedy(problem), err },
		"astar":         func() (search.Search, error) { return solver.AStar(q, AStarOptions{}) },
		"weighted":      func() (search.Search, error) { return solver.AStar(q, AStarOptions{Weight: 1.1}) },
		"bidirectional": func() (search.Search, error) { return textbook.Bidirectional(problem), err },
		"jps":           func() (search.Search, error) { return solver.JPS(q) },
		"theta":         func() (search.Search, error) { return solver.Theta(q) },
	} {
		if allocations := testing.AllocsPerRun(2, func() { finish(t, 1<<30)(start()) }); allocations > 8 {
			t.Errorf("%s allocates %v times in a query", name, allocations)
		}
	}
}
