// Package race is the world of Wang and Lin, "Implementation and Comparison the Dynamic
// Pathfinding Algorithm and Two Modified A* Pathfinding Algorithms in a Car Racing Game" (2012).
//
// A [Track] is a picture of the road. A [Course] adds a start line, and has a method for each
// driver, which gives a [Lap]. A person drives a [Car] under the same physics.
//
// All geometry is in whole numbers, so a race is the same on every platform.
package race

import (
	"fmt"

	"switchback/core/search"
)

// The size of the paper's picture, and of every track not made from an image.
const (
	Width  = 1280
	Height = 782
)

const (
	// MaxSide is the greatest width or height of a track, or of an image of one.
	MaxSide = 4096
	// roadWidth is the width, in pixels, that gives the car room to race.
	roadWidth = 40
)

// Track is a collision image.
type Track struct {
	Width, Height int
	// Road is 1 at y*Width + x if that pixel is road, and otherwise 0.
	Road []uint8
	// Anticlockwise is the direction of racing, as seen on the screen.
	Anticlockwise bool
	Fit           Fit
}

func newTrack(width, height int) *Track {
	return &Track{Width: width, Height: height, Road: make([]uint8, width*height)}
}

// Size implements [search.Space].
func (t *Track) Size() (width, height int) { return t.Width, t.Height }

// Passable implements [search.Space].
func (t *Track) Passable(p search.Point) bool {
	return uint(p.X) < uint(t.Width) && uint(p.Y) < uint(t.Height) && t.Road[p.Y*t.Width+p.X] != 0
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("a track must have from 1 to %d pixels to a side, not %d × %d", MaxSide, width, height)
	}
	return nil
}

// Fit says how a track was made from its source. A field that does not apply is 0.
type Fit struct {
	// MetresPerPixel is the scale of a centre line.
	MetresPerPixel float64
	// Narrowest and Widest are the source's widths of road, in the track's pixels before
	// any widening. For an image both are its mean width, in its own pixels.
	Narrowest, Widest float64
	// RoadWidth is the width in pixels that the road was given.
	RoadWidth int
	// Scale is the track's pixels to one of an image's: 1, unless it was scaled up.
	Scale float64
	// Origin is the image's pixel at the top left of the track.
	Origin search.Point
}

// ImagePoint returns the pixel of the source image that is shown at p on the track.
func (f Fit) ImagePoint(p search.Point) search.Point {
	scale := max(1, f.Scale)
	return search.Point{X: f.Origin.X + int((float64(p.X)+0.5)/scale), Y: f.Origin.Y + int((float64(p.Y)+0.5)/scale)}
}

// String is one sentence for users.
func (f Fit) String() string {
	fitted := fmt.Sprintf("Fitted to %d × %d at %.3g m a pixel", Width, Height, f.MetresPerPixel)
	switch {
	case f.Scale > 1:
		return fmt.Sprintf("The road in the image is about %.0f px wide, which leaves the car too little room, so it was cropped and scaled up %.3g times.", f.Widest, f.Scale)
	case f.Scale > 0:
		return fmt.Sprintf("The image is used at its own size, with a road about %.0f px wide.", f.Widest)
	case f.MetresPerPixel == 0:
		return fmt.Sprintf("The road is %d px wide.", f.RoadWidth)
	case f.Widest == 0:
		return fmt.Sprintf("%s; the file gives no widths, so the road is %d px wide, or %.0f m.", fitted, f.RoadWidth, float64(f.RoadWidth)*f.MetresPerPixel)
	}
	change := "widened"
	if f.Widest > float64(f.RoadWidth) {
		change = "set"
	}
	return fmt.Sprintf("%s; the road, truly %.1f to %.1f px wide, was %s to %d px.", fitted, f.Narrowest, f.Widest, change, f.RoadWidth)
}
