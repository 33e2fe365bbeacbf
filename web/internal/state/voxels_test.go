package state_test

import (
	"slices"
	"strings"
	"testing"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/form"
	"switchback/web/internal/job"
	"switchback/web/internal/scene"
	"switchback/web/internal/state"
)

const smallVolume = "world=voxel&preset=debris&seed=2&size=24&alg=astar,octree"

func TestTheCutSliderHasANotchForNoCut(t *testing.T) {
	p := open(t, smallVolume)
	cut := p.Handled().StageControls()[0]
	if cut.Value != "24" || cut.Reading(24) != "none" || cut.Reading(0) != "z ≤ 0" {
		t.Fatalf("the slider is at %s, and its ends read %q and %q", cut.Value, cut.Reading(0), cut.Reading(24))
	}
	if cut.Set("7"); p.Busy() || p.Scene.Layer() != 7 {
		t.Fatalf("the cut is at %d, and a search is under way: %v", p.Scene.Layer(), p.Busy())
	}
	p.expectAddress("cut=7")
	if cut.Set("24"); strings.Contains(p.address(), "cut=") {
		t.Fatalf("the cut stays in %s", p.address())
	}
}

func TestTheBrushPaintsOnTheCuttingPlane(t *testing.T) {
	for _, view := range []string{"3d", "slice"} {
		p, voxel := open(t, smallVolume+"&cut=9&view="+view), search.Point{X: 12, Y: 11, Z: 9}
		for _, tool := range []scenario.Tool{scenario.Wall, scenario.Erase} {
			p.panel("brush").Controls[0].Set(string(tool))
			p.drag(p.Scene.Lenses()[0].Locate(p.Scene.World, voxel))
			if p.expectFreshResult(); p.Scene.World.Passable(voxel) != (tool == scenario.Erase) {
				t.Fatalf("in %s, %s did nothing at %v: %s", view, tool, voxel, p.address())
			}
		}
	}
}

func TestAGestureEndsWhenItsMapIsReplaced(t *testing.T) {
	for _, next := range []string{smallVolume, smallRace, "size=16"} {
		for tool, x := range map[scenario.Tool]int{"": 2, scenario.Wall: 10} { // on the start, or clear of it
			p := open(t, emptyGrid)
			p.Brush.Tool = tool
			p.Visit(next)
			p.pointer.Down(state.Press{Position: p.at(x, 7)})
			before := p.settle().address()
			for x := 100.0; x < 700; x += 20 {
				p.pointer.Move(0, scene.Vec{X: x, Y: 300})
			}
			if p.pointer.Up(0, true); p.settle().address() != before || p.Problem != "" {
				t.Fatalf("%s became %s; the problem is %q", before, p.address(), p.Problem)
			}
		}
	}
}

func TestSearchAgainLeavesAMapThatIsOnItsWay(t *testing.T) {
	p := open(t, emptyGrid)
	p.SetField("to", "3,2")
	p.Cancel()
	p.Visit(smallVolume)
	if p.Rerun(); p.settle().Scene.World.Voxels == nil {
		t.Fatalf("the old map is shown for %s", p.address())
	}
	p.expectFreshResult()
}

func TestMeasuresBelongToOneQuery(t *testing.T) {
	p := open(t, smallVolume)
	p.panel("difficulty").Measures[0].Start.Press()
	if volume := p.settle().panel("difficulty").Measures[0].Value; volume != "13,824" {
		t.Fatalf("the map has %q voxels", volume)
	}
	p.SetField("to", p.Scene.From.XYZ())
	if measures := p.settle().panel("difficulty").Measures; measures[0].Start.Press == nil {
		t.Fatalf("another query has the measures %v", measures)
	}
}

func TestAProblemSetIsSavedAndOffered(t *testing.T) {
	p := open(t, smallVolume)
	p.panel("problems").Controls[1].Set("5")
	p.Perform(job.MakeProblems)
	if p.Cancel(); len(p.settle().files) > 0 {
		t.Fatal("a cancelled set was saved")
	}
	p.expectFreshResult()
	p.pressAction(p.panel("problems").Actions, "Make a .3dscen")
	if queries := p.settle().Queries(); queries == nil || len(queries.List) != 5 || p.files[queries.Name] == "" {
		t.Fatalf("the queries are %v, and the problem is %q", queries, p.Problem)
	}
}

func TestAFlightEndsWithItsPath(t *testing.T) {
	for _, change := range [][2]string{{"view", "slice"}, {"seed", "3"}, {"alg", "jps"}} {
		p := open(t, smallVolume)
		p.pressAction(p.Handled().StageActions(), "Fly the path")
		if p.look(); !slices.ContainsFunc(p.Handled().StageActions(), func(a form.Action) bool { return a.Label == "Stop flying" }) {
			t.Fatal("the flight did not begin")
		}
		p.SetField(change[0], change[1])
		if p.settle().look(); p.Scene.Flying || p.Scene.Camera != (scene.Camera{}) {
			t.Fatalf("after a change of %s the camera is %v", change[0], p.Scene.Camera)
		}
	}
}
