package raceworld

import (
	"errors"

	"switchback/core/mapfile"
	"switchback/core/search"
	"switchback/core/world"
)

// files reads an image as a picture of the road, and any table of numbers as a centre line.
func files() *world.Files { return &world.Files{Suits: suits, Read: read} }

func suits(_ []byte, format mapfile.Format, preferred bool) world.Suitability {
	if format == mapfile.CentreLine || format == mapfile.GeoJSON || format.IsImage() && preferred {
		return world.Certain
	}
	return world.Unsuited
}

func read(s world.Source, data []byte, format mapfile.Format, tasks world.Tasks) (m world.Map, err error) {
	switch {
	case format.IsImage():
		m.Track, err = mapfile.ReadTrackImage(data, picked(s), tasks("Finding the road"))
	case s.Pick != "":
		err = &world.FieldError{Field: "pick", Err: errors.New("this field applies only to a PNG or PGM image")}
	case format == mapfile.CentreLine || format == mapfile.CostGrid:
		m.Track, err = mapfile.ReadCentreLine(data)
	case format == mapfile.GeoJSON:
		m.Track, err = mapfile.ReadGeoJSON(data)
	case format == mapfile.Unknown:
		err = world.UnknownFormat(data, "this is not a track: a track is a centre line as CSV, a line as GeoJSON, or a PNG or PGM image")
	default:
		err = world.ErrOtherFormat
	}
	return m, err
}

// picked is nil if the road is to be found.
func picked(s world.Source) *search.Point {
	p, err := search.ParsePoint(s.Pick)
	if err != nil {
		return nil
	}
	return &p
}
