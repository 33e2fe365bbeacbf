package race

import (
	"fmt"

	"switchback/core/search"
)

// Reason says what is wrong with a track.
type Reason string

// The reasons for a [Fault].
const (
	NotClosed Reason = "is not a closed loop"
	TooNarrow Reason = "is too narrow for the car"
	Crosses   Reason = "crosses itself"
	// Forks is found in pixels, where a crossing, a pit lane and two stretches that touch
	// all look alike: any of them could be a short cut.
	Forks Reason = "crosses itself or forks"
)

// Fault is a track that cannot be raced fairly.
type Fault struct {
	// Place is in the pixels of Track.
	Place  search.Point
	Reason Reason
	// Track is the road as far as it could be drawn.
	Track *Track
}

func (f *Fault) Error() string {
	message := fmt.Sprintf("the track %s at %v", f.Reason, f.Place)
	if fit := f.Track.Fit; fit.Scale > 1 {
		message += fmt.Sprintf(" (%v in the image)", fit.ImagePoint(f.Place))
	}
	return message
}

func (t *Track) fault(reason Reason, place search.Point) error {
	return &Fault{Place: place, Reason: reason, Track: t}
}
