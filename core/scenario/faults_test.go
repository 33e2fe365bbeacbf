package scenario

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"switchback/core/internal/linktext"
	"switchback/core/search"
)

// The faults that users report in other pathfinders. Those that random maps bring out
// (illegal moves, clipped corners, odd shapes, each diagonal rule) are in conformance_test.go.
// Points among voxels are written differently, so that world's are in voxelfaults_test.go.

func forEveryChoice(t *testing.T, test func(t *testing.T, link string)) {
	for _, kind := range []Kind{Grid, Guards, Terrain} {
		for _, algorithm := range Algorithms(kind) {
			for _, choice := range variants(kind, algorithm) {
				t.Run(fmt.Sprint(kind, "/", choice), func(t *testing.T) {
					preset := map[Kind]string{Grid: "empty", Guards: "empty&guards=30", Terrain: "hills"}[kind]
					test(t, fmt.Sprintf("world=%s&preset=%s&size=40x20&alg=%v", kind, preset, linktext.Escape(choice.String())))
				})
			}
		}
	}
}

func TestStartEqualsGoal(t *testing.T) {
	forEveryChoice(t, func(t *testing.T, link string) {
		run := mustRun(t, link+"&from=33,4&to=33,4")[0]
		if !run.Found || run.Cost != 0 || run.Gap != 0 || !slices.Equal(run.Path, []search.Point{{X: 33, Y: 4}}) {
			t.Fatalf("got %+v", run)
		}
	})
}

func TestGoalWalledIn(t *testing.T) {
	forEveryChoice(t, func(t *testing.T, link string) {
		if run := mustRun(t, link+"&from=0,0&to=30,10&edits=wall:1:30,10;erase:0:30,10")[0]; run.Found || run.Expanded > 40*20*4 {
			t.Fatalf("got %+v", run)
		}
	})
}

func TestBadEndpointsAreNamed(t *testing.T) {
	forEveryChoice(t, func(t *testing.T, link string) {
		for fields, want := range map[string]string{
			"&from=3,4&to=0,0&edits=wall:0:3,4": "the start 3,4 is on a blocked cell",
			"&from=0,0&to=3,4&edits=wall:0:3,4": "the goal 3,4 is on a blocked cell",
			"&from=-1,0&to=0,0":                 "the start -1,0 is outside the map, which runs from 0,0 to 39,19",
			"&from=0,0&to=19,39":                "the goal 19,39 is outside the map, which runs from 0,0 to 39,19",
		} {
			_, err := Run(t.Context(), mustParse(t, link+fields))
			if fault, ok := errors.AsType[*search.EndpointError](err); !ok || fault.Error() != want {
				t.Fatalf("got %v, not %q", err, want)
			}
		}
	})
}

func TestThinMapsAreNotTransposed(t *testing.T) {
	for _, algorithm := range Algorithms(Grid) {
		for size, goal := range map[string]search.Point{"1": {}, "9x1": {X: 8}, "1x9": {Y: 8}} {
			run := mustRun(t, "world=grid&preset=empty&alg="+algorithm.Name+"&size="+size)[0]
			if run.Path[len(run.Path)-1] != goal || run.Cost != float64(goal.X+goal.Y) {
				t.Errorf("%s on %s: got %v", algorithm.Name, size, run.Path)
			}
		}
	}
}

func TestBidirectionalLooksPastItsFirstMeeting(t *testing.T) {
	dearerMeetings := 0
	for seed := range 150 {
		s := mustParse(t, fmt.Sprintf("world=grid&preset=random&size=12&seed=%d&alg=bidirectional:heuristic=zero,dijkstra", seed))
		report, err := (&Runner{Watch: true}).Run(t.Context(), s)
		if err != nil || report.Runs[0].Cost != report.Runs[1].Cost {
			t.Fatalf("seed %d: %v, %v", seed, report, err)
		}
		// The first cell that both sides open is where they meet.
		opened := map[int]bool{}
		for _, event := range report.Runs[0].Trace.Events {
			if event.Kind() == search.Opened && opened[event.Cell()] {
				if !slices.Contains(report.Runs[0].Path, search.Point{X: event.Cell() % 12, Y: event.Cell() / 12}) {
					dearerMeetings++
				}
				break
			}
			opened[event.Cell()] = true
		}
	}
	if dearerMeetings == 0 {
		t.Fatal("no map made the frontiers meet off the best path")
	}
}

