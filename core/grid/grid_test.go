package grid

import (
	"fmt"
	"slices"
	"testing"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

func TestOctileIsTheTrueCostOnAnEmptyMap(t *testing.T) {
	m, _ := New(23, 11)
	solver := NewSolver(m, Rules{})
	for cell := range m.Tiles {
		goal := solver.layout.Point(cell)
		result := finish(t, 1000)(solver.Dijkstra(search.Query{To: goal}))
		var cost int64
		for i, p := range result.Path[1:] {
			cost += moveCost[plane.Toward(p.X-result.Path[i].X, p.Y-result.Path[i].Y)]
		}
		if h := Octile.estimate(search.Point{}, goal); h != cost {
			t.Fatalf("to %v, h is %d and the cost %d", goal, h, cost)
		}
		if guided := finish(t, 1000)(solver.AStar(search.Query{To: goal}, AStarOptions{})); guided.Expanded != len(guided.Path) {
			t.Fatalf("to %v, A* expanded %d cells for a path of %d", goal, guided.Expanded, len(guided.Path))
		}
	}
}

func TestTieRulesOrderThePlateau(t *testing.T) {
	m, _ := New(30, 12)
	solver, q := NewSolver(m, Rules{}), search.Query{To: search.Point{X: 29, Y: 11}}
	const path, plateau = 30, 19 * 12 // every cell of the parallelogram has the same f
	for tie, want := range map[Tie]int{Newest: path, Nearest: path, Oldest: plateau, Farthest: plateau} {
		if got := finish(t, 1000)(solver.AStar(q, AStarOptions{Tie: tie})).Expanded; got != want {
			t.Errorf("tie rule %d expands %d cells, not %d", tie, got, want)
		}
	}
}

func TestGeneratedMapsAreConnectedAtAnySize(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 9}, {9, 1}, {16, 16}, {17, 33}, {50, 21}, {97, 64}} {
		for seed := range uint64(6) {
			maze, _ := Maze(size[0], size[1], seed, 1+int(seed))
			rooms, _ := Rooms(size[0], size[1], seed, 2+3*int(seed))
			caves, _ := Caves(size[0], size[1], seed)
			for name, m := range map[string]*Map{"maze": maze, "rooms": rooms, "caves": caves} {
				for cell, inside := range plane.LargestRegion(m) {
					if !inside && m.Tiles[cell] != Wall {
						t.Fatalf("%s %v, seed %d: cell %d is cut off", name, size, seed, cell)
					}
				}
			}
		}
	}
}

func TestNarrowMazeHasNoLoop(t *testing.T) {
	m, _ := Maze(41, 31, 3, 1)
	solver, cells, moves := NewSolver(m, Rules{}), 0, 0
	for cell, tile := range m.Tiles {
		if tile == Ground {
			cells++
			for range solver.neighbours(cell) {
				moves++
			}
		}
	}
	if moves/2 != cells-1 {
		t.Fatalf("%d cells are joined by %d edges", cells, moves/2)
	}
}

func TestTraceIsBounded(t *testing.T) {
	m, _ := New(100, 100)
	q := search.Query{To: search.Point{X: 99, Y: 99}}
	want := finish(t, 500)(NewSolver(m, Rules{}).Dijkstra(q))
	q.Trace = &search.Trace{Limit: 3000}
	got := finish(t, 500)(NewSolver(m, Rules{}).Dijkstra(q))
	if !q.Trace.Truncated || cap(q.Trace.Events) != 3000 || got.Expanded != want.Expanded || !slices.Equal(got.Path, want.Path) {
		t.Fatalf("the trace holds %d events, and the search expanded %d, not %d", cap(q.Trace.Events), got.Expanded, want.Expanded)
	}
}

func ExampleSolver_JPS() {
	m := &Map{Width: 4, Height: 3, Tiles: []byte("" +
		".@.." +
		".@.." +
		"....")}
	jps, err := NewSolver(m, Rules{}).JPS(search.Query{To: search.Point{X: 3, Y: 0}})
	if err != nil {
		panic(err)
	}
	result, _ := search.Finish(jps, nil)
	fmt.Println(result.Path)
	// Output: [0,0 0,1 0,2 1,2 2,2 3,1 3,0]
}
