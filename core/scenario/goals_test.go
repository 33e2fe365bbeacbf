package scenario

import (
	"strings"
	"testing"

	"switchback/core/search"
)

func TestASearchEndsAtTheCheapestGoalNotTheNearest(t *testing.T) {
	// The goal at 6,0 is near the start, but behind a wall.
	const link = "preset=empty&size=12&from=4,0&to=6,0;0,6&edits=wall:0:5,0:5,10"
	for _, fields := range []string{"world=grid&alg=dijkstra,astar,jps,jps-plus", "world=guards&alg=astar,jpsw,bidirectional,ida"} {
		for _, run := range mustRun(t, link+"&"+fields) {
			if !run.Optimal || run.Path[len(run.Path)-1] != (search.Point{Y: 6}) {
				t.Errorf("%s: %v took %v", fields, run.Choice, run.Path)
			}
		}
	}
}

func TestGoalsInALink(t *testing.T) {
	s := mustParse(t, "world=grid&preset=empty&size=8&from=0,0&to=1,1; 2,2;1,1;3,3")
	if !strings.Contains(s.Link(), "&to=1,1;2,2;3,3&") {
		t.Errorf("the link is %s", s.Link())
	}
	for goals, want := range map[string]string{
		"1,1;9,9":                          "the goal 9,9 is outside the map",
		"1,1;4,4&edits=wall:0:4,4":         "the goal 4,4 is on a blocked cell",
		"1,1;;2,2":                         "is not a point",
		strings.Repeat("1,1;", 64) + "2,2": "the limit of 64 goals",
	} {
		s, err := Parse("world=grid&preset=empty&size=8&to=" + goals)
		if err == nil {
			_, err = Run(t.Context(), s)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("to=%s gave %v", goals, err)
		}
	}
}

func TestBetweenHasOnlyItsOwnGoal(t *testing.T) {
	var runner Runner
	_, err := runner.Run(t.Context(), mustParse(t, "world=grid&preset=empty&size=8&from=0,0&to=7,7;2,0&alg=jps,jpsw"))
	if err != nil {
		t.Fatal(err)
	}
	runs, err := runner.Between(t.Context(), search.Point{}, search.Point{X: 5})
	if err != nil || runs[0].Cost != 5 || runs[1].Cost != 5 {
		t.Errorf("got %v, %v", runs, err)
	}
}
