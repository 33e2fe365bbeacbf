package scene

import (
	"math"
	"testing"

	"switchback/core/race"
	"switchback/core/scenario"
	"switchback/core/search"
)

func loadRace(t *testing.T) (sc *Scene, drive func()) {
	t.Helper()
	s, _ := scenario.Parse("world=race&preset=circuit&seed=1&alg=feelers")
	var runner scenario.Runner
	report, err := runner.Run(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	_, world, _ := runner.Open(t.Context(), s)
	course, _ := s.Course(world.Track, nil)
	sc = &Scene{World: world, Scenario: s, Circuit: report.Circuit, Stage: Rect{Width: 900, Height: 700}, Timeline: Timeline{Rate: 1}}
	report.Runs[0].Trace = new(search.Trace) // as it comes from the worker
	sc.Load(report.Runs)
	return sc, func() { sc.Drive(course.NewCar()) }
}

// followTheDriver uses only the keys, and no faster than a person would.
func followTheDriver(sc *Scene) {
	const ahead, reaction = 18, 0.05
	p, driver := sc.Person, sc.Runs[0]
	for frame := 0.0; sc.Driving() && sc.Frame() < 120*race.FramesPerSecond; sc.Advance(reaction) {
		at, heading := p.PoseAt(sc.Frame())
		target, _ := driver.PoseAt(frame)
		for ; target.Minus(at).Length() < ahead && int(frame) < driver.Lap.Frames; frame++ {
			target, _ = driver.PoseAt(frame + 1)
		}
		turn := math.Remainder(math.Atan2(target.Y-at.Y, target.X-at.X)-heading, 2*math.Pi)
		p.Left, p.Right, p.Faster = turn < -0.15, turn > 0.15, p.throttle < 0.7
	}
}

func TestThePersonsCarWaitsForTheCountdownAndForAPause(t *testing.T) {
	sc, drive := loadRace(t)
	drive()
	sc.Person.Faster = true
	if sc.Advance(2.5); sc.Countdown() != 1 || sc.Person.Lap.Frames != 0 {
		t.Fatalf("the count is %d at frame %d", sc.Countdown(), sc.Person.Lap.Frames)
	}
	sc.Advance(1)
	sc.Timeline.Toggle()
	if sc.Advance(1); sc.Countdown() != 0 || sc.Person.Lap.Frames != 30 || sc.Person.Lap.Distance < 30 {
		t.Fatalf("half a second gave %d frames and %.1f px", sc.Person.Lap.Frames, sc.Person.Lap.Distance)
	}
}

func TestALapByKeysJoinsTheTimelineUntilTheNext(t *testing.T) {
	sc, drive := loadRace(t)
	drive()
	followTheDriver(sc)
	lap := sc.Person.Lap
	if !lap.Finished || sc.Position(&sc.Person.Run) != 2 || sc.Camera != (Camera{}) {
		t.Fatalf("the lap ended after %d frames with %q, and the camera is %v", lap.Frames, lap.Failure, sc.Camera)
	}
	if sc.Timeline.Seek(1); int(sc.Frame()) != lap.Frames {
		t.Fatalf("the timeline ends at %v, and the lap at %d", sc.Frame(), lap.Frames)
	}
	drive()
	sc.StopDriving()
	if sc.Timeline.Seek(1); int(sc.Frame()) != sc.Runs[0].Lap.Frames {
		t.Fatalf("without that lap the timeline ends at %v", sc.Frame())
	}
}

func TestThePersonsCarCannotLeaveTheRoad(t *testing.T) {
	sc, drive := loadRace(t)
	drive()
	sc.Person.Faster = true
	sc.Advance(60)
	for frame, pose := range sc.Person.Lap.Poses {
		if !sc.World.Passable(search.Point{X: int(pose.X), Y: int(pose.Y)}) {
			t.Fatalf("at frame %d the car is at %v", frame, pose)
		}
	}
	if !sc.Driving() || !sc.Timeline.Playing || sc.Frame() != 57*race.FramesPerSecond {
		t.Fatalf("the user's race ended with the others', at frame %v", sc.Frame())
	}
}
