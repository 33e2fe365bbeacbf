package scene

import (
	"math"

	"switchback/core/race"
	"switchback/core/scenario"
	"switchback/web/internal/paint"
)

// Person is the car that the user drives. It is no part of the scenario.
type Person struct {
	Run
	Car *race.Car
	// The controls that are held down.
	Left, Right, Faster, Slower bool

	clock           float64 // in frames; negative during the countdown
	steer, throttle float64
}

const (
	countdownFrames = 3 * race.FramesPerSecond
	// A key is all or nothing, so it turns the wheel gradually, and never to the full lock
	// that the drivers have.
	keyLock, keyResponse = 0.3, 0.25
)

// Drive puts the user's car on the start line beside the others, and counts down.
func (s *Scene) Drive(car *race.Car) {
	s.Person = &Person{Car: car, clock: -countdownFrames}
	s.Person.Run = Run{Outcome: scenario.Outcome{Lap: car.Lap()}, Algorithm: scenario.Algorithm{Title: "You"}, Pen: paint.PersonPen}
	s.Camera = Camera{}
	s.Camera.Zoom = max(0, math.Log2(1.3/s.Lenses()[0].Scale)) // close enough to judge a bend
	s.Timeline.load(s.Runs)                                    // without any earlier lap of the user's
	s.Timeline.SeekMove(0)
	s.Timeline.Playing = true
}

// StopDriving takes the user's car off the track.
func (s *Scene) StopDriving() {
	if s.Person != nil {
		s.Person = nil
		s.Fit()
	}
}

// Driving reports whether the user's lap is under way.
func (s *Scene) Driving() bool { return s.Person != nil && !s.Person.Car.Done() }

// Countdown returns the whole seconds left before the user's race starts, or 0.
func (s *Scene) Countdown() int {
	if !s.Driving() {
		return 0
	}
	return int(math.Ceil(max(-s.Person.clock, 0) / race.FramesPerSecond))
}

// Advance lets some seconds pass, if the timeline is playing.
func (s *Scene) Advance(seconds float64) {
	p, t := s.Person, &s.Timeline
	if !s.Driving() {
		t.Advance(seconds)
		return
	}
	if !t.Playing {
		return
	}
	for p.clock += seconds * t.Rate * race.FramesPerSecond; float64(p.Lap.Frames) < p.clock && !p.Car.Done(); {
		p.step(s.Circuit.Obstacles)
	}
	at, _ := p.PoseAt(s.Frame())
	width, height := s.World.Size()
	s.Camera.Shift = at.Minus(Vec{float64(width) / 2, float64(height) / 2})
	if p.Car.Done() { // the lap joins the others on the timeline
		t.load(s.Cars())
		s.Fit()
	}
	t.SeekMove(max(p.clock, 0))
	t.Playing = s.Driving() || !t.Ended()
}

func (p *Person) step(obstacles []race.Obstacle) {
	held := func(key bool) float64 {
		if key {
			return 1
		}
		return 0
	}
	p.steer += keyResponse * (keyLock*(held(p.Right)-held(p.Left)) - p.steer)
	p.throttle = min(max(p.throttle+0.07*held(p.Faster)-0.08*held(p.Slower)-0.01, 0), 1)
	p.Car.Step(p.steer, p.throttle, obstacles)
	p.Lap = p.Car.Lap()
}
