package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"

	"switchback/core/race"
)

// metresPerDegree is along a great circle of the Earth.
const metresPerDegree = 111_195

// geoObject is any GeoJSON object: each type uses one of these fields.
type geoObject struct {
	Type        string
	Features    []geoObject
	Geometry    *geoObject
	Geometries  []geoObject
	Coordinates json.RawMessage
}

// geoLine is a list of positions: longitude, latitude and perhaps height.
type geoLine [][]float64

func isGeoJSON(data []byte) bool {
	opening := strings.TrimSpace(Text(data[:min(len(data), 1<<16)]))
	return strings.HasPrefix(opening, "{") && slices.ContainsFunc([]string{`"coordinates"`, `"features"`, `"geometry"`},
		func(key string) bool { return strings.Contains(opening, key) })
}

// ReadGeoJSON reads a circuit from a LineString, a MultiLineString or a Polygon's outer ring,
// bare or within features. Lines that share their ends are joined. Of several, the longest is
// the circuit, which leaves out a pit lane. One that cannot be raced gives a [*race.Fault].
func ReadGeoJSON(data []byte) (*race.Track, error) {
	text := Text(data)
	var root geoObject
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, errorAt(1+strings.Count(text[:syntax.Offset], "\n"), "the GeoJSON is damaged or cut short (%v)", err)
		}
		return nil, errorAt(0, "the file is JSON, but not laid out as GeoJSON")
	}
	pieces, err := root.lines()
	if err != nil {
		return nil, err
	}
	if len(pieces) == 0 {
		return nil, errorAt(0, "the GeoJSON holds no line: a circuit is a LineString, MultiLineString or Polygon")
	}
	if err := checkGeoLines(pieces); err != nil {
		return nil, err
	}
	var circuit []race.CentrePoint
	longest := -1.0
	for _, line := range joinGeoLines(pieces) {
		if points, length := line.project(); length > longest {
			circuit, longest = points, length
		}
	}
	return race.FromCentreLine(circuit)
}

func (o *geoObject) lines() (found []geoLine, err error) {
	switch strings.ToLower(o.Type) {
	case "linestring":
		found = make([]geoLine, 1)
		err = json.Unmarshal(o.Coordinates, &found[0])
	case "multilinestring":
		err = json.Unmarshal(o.Coordinates, &found)
	case "polygon":
		err = json.Unmarshal(o.Coordinates, &found)
		found = found[:min(1, len(found))]
	case "multipolygon":
		var polygons [][]geoLine
		err = json.Unmarshal(o.Coordinates, &polygons)
		for _, rings := range polygons {
			found = append(found, rings[:min(1, len(rings))]...)
		}
	}
	// A null would be read as 0.
	if err != nil || len(found) > 0 && bytes.Contains(o.Coordinates, []byte("null")) {
		return nil, errorAt(0, "the coordinates of a %s are not lists of [longitude, latitude] nested as that type needs", o.Type)
	}
	children := slices.Concat(o.Features, o.Geometries)
	if o.Geometry != nil {
		children = append(children, *o.Geometry)
	}
	for _, child := range children {
		more, err := child.lines()
		if err != nil {
			return nil, err
		}
		found = append(found, more...)
	}
	return slices.DeleteFunc(found, func(line geoLine) bool { return len(line) < 2 }), nil
}

func checkGeoLines(pieces []geoLine) error {
	const maxPieces = 2000 // joining them takes the square of this
	count := 0
	for _, line := range pieces {
		if count += len(line); count > race.MaxPoints || len(pieces) > maxPieces {
			return errorAt(0, "the GeoJSON has over %d lines or %d points: save the circuit alone", maxPieces, race.MaxPoints)
		}
		for _, position := range line {
			if len(position) < 2 || math.Abs(position[0]) > 360 || math.Abs(position[1]) > 90 {
				return errorAt(0, "the position %v is not [longitude, latitude] in degrees", position[:min(3, len(position))])
			}
		}
	}
	return nil
}

// joinGeoLines extends each line at either end with pieces that share that end, until it
// closes. Where there is a choice it takes the first piece in the file.
func joinGeoLines(pieces []geoLine) (joined []geoLine) {
	same := func(a, b []float64) bool { return a[0] == b[0] && a[1] == b[1] }
	closed := func(line geoLine) bool { return same(line[0], line[len(line)-1]) }
	for len(pieces) > 0 {
		line := pieces[0]
		pieces = pieces[1:]
		for range 2 {
			for !closed(line) {
				end := line[len(line)-1]
				next := slices.IndexFunc(pieces, func(p geoLine) bool { return !closed(p) && (same(p[0], end) || same(p[len(p)-1], end)) })
				if next < 0 {
					break
				}
				if !same(pieces[next][0], end) {
					slices.Reverse(pieces[next])
				}
				line = append(line, pieces[next][1:]...)
				pieces = slices.Delete(pieces, next, next+1)
			}
			slices.Reverse(line)
		}
		joined = append(joined, line)
	}
	return joined
}

// project flattens the Earth about the line's first point, which is true enough over a circuit.
func (l geoLine) project() (points []race.CentrePoint, length float64) {
	metresEast := metresPerDegree * cosDegrees(l[0][1])
	for i, position := range l {
		// The conversions keep each product from being fused with a later sum.
		east := float64(math.Remainder(position[0]-l[0][0], 360) * metresEast)
		north := float64((position[1] - l[0][1]) * metresPerDegree)
		if points = append(points, race.CentrePoint{East: east, North: north}); i > 0 {
			dx, dy := east-points[i-1].East, north-points[i-1].North
			length += math.Sqrt(float64(dx*dx) + float64(dy*dy))
		}
	}
	return points, length
}

// cosDegrees sums the Taylor series, because math.Cos differs between platforms.
func cosDegrees(degrees float64) float64 {
	angle := degrees * (math.Pi / 180)
	sum, term := 1.0, 1.0
	for n := 2; n <= 20; n += 2 {
		term = float64(-term * angle * angle / float64(n*(n-1)))
		sum += term
	}
	return sum
}
