package bundle

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"switchback/core/scenario"
)

// lesson checks a caption against what its link shows.
type lesson struct {
	*testing.T
	scenario scenario.Scenario
	runs     []scenario.Outcome
}

// says requires the caption to quote a measured figure, so that neither can drift.
func (l lesson) says(format string, figures ...any) {
	l.Helper()
	if text := fmt.Sprintf(format, figures...); !strings.Contains(strings.ReplaceAll(l.scenario.View.Caption, ",", ""), text) {
		l.Errorf("the caption does not say %q", text)
	}
}

func (l lesson) holds(claim string, so bool) {
	l.Helper()
	if !so {
		l.Errorf("it is not so that %s", claim)
	}
}

func (l lesson) percent(run int) int { return int(math.Round(100 * l.runs[run].Gap)) }

func (l lesson) with(fields ...string) []scenario.Outcome {
	s := l.scenario
	for pair := range slices.Chunk(fields, 2) {
		if err := s.Set(pair[0], pair[1]); err != nil {
			l.Fatal(err)
		}
	}
	report, err := scenario.Run(l.Context(), s)
	if err != nil {
		l.Fatal(err)
	}
	return report.Runs
}

var checks = map[string]func(l lesson){
	"Fewest moves, or least cost": func(l lesson) {
		l.says("%d%% dearer", l.percent(0))
		l.holds("breadth-first makes no more moves", len(l.runs[0].Path) <= len(l.runs[1].Path))
		l.holds("they agree with 4 neighbours", l.with("moves", "4")[0].Optimal)
	},
	"Be the algorithm": func(l lesson) {
		l.holds("there are ten steps to predict", l.scenario.View.Exercise && l.runs[0].Choice.Name == "astar" && l.runs[0].Expanded > 11)
	},
	"What a heuristic saves": func(l lesson) {
		l.says("expands %d cells; A* leans towards the goal and expands %d.", l.runs[0].Expanded, l.runs[1].Expanded)
		l.holds("both are optimal", l.runs[0].Optimal && l.runs[1].Optimal)
	},
	"Greed": func(l lesson) {
		l.says("%d%% dearer", l.percent(0))
		l.holds("it expands fewer", l.runs[0].Expanded < l.runs[1].Expanded)
		for i, run := range l.runs {
			inTrap := false
			for _, p := range run.Path {
				inTrap = inTrap || p.X > 13 && p.X < 26 && p.Y > 6 && p.Y < 23
			}
			l.holds("only greedy's path enters the trap", inTrap == (i == 0))
		}
	},
	"Ties": func(l lesson) {
		l.says("expands %d cells; taking the one nearest the goal %d.", l.runs[0].Expanded, l.runs[1].Expanded)
	},
	"An inadmissible heuristic": func(l lesson) {
		l.says("%d%% dearer", l.percent(0))
		l.holds("it overestimates", l.runs[0].Audit.Overestimated > 0)
		l.holds("0.414 does not", l.with("alg", "astar:h=max(dx,dy)+0.414*min(dx,dy)")[0].Audit.Overestimated == 0)
	},
	"An inconsistent heuristic": func(l lesson) {
		l.says("%d%% dearer", l.percent(0))
		l.says("%d expansions against %d.", l.runs[1].Expanded, l.runs[0].Expanded)
		l.holds("it is admissible and inconsistent", l.runs[0].Audit.Overestimated == 0 && l.runs[0].Audit.Inconsistent > 0 && l.runs[1].Optimal)
	},
	"Cost for speed": func(l lesson) {
		l.says("from %d to %d for a path under %.0f%% dearer", l.runs[0].Expanded, l.runs[1].Expanded, math.Ceil(100*l.runs[1].Gap))
		l.says("fall to %d and the path is %d%% dearer", l.runs[2].Expanded, l.percent(2))
	},
	"Jump points": func(l lesson) {
		l.says("%d expansions not %d.", l.runs[1].Expanded, l.runs[0].Expanded)
		l.holds("the costs are the same", l.runs[0].Cost == l.runs[1].Cost)
	},
	"Shortest or quickest": func(l lesson) {
		l.says("arrives last %d%% behind", l.percent(0))
		l.says("is %d%% behind.", l.percent(1))
		l.holds("A*'s route is shortest", l.runs[0].Length < min(l.runs[1].Length, l.runs[2].Length))
	},
	"Guards": func(l lesson) {
		l.says("%d expansions not %d.", l.runs[1].Expanded, l.runs[0].Expanded)
		l.holds("the costs are the same", math.Abs(l.runs[0].Cost-l.runs[1].Cost) < 1e-9)
	},
	"Directional bias": func(l lesson) {
		out := l.with("from", l.scenario.Get("to"), "to", l.scenario.Get("from"))[0]
		l.says("%.0f times as many", float64(l.runs[0].Expanded)/float64(out.Expanded))
		l.holds("the costs are the same", out.Cost == l.runs[0].Cost)
	},
	"Planning or reacting": func(l lesson) {
		l.says("all %d obstacles", len(l.runs[0].Lap.Collisions))
		l.holds("the others miss them", len(l.runs[1].Lap.Collisions)+len(l.runs[2].Lap.Collisions) == 0)
		l.holds("hybrid wins and feelers is last", l.runs[2].Cost < l.runs[0].Cost && l.runs[0].Cost < l.runs[1].Cost)
	},
}

func TestEachLessonShowsWhatItsCaptionSays(t *testing.T) {
	section, err := readLessons("../../../../static/lessons.json")
	if err != nil || len(section.Entries) != len(checks) {
		t.Fatalf("%d lessons have %d checks (%v)", len(section.Entries), len(checks), err)
	}
	for _, entry := range section.Entries {
		t.Run(entry.Title, func(t *testing.T) {
			s, err := scenario.Parse(entry.Link)
			if err != nil || !strings.HasSuffix(s.View.Caption, ".") || !strings.Contains(s.View.Question, "?") {
				t.Fatalf("the link lost its caption or its question (%v)", err)
			}
			l := lesson{T: t, scenario: s}
			l.runs = l.with()
			checks[entry.Title](l)
		})
	}
}
