package textbook

import (
	"strings"
	"testing"
)

func TestABeamKeepsTheBestOfEachLevel(t *testing.T) {
	for width, want := range map[int]struct{ path, order string }{
		1: {cheapest, cheapest},
		2: {shortest, "Arad Sibiu Timisoara Rimnicu Fagaras Pitesti Bucharest"},
	} {
		g := romania()
		result := finish(t, Beam(g, width))
		if g.named(result.Path) != want.path || g.order() != want.order {
			t.Errorf("a width of %d took %s, after expanding %s", width, g.named(result.Path), g.order())
		}
	}
}

func TestOnlyABeamThatDroppedNothingProvesThatThereIsNoPath(t *testing.T) {
	g := romania()
	g.goal = len(g.names) - 1 // the island
	narrow, wide := finish(t, Beam(g, 1)), finish(t, Beam(g, 100))
	if !narrow.CutOff || !strings.Contains(narrow.Reason, "width of 1") || wide.Found || wide.Stopped() {
		t.Errorf("narrow %+v, wide %+v", narrow, wide)
	}
}
