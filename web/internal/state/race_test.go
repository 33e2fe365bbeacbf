package state_test

import (
	"math"
	"strings"
	"testing"

	"switchback/core/search"
	"switchback/core/world/raceworld"
	"switchback/web/internal/panels"
	"switchback/web/internal/scene"
)

const smallRace = "world=race&preset=circuit&seed=1&alg=feelers"

var crossedRace = "world=race&alg=feelers&curve=" + raceworld.FormatCurve(loop(2))

// loop is an oval if it goes up and down once, and a figure of eight if twice.
func loop(waves float64) (curve []search.Point) {
	for angle := 0.0; angle < 2*math.Pi; angle += math.Pi / 24 {
		curve = append(curve, search.Point{X: 640 + int(450*math.Cos(angle)), Y: 390 + int(250*math.Sin(waves*angle))})
	}
	return curve
}

// clickRoad clicks where the first car is at a frame.
func (p *page) clickRoad(frame float64) {
	at, _ := p.Scene.Runs[0].PoseAt(frame)
	p.drag(p.at(int(at.X), int(at.Y)))
}

func (p *page) drawCurve(curve []search.Point) {
	var positions []scene.Vec
	for _, at := range curve {
		positions = append(positions, p.Scene.SheetLens().Project(scene.Vec{X: float64(at.X), Y: float64(at.Y)}, 0))
	}
	p.drag(positions...)
}

func TestAnObstacleAppearsAtTheMomentShown(t *testing.T) {
	p := open(t, smallRace)
	p.Scene.Timeline.SeekMove(100)
	p.clickRoad(300)
	if p.expectFreshResult(); len(p.Current.Edits) != 1 || p.Current.Edits[0].Amount != 100 || p.Scene.Frame() != 100 {
		t.Fatalf("the race is at frame %v of %s", p.Scene.Frame(), p.address())
	}
	at := p.Current.Edits[0].Points[0]
	if p.drag(p.at(at.X, at.Y)); len(p.settle().Current.Edits) != 0 {
		t.Fatalf("a second click left %s", p.address())
	}
}

func TestAnObstacleThatWasGivenUpLeavesNoMoment(t *testing.T) {
	p := open(t, smallRace)
	p.Scene.Timeline.SeekMove(100)
	p.clickRoad(300)
	p.Undo()
	p.settle().Scene.Timeline.SeekMove(200)
	if p.clickRoad(300); p.settle().Current.Edits[0].Amount != 200 {
		t.Fatalf("an obstacle dropped at frame 200 gave %s", p.address())
	}
}

func TestADrawnLoopIsRacedUnlessItCrossesItself(t *testing.T) {
	p := open(t, smallRace)
	p.panel("brush").Controls[0].Set("draw")
	if p.expectRefusal("cross", func() { p.drawCurve(loop(2)) }); p.Scene.Sheet.Fault == nil {
		t.Fatal("the crossing is not shown")
	}
	if p.Scene.Cursor != nil {
		t.Fatalf("the hidden track is reported: %s", panels.CellReport(p.Session))
	}
	p.drawCurve(loop(1))
	if p.expectAddress("curve="); p.Scene.Sheet != nil || p.Brush.Tool != "" || !p.Scene.Runs[0].Lap.Finished {
		t.Fatalf("the sheet is %v, the tool %q and the table %v", p.Scene.Sheet, p.Brush.Tool, p.Shown().Rows())
	}
}

func TestALoopCanBeDrawnByKeyboard(t *testing.T) {
	p := open(t, smallRace)
	p.panel("brush").Controls[0].Set("draw")
	corners := func(moves ...[2]int) {
		for _, move := range moves {
			p.MoveCursor(move[0], move[1], 0)
			p.Dab()
		}
	}
	p.expectRefusal("cross", func() { corners([2]int{}, [2]int{30, 20}, [2]int{0, -20}, [2]int{-30, 20}, [2]int{}) })
	corners([2]int{}, [2]int{}, [2]int{99, 0}, [2]int{0, 20}, [2]int{-5, -5})
	p.Handled().TakeBack()
	corners([2]int{-47, 5}, [2]int{0, -20})
	if p.expectAddress("curve=200,200:1240,200:1240,600:200,600:200,200"); !p.Scene.Runs[0].Lap.Finished {
		t.Fatalf("the table is %v", p.Shown().Rows())
	}
}

func TestDrivingOutlastsAnObstacleButNotAnotherTrack(t *testing.T) {
	p := open(t, smallRace)
	if p.Shown().Steer("arrowup", true) {
		t.Fatal("a key was taken without a car")
	}
	p.pressAction(p.Handled().StageActions(), "Drive a car")
	p.Shown().Steer("arrowup", true)
	p.Scene.Advance(3.5)
	p.clickRoad(90)
	if rows := p.settle().Shown().Rows(); !p.Scene.Driving() || !p.Scene.Timeline.Playing || len(p.Current.Edits) != 1 || rows[1].Title != "You" {
		t.Fatalf("the table is %v at %s", rows, p.address())
	}
	p.SetField("seed", "2")
	if p.expectFreshResult(); p.Scene.Person != nil || p.Scene.Camera != (scene.Camera{}) || strings.Contains(p.address(), "edits") {
		t.Fatalf("the car is %v and the camera %v at %s", p.Scene.Person, p.Scene.Camera, p.address())
	}
}

func TestTakingUpThePenEndsADrive(t *testing.T) {
	p := open(t, smallRace)
	p.pressAction(p.Handled().StageActions(), "Drive a car")
	if p.panel("brush").Controls[0].Set("draw"); p.Scene.Driving() {
		t.Fatal("the car goes on behind the sheet")
	}
}
