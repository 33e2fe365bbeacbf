package scene

import (
	"image"
	"math"
	"slices"

	"switchback/core/race"
	"switchback/core/search"
)

// Sheet takes the place of the race on the stage: a track that was refused, an image to pick
// the road from, or with neither an empty sheet to draw on.
type Sheet struct {
	Track   *race.Track
	Picture *image.NRGBA
	// Fault is the place to ring, if there is one.
	Fault *Vec
	// Curve is what has been drawn so far.
	Curve []search.Point
}

// Size returns the sheet's pixels.
func (s *Sheet) Size() image.Point {
	switch {
	case s.Track != nil:
		return image.Pt(s.Track.Size())
	case s.Picture != nil:
		return s.Picture.Rect.Max
	}
	return image.Pt(race.Width, race.Height)
}

// SheetLens shows the whole of the sheet.
func (s *Scene) SheetLens() Lens { return newLens(s.Sheet.Size(), Camera{}, s.Stage, false) }

// Frame returns the moment of the race that is shown, which is 0 until the cars set out.
func (s *Scene) Frame() float64 {
	if s.Driving() {
		return max(s.Person.clock, 0)
	}
	return max(s.Timeline.tick-float64(s.Timeline.steps), 0)
}

// Cars returns the runs, and after them the person's, if there is one.
func (s *Scene) Cars() []*Run {
	if s.Person == nil {
		return s.Runs
	}
	return append(slices.Clip(s.Runs), &s.Person.Run)
}

// PoseAt returns where a car is at a moment, which may be between frames or after its last.
func (r *Run) PoseAt(frame float64) (at Vec, heading float64) {
	poses := r.Lap.Poses
	a, b := poses[min(int(frame), len(poses)-1)], poses[min(int(frame)+1, len(poses)-1)]
	_, share := math.Modf(frame)
	turn := math.Remainder(float64(b.Heading-a.Heading), 2*math.Pi)
	return Vec{float64(a.X), float64(a.Y)}.Toward(Vec{float64(b.X), float64(b.Y)}, share), float64(a.Heading) + share*turn
}

// Position returns a finished car's place in the race, from 1. Equal times share one.
func (s *Scene) Position(car *Run) int {
	place := 1
	for _, other := range s.Cars() {
		if other.Lap.Finished && other.Lap.Frames < car.Lap.Frames {
			place++
		}
	}
	return place
}
