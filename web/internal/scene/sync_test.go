package scene

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"switchback/core/search"
)

func framesToFinish(work func() (unfinished bool)) (frames int) {
	for work() {
		frames++
	}
	return frames + 1
}

func TestALongJumpIsSpreadOverFrames(t *testing.T) {
	sc := load(t, "world=grid&preset=empty&size=1024&alg=dijkstra,bfs")
	for _, position := range []float64{1, 0.1, 0.3} {
		sc.Timeline.Seek(position)
		sc.Sync() // and the user moves on before it arrives
		sc.Timeline.Seek(position + 0.2)
		if frames := framesToFinish(sc.Sync); frames < 2 {
			t.Errorf("the jump to %v took %d frame", position, frames)
		}
		for _, run := range sc.Runs {
			direct := newPlayer(run.Trace, run.Player.bounds)
			if direct.seek(sc.StepOf(run), math.MaxInt); !slices.Equal(run.Player.States, direct.States) {
				t.Errorf("%v differs at %v", run.Choice, position)
			}
		}
	}
}

func TestPointingIndexesALongSearchOverSeveralFrames(t *testing.T) {
	sc := load(t, "world=grid&preset=empty&size=400&alg=dijkstra,bfs")
	sc.Timeline.SeekStep(50)
	if framesToFinish(sc.Sync); sc.Index() || sc.Runs[0].teller != nil {
		t.Fatal("it was indexed before any number was wanted")
	}
	sc.Cursor = &search.Point{X: 1, Y: 1}
	frames := framesToFinish(sc.Index)
	for _, run := range sc.Runs {
		if frames < 4 || run.teller.Steps() != run.Expanded || !strings.Contains(sc.Describe(run, *sc.Cursor), "parent") {
			t.Errorf("after %d frames, %v has %d steps", frames, run.Choice, run.teller.Steps())
		}
	}
}

func TestManyGuardsMoveOverSeveralFrames(t *testing.T) {
	sc := load(t, "world=guards&preset=empty&size=64&guards=200&range=64&patrol=20&alg=astar")
	sc.Timeline.Seek(1)
	if !sc.Sync() || sc.Shown() != sc.World {
		t.Fatal("they all moved at once")
	}
	framesToFinish(sc.Sync)
	if want := sc.Scenario.WorldAt(sc.World, sc.Draw(sc.Runs[0])); sc.Shown() == sc.World || !reflect.DeepEqual(sc.Shown(), want) {
		t.Error("they are not where the search met them")
	}
}
