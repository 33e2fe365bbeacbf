package scenario

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"switchback/core/grid"
	"switchback/core/internal/oracle"
	"switchback/core/search"
)

func TestTheOctileFormulaIsTheOctileHeuristic(t *testing.T) {
	runs := mustRun(t, "preset=caves&size=200&alg=astar,astar:h=max(dx,dy) + (√2−1)×min(dx,dy)")
	if !reflect.DeepEqual(runs[0].Result, runs[1].Result) || !runs[1].Optimal {
		t.Errorf("%d and %d expansions; %+v", runs[0].Expanded, runs[1].Expanded, runs[1].Audit.Inconsistent)
	}
}

func TestFormulasTravelInLinks(t *testing.T) {
	const typed = "preset=empty&size=9&alg=jps,astar:reopen:h=MAX(dx,dy) + 0.5*min(dx,dy)"
	s := mustParse(t, typed)
	for _, link := range []string{s.Link(), "(see #" + typed + ").", string(s.File())} {
		if got := mustParse(t, link).Algorithms; len(got) != 2 || got[1].Formula != "max(dx,dy) + 0.5*min(dx,dy)" || !got[1].Reopen {
			t.Errorf("%s gave %+v", link, got)
		}
	}
	if _, err := Parse("preset=empty&alg=astar:h=2dx"); err == nil || !strings.Contains(err.Error(), "alg: astar's h: character 2") {
		t.Error(err)
	}
}

func TestAuditAgreesWithTrueDistances(t *testing.T) {
	formulas := map[grid.Formula]func(dx, dy, x float64) float64{
		"dx+dy":           func(dx, dy, _ float64) float64 { return dx + dy },
		"sqrt(dx^2+dy^2)": func(dx, dy, _ float64) float64 { return math.Hypot(dx, dy) },
		"x%2*dx":          func(dx, _, x float64) float64 { return math.Mod(x, 2) * dx },
		"1.3*dy-2":        func(_, dy, _ float64) float64 { return max(1.3*dy-2, 0) },
	}
	rapid.Check(t, func(t *rapid.T) {
		s, runner := randomScenario(t, Grid), &Runner{}
		s.MoreGoals = nil // costs_test.go checks several
		formula := rapid.SampledFrom([]grid.Formula{"dx+dy", "sqrt(dx^2+dy^2)", "x%2*dx", "1.3*dy-2"}).Draw(t, "h")
		s.Algorithms = []Choice{{Name: "astar", AStarOptions: grid.AStarOptions{Formula: formula}}}
		report, err := runner.Run(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		h := func(p search.Point) float64 {
			return formulas[formula](math.Abs(float64(p.X-s.To.X)), math.Abs(float64(p.Y-s.To.Y)), float64(p.X))
		}
		move := oracle.GridMoves(runner.solver.edited.Grid, s.Rules)
		truth := oracle.From(s.Width, s.Height, move, *s.To)
		for cell, got := range report.Runs[0].Audit.Flaws {
			p, want := search.Point{X: cell % s.Width, Y: cell / s.Width}, grid.Flaw(0)
			if h(p) > truth(p)+1e-5 {
				want = grid.Overestimates
			}
			for i := range 9 {
				if next := (search.Point{X: p.X + i%3 - 1, Y: p.Y + i/3 - 1}); !math.IsInf(truth(p), 1) && h(p) > move(p, next)+h(next)+1e-5 {
					want |= grid.Inconsistent
				}
			}
			if got != want {
				t.Fatalf("%s: at %v the flaws are %d, not %d", s.Link(), p, got, want)
			}
		}
	})
}
