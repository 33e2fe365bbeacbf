package scenario

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"switchback/core/search"
	"switchback/core/world"
)

// The faults of faults_test.go, among voxels.

// listed returns the start of a link that carries a voxel map, with semicolons for its line ends.
func listed(text string) string {
	return "world=voxel&data=" + mustPack([]byte(strings.ReplaceAll(text, ";", "\n")))
}

func forEveryVoxelAlgorithm(t *testing.T, test func(t *testing.T, algorithm Algorithm, alg string)) {
	for _, algorithm := range Algorithms(Voxel) {
		t.Run(algorithm.Name, func(t *testing.T) { test(t, algorithm, "&alg="+algorithm.Name) })
	}
}

func TestVoxelStartEqualsGoal(t *testing.T) {
	forEveryVoxelAlgorithm(t, func(t *testing.T, _ Algorithm, alg string) {
		run := mustRun(t, listed("voxel 40 20 9")+alg+"&from=33,4,7&to=33,4,7")[0]
		if !run.Found || run.Cost != 0 || run.Gap != 0 || !slices.Equal(run.Path, []search.Point{{X: 33, Y: 4, Z: 7}}) {
			t.Fatalf("got %+v", run)
		}
	})
}

func TestVoxelGoalWalledIn(t *testing.T) {
	link := listed("voxel 400 500 300") + "&edits=wall:1:30,10,5;erase:0:30,10,5"
	forEveryVoxelAlgorithm(t, func(t *testing.T, _ Algorithm, alg string) {
		for _, ends := range []string{"&from=0,0,0&to=30,10,5", "&from=30,10,5&to=0,0,0"} {
			if run := mustRun(t, link+alg+ends)[0]; run.Found || run.OutOfMemory || run.Expanded > 0 {
				t.Fatalf("got %+v", run)
			}
		}
	})
}

func TestBadVoxelEndpointsAreNamed(t *testing.T) {
	forEveryVoxelAlgorithm(t, func(t *testing.T, _ Algorithm, alg string) {
		for fields, want := range map[string]string{
			"&from=3,4,0&to=0,0,0":  "the start 3,4,0 is in a solid voxel",
			"&from=0,0,0&to=3,4,0":  "the goal 3,4,0 is in a solid voxel",
			"&from=0,0,-1&to=0,0,0": "the start 0,0,-1 is outside the map, which runs from 0,0,0 to 39,19,8",
			"&from=0,0,0&to=0,8,19": "the goal 0,8,19 is outside the map, which runs from 0,0,0 to 39,19,8",
		} {
			_, err := Run(t.Context(), mustParse(t, listed("voxel 40 20 9;3 4 0")+alg+fields))
			if fault, ok := errors.AsType[*search.EndpointError](err); !ok || fault.Error() != want {
				t.Fatalf("got %v, not %q", err, want)
			}
		}
	})
}

func TestThinVolumesAreNotTransposed(t *testing.T) {
	forEveryVoxelAlgorithm(t, func(t *testing.T, _ Algorithm, alg string) {
		for size, goal := range map[string]search.Point{"1 1 1": {}, "9 1 1": {X: 8}, "1 9 1": {Y: 8}, "1 1 9": {Z: 8}} {
			run := mustRun(t, listed("voxel "+size)+alg+"&from=0,0,0&to="+goal.XYZ())[0]
			if run.Path[len(run.Path)-1] != goal || run.Cost != float64(goal.X+goal.Y+goal.Z) {
				t.Errorf("on %s: got %v", size, run.Path)
			}
		}
	})
}

func TestOnlyAnyAnglePathsBeatTheVoxelHeuristic(t *testing.T) {
	forEveryVoxelAlgorithm(t, func(t *testing.T, algorithm Algorithm, alg string) {
		run, want := mustRun(t, listed("voxel 13 5 4")+alg+"&from=0,0,0&to=12,4,3")[0], 3*math.Sqrt(3)+math.Sqrt2+8
		promisesNothing := !algorithm.AnyAngle && (algorithm.Optimal == nil || !algorithm.Optimal(run.Choice, &world.Setup{}))
		if promisesNothing {
			if run.Optimal || run.Found && run.Cost < want-1e-9 {
				t.Errorf("got %+v", run)
			}
			return
		}
		if algorithm.AnyAngle {
			want = 13
		}
		if math.Abs(run.Cost-want) > 1e-9 || (run.Gap < 0) != algorithm.AnyAngle || run.Optimal == algorithm.AnyAngle {
			t.Errorf("got %+v", run)
		}
	})
}

func TestPathsDoNotGrazeAVoxel(t *testing.T) {
	forEveryVoxelAlgorithm(t, func(t *testing.T, _ Algorithm, alg string) {
		if mustRun(t, listed("voxel 2 2 1;1 0 0;0 1 0")+alg+"&from=0,0,0&to=1,1,0")[0].Found {
			t.Error("the path slips between two edges")
		}
		if run := mustRun(t, listed("voxel 2 2 2;1 1 0")+alg+"&from=0,0,0&to=1,1,1")[0]; run.Cost < 1+math.Sqrt2-1e-9 {
			t.Errorf("the path touches a corner: %v", run.Path)
		}
	})
}

func TestFastStrokePaintsEveryVoxelOnTheWay(t *testing.T) {
	for _, stroke := range []string{"0,0,0:39,29,19", "0,0,0:39,3,11:5,29,0:39,29,19"} {
		if !mustRun(t, listed("rev_voxel 40 30 20")+"&from=0,0,0&to=39,29,19&edits=erase:0:"+stroke)[0].Found {
			t.Errorf("the tunnel %s has a gap", stroke)
		}
	}
}

func TestEveryLongVoxelTaskCanBeCancelled(t *testing.T) {
	const link = "preset=sandstone&size=64&alg=dijkstra"
	run := func(ctx context.Context, r *Runner, s Scenario) error { _, err := r.Run(ctx, s); return err }
	want := mustRun(t, link)[0]
	for task, do := range map[string]func(context.Context, *Runner, Scenario) error{
		"Generating the map": run, "Finding what is connected": run, "Searching with Dijkstra": run,
		"Making problems": func(ctx context.Context, r *Runner, s Scenario) error {
			_, err := r.Problems(ctx, s, ProblemSet{Method: "representative", Count: 10})
			return err
		},
		"Searching both ways with A*": func(ctx context.Context, r *Runner, s Scenario) error {
			s.To = &want.Path[len(want.Path)-1]
			_, err := r.Measure(ctx, s, "")
			return err
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		runner := &Runner{Progress: func(p Progress) {
			if p.Task == task {
				cancel()
			}
		}}
		if err := do(ctx, runner, mustParse(t, link)); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling %q gave %v", task, err)
		}
		cancel()
		if got, err := runner.Run(t.Context(), mustParse(t, link)); err != nil || !slices.Equal(got.Runs[0].Path, want.Path) {
			t.Errorf("after cancelling %q: %v", task, err)
		}
	}
}
