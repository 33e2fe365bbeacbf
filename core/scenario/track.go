package scenario

import (
	"bytes"
	"errors"

	"switchback/core/mapfile"
	"switchback/core/race"
	"switchback/core/search"
)

func seededCircuit(s Source, _ search.Checkpoint) (World, error) {
	return World{Track: race.Circuit(s.Seed)}, nil
}

func drawnTrack(curve string) (World, error) {
	var track *race.Track
	points, err := parseCurve(curve)
	if err == nil {
		track, err = race.FromCurve(points)
	}
	if err != nil {
		return World{}, &FieldError{"curve", err}
	}
	return World{Track: track}, nil
}

// readTrack reads a file for a race. There, an image is a picture of the road, and any table
// of numbers is a centre line.
func (s Source) readTrack(data []byte, format mapfile.Format, checkpoint search.Checkpoint) (w World, err error) {
	switch {
	case format.IsImage():
		var pick *search.Point
		if p, err := search.ParsePoint(s.Pick); err == nil {
			pick = &p
		}
		w.Track, err = mapfile.ReadTrackImage(data, pick, checkpoint)
	case s.Pick != "":
		err = &FieldError{"pick", errors.New("this field applies only to a PNG or PGM image")}
	case format == mapfile.Unknown:
		err = unknownFormat(data, "this is not a track: a track is a centre line as CSV, a line as GeoJSON, or a PNG or PGM image")
	case format == mapfile.CostGrid:
		w.Track, err = mapfile.ReadCentreLine(data)
	default:
		return readWorld(data, format, false)
	}
	return w, err
}

// Fitting says how a track was made from its source. A number that does not apply is 0.
type Fitting struct {
	// Summary is the rest as a sentence.
	Summary        string  `json:"summary"`
	MetresPerPixel float64 `json:"metres_per_pixel,omitzero"`
	// Scale is the track's pixels to one of an image's.
	Scale float64 `json:"scale,omitzero"`
	// Narrowest and Widest are the road's true widths in pixels, and RoadWidth what it was given.
	Narrowest float64 `json:"narrowest,omitzero"`
	Widest    float64 `json:"widest,omitzero"`
	RoadWidth int     `json:"road_width,omitzero"`
	// Widened is RoadWidth over the middle of the true widths.
	Widened float64 `json:"widened,omitzero"`
}

func fittingOf(track *race.Track) Fitting {
	f := track.Fit
	fitting := Fitting{f.String(), f.MetresPerPixel, f.Scale, f.Narrowest, f.Widest, f.RoadWidth, 0}
	if f.MetresPerPixel > 0 && f.Widest > 0 {
		fitting.Widened = float64(2*f.RoadWidth) / (f.Narrowest + f.Widest)
	}
	return fitting
}

func measureTrack(track *race.Track) Info {
	return Info{
		Kind: Race, Width: track.Width, Height: track.Height, Depth: 1,
		Passable: bytes.Count(track.Road, []byte{1}), Fit: new(fittingOf(track)),
	}
}
