package search_test

import (
	"reflect"
	"testing"

	"switchback/core/grid"
	"switchback/core/search"
	"switchback/core/voxel"
)

// treeSearch never finds its goal before goalAt expansions, and keeps three nodes for each.
type treeSearch struct {
	expanded, goalAt, nodeBytes int
}

func (s *treeSearch) Step(count int) bool {
	s.expanded = min(s.expanded+count, s.goalAt)
	return s.expanded == s.goalAt
}

func (s *treeSearch) Result() search.Result {
	return search.Result{Found: s.expanded == s.goalAt, Expanded: s.expanded, Generated: 3 * s.expanded}
}

func (s *treeSearch) Bytes() int { return 3 * s.expanded * s.nodeBytes }

func TestASearchStopsExactlyAtItsExpansions(t *testing.T) {
	const budget = search.BaseExpansions
	for goalAt, want := range map[int]search.Result{
		budget:     {Found: true, Expanded: budget, Generated: 3 * budget},
		budget + 1: {OutOfWork: true, Expanded: budget, Generated: 3 * budget},
	} {
		got, err := search.Finish(&treeSearch{goalAt: goalAt}, nil)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("with the goal at %d: %+v, %v", goalAt, got, err)
		}
	}
}

func TestAGrowingSearchStopsAtItsMemory(t *testing.T) {
	s := &treeSearch{goalAt: 1 << 40, nodeBytes: 32}
	got, err := search.Finish(s, nil)
	if err != nil || !got.OutOfMemory || got.OutOfWork || got.Found {
		t.Errorf("got %+v, %v", got, err)
	}
	if s.Bytes() <= search.MaxBytes || s.Bytes() > search.MaxBytes+1<<20 {
		t.Errorf("it stopped at %d bytes", s.Bytes())
	}
}

func TestExpandingEachNodeOnceIsWithinTheBudget(t *testing.T) {
	if 2*grid.MaxSide*grid.MaxSide >= search.BaseExpansions {
		t.Error("a two-way search of the largest grid can reach the budget")
	}
	m, err := grid.New(300, 200)
	if err != nil {
		t.Fatal(err)
	}
	flat, err := grid.NewSolver(m, grid.Rules{}).AStar(search.Query{}, grid.AStarOptions{Reopen: true, Weight: 2})
	if err != nil {
		t.Fatal(err)
	}
	if got := search.StandardBudget(flat).Expansions; got != search.BaseExpansions+search.ExpansionsPerNode*300*200 {
		t.Errorf("a grid's budget is %d", got)
	}
	builder, err := voxel.NewBuilder(64, 32, 16, false)
	if err != nil {
		t.Fatal(err)
	}
	volume, err := builder.Map()
	if err != nil {
		t.Fatal(err)
	}
	solid, err := voxel.NewSolver(volume).Dijkstra(search.Query{})
	if err != nil {
		t.Fatal(err)
	}
	if got := search.StandardBudget(solid).Expansions; got != search.BaseExpansions+search.ExpansionsPerNode*64*32*16 {
		t.Errorf("a volume's budget is %d", got)
	}
}