func TestFastDetourRoundASlowPatch(t *testing.T) {
	const link = "size=32&from=2,16&to=29,16&alg=astar,dijkstra-time,timestar-exact&edits=lower@15:32:16,16;speed@3:32:16,16;speed@0.5:6:16,16"
	runs := mustRun(t, link)
	if runs[0].Length != 27 || runs[0].Gap < 1 {
		t.Errorf("A* should go straight through: %+v", runs[0])
	}
	for _, run := range runs[1:] {
		if math.Abs(run.Cost-run.Length/3) > 1e-6 || !run.Optimal {
			t.Errorf("%v should keep to the fast ground: %v", run.Choice, run.Path)
		}
	}
}

func TestManhattanWithDiagonalsIsLabelled(t *testing.T) {
	const link = "world=grid&preset=random&size=64&alg=astar:heuristic=manhattan"
	if run := mustRun(t, link)[0]; run.Optimal || run.Caveat != "inadmissible heuristic" || run.Gap <= 0 {
		t.Errorf("with diagonals: optimal %v, caveat %q, gap %v", run.Optimal, run.Caveat, run.Gap)
	}
	if run := mustRun(t, link+"&moves=4")[0]; !run.Optimal || run.Caveat != "" {
		t.Errorf("without: optimal %v, caveat %q", run.Optimal, run.Caveat)
	}
}

func TestInconsistentHeuristicNeedsReopening(t *testing.T) {
	worse := 0
	for seed := range 30 {
		runs := mustRun(t, fmt.Sprintf("world=grid&preset=random&size=40&seed=%d&alg=dijkstra,astar:heuristic=patchy:reopen,astar:heuristic=patchy", seed))
		if !runs[1].Optimal || runs[1].Cost != runs[0].Cost || runs[2].Optimal || runs[2].Caveat != "inconsistent heuristic" {
			t.Fatalf("seed %d: %+v", seed, runs)
		}
		if runs[2].Gap > 0 {
			worse++
		}
	}
	if worse == 0 {
		t.Fatal("the heuristic never misled a search without reopening")
	}
}

func TestFractionalWeightIsKept(t *testing.T) {
	runs := mustRun(t, "world=grid&preset=rooms&alg=astar,astar:weight=1.5,astar:weight=2")
	if runs[1].Expanded >= runs[0].Expanded || runs[1].Expanded == runs[2].Expanded || runs[1].Optimal {
		t.Fatalf("weights 1, 1.5 and 2 expand %d, %d and %d", runs[0].Expanded, runs[1].Expanded, runs[2].Expanded)
	}
}

func TestAnyAnglePathsHaveANegativeGap(t *testing.T) {
	for _, run := range mustRun(t, "world=grid&preset=empty&size=13x6&alg=theta,jps:smooth") {
		if run.Cost != 13 || len(run.Path) != 2 || run.Gap >= 0 || run.Optimal {
			t.Errorf("%v: %+v", run.Choice, run)
		}
	}
}

func TestPathsDoNotSlipBetweenCorners(t *testing.T) {
	link := drawn(".@", "@.") + "&from=0,0&to=1,1&alg=astar,jps,theta,bfs:smooth&corners="
	for corners, want := range map[string]bool{"avoid": false, "cut": false, "squeeze": true} {
		for _, run := range mustRun(t, link+corners) {
			if run.Found != want {
				t.Errorf("%v with corners=%s: found %v", run.Choice, corners, run.Found)
			}
		}
	}
}

func TestEveryLongTaskCanBeCancelled(t *testing.T) {
	s := mustParse(t, "size=256&alg=timestar-exact,dijkstra-time")
	want, runner := mustRun(t, s.Link()), &Runner{}
	for _, task := range []string{"Generating", "Preparing", "Searching with Dijkstra"} {
		ctx, cancel := context.WithCancel(t.Context())
		runner.Progress = func(p Progress) {
			if strings.HasPrefix(p.Task, task) {
				cancel()
			}
		}
		if _, err := runner.Run(ctx, s); !errors.Is(err, context.Canceled) {
			t.Fatalf("cancelling %q gave %v", task, err)
		}
		cancel()
	}
	runner.Progress = nil
	if got, err := runner.Run(t.Context(), s); err != nil || got.Runs[0].Expanded != want[0].Expanded {
		t.Fatalf("after cancelling: %v", err)
	}
}

func TestFastStrokePaintsEveryCellOnTheWay(t *testing.T) {
	for _, stroke := range []string{"0,0:39,29", "39,3:0,11", "0,29:17,2:39,20", "0,15:39,15"} {
		if mustRun(t, "world=grid&preset=empty&size=40x30&corners=squeeze&from=20,0&to=20,29&edits=wall:0:"+stroke)[0].Found {
			t.Errorf("a path leaks through the stroke %s", stroke)
		}
	}
}
