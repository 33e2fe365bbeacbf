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
	opening := strings.TrimSpace(Text(head(data)))
	return strings.HasPrefix(opening, "{") && slices.ContainsFunc([]string{`"coordinates"`, `"features"`, `"geometry"`},
		func(key string) bool { return strings.Contains(opening, key) })
}

// ReadGeoJSON reads a circuit from a LineString, a MultiLineString or a Polygon's outer ring,
// bare or within features. Lines that share their ends are joined. Of several, the longest is
// the circuit, which leaves out a pit lane. One that cannot be raced gives a [*race.Fault].
func ReadGeoJSON(data []byte) (*race.Track, error) {
	text := asUTF8(data)
	if bytes.Count(text, []byte("{")) > race.MaxPoints {
		return nil, errCrowdedGeoJSON
	}
	var root geoObject
	if err := json.Unmarshal(text, &root); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, errorAt(1+bytes.Count(text[:syntax.Offset], []byte("\n")), "the GeoJSON is damaged or cut short (%v)", err)
		}
		return nil, errorAt(0, "the file is JSON, but not laid out as GeoJSON")
	}
	var found geoLines
	if err := found.collect(&root); err != nil {
		return nil, err
	}
	if len(found.pieces) == 0 {
		return nil, errorAt(0, "the GeoJSON holds no line: a circuit is a LineString, MultiLineString or Polygon")
	}
	var circuit []race.CentrePoint
	longest := -1.0
	for _, line := range joinGeoLines(found.pieces) {
		if points, length := line.project(); length > longest {
			circuit, longest = points, length
		}
	}
	return race.FromCentreLine(circuit)
}

var errCrowdedGeoJSON = errorAt(0, "the GeoJSON has more than the limit of %d points or objects: save the circuit alone", race.MaxPoints)

// geoLines gathers a file's lines, in its order.
type geoLines struct {
	pieces []geoLine
	points int
}

func (g *geoLines) collect(o *geoObject) error {
	// Each point has a bracket, and so has each line of two or more.
	if inWords("linestring multilinestring polygon multipolygon", strings.ToLower(o.Type)) && bytes.Count(o.Coordinates, []byte("[")) > 2*race.MaxPoints {
		return errCrowdedGeoJSON
	}
	own, err := o.lines()
	if err != nil {
		return err
	}
	for _, line := range own {
		if g.points += len(line); g.points > race.MaxPoints {
			return errCrowdedGeoJSON
		}
		for _, position := range line {
			if len(position) < 2 || math.Abs(position[0]) > 360 || math.Abs(position[1]) > 90 {
				return errorAt(0, "the position %v is not [longitude, latitude] in degrees", position[:min(3, len(position))])
			}
		}
	}
	g.pieces = append(g.pieces, own...)
	children := slices.Concat(o.Features, o.Geometries)
	if o.Geometry != nil {
		children = append(children, *o.Geometry)
	}
	for i := range children {
		if err := g.collect(&children[i]); err != nil {
			return err
		}
	}
	return nil
}

// lines returns those in the object's own coordinates.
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
	return slices.DeleteFunc(found, func(line geoLine) bool { return len(line) < 2 }), nil
}

func (l geoLine) first() [2]float64 { return [2]float64(l[0]) }
func (l geoLine) last() [2]float64  { return [2]float64(l[len(l)-1]) }

// joinGeoLines extends each line at either end with pieces that share that end, until it
// closes. Where there is a choice it takes the first piece in the file.
func joinGeoLines(pieces []geoLine) (joined []geoLine) {
	meeting := map[[2]float64][]int{}
	for i, piece := range pieces {
		if first, last := piece.first(), piece.last(); first != last {
			meeting[first], meeting[last] = append(meeting[first], i), append(meeting[last], i)
		}
	}
	for i := range pieces {
		line := pieces[i]
		if pieces[i] = nil; line == nil { // it is part of an earlier line
			continue
		}
		for range 2 {
			for end := line.last(); end != line.first() && len(meeting[end]) > 0; end = line.last() {
				next := meeting[end][0]
				if meeting[end] = meeting[end][1:]; pieces[next] == nil {
					continue
				}
				if pieces[next].first() != end {
					slices.Reverse(pieces[next])
				}
				line, pieces[next] = append(line, pieces[next][1:]...), nil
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
