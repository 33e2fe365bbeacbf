package scenario

import (
	"errors"
	"fmt"
	"strings"

	"switchback/core/race"
	"switchback/core/search"
)

var (
	onTrack     = scope{"races (world=race)", func(s *Scenario) bool { return s.World == Race }}
	onTrackFile = scope{"a track from an image", func(s *Scenario) bool { return s.World == Race && (s.Map != "" || s.Data != "") }}
	drawable    = scope{"a race without a map file", func(s *Scenario) bool { return s.World == Race && s.Map == "" && s.Data == "" }}
	sized       = scope{"a generated map that is not a circuit", func(s *Scenario) bool { return s.Generated() && s.World != Race }}
	withEnds    = scope{"a search; a race has a start line, set by start", func(s *Scenario) bool { return s.World != Race }}
)

// lastFrame is the latest that an obstacle can appear: an hour in, after any car has stopped.
const lastFrame = 3600 * race.FramesPerSecond

// FormatCurve writes a track drawn by hand as x,y:x,y…, for the field "curve".
func FormatCurve(points []search.Point) string {
	parts := make([]string, len(points))
	for i, p := range points {
		parts[i] = p.String()
	}
	return strings.Join(parts, ":")
}

func parseCurve(text string) (points []search.Point, err error) {
	if strings.Count(text, ":") >= race.MaxPoints {
		return nil, fmt.Errorf("it has more than the limit of %d points", race.MaxPoints)
	}
	for part := range strings.SplitSeq(text, ":") {
		p, err := parsePixel(part, race.Width, race.Height)
		if err != nil {
			return nil, fmt.Errorf("point %d: %w", len(points)+1, err)
		}
		points = append(points, p)
	}
	return points, nil
}

func parsePixel(text string, width, height int) (search.Point, error) {
	p, err := search.ParsePoint(text)
	if err == nil && (min(p.X, p.Y) < 0 || p.X >= width || p.Y >= height) {
		err = fmt.Errorf("%v is not within 0,0 to %d,%d", p, width-1, height-1)
	}
	return p, err
}

func setCurve(s *Scenario, value string) error {
	if s.Curve = ""; value == "" {
		return nil
	}
	points, err := parseCurve(value)
	s.Curve = FormatCurve(points)
	return err
}

func setPick(s *Scenario, value string) error {
	if s.Pick = ""; value == "" {
		return nil
	}
	p, err := parsePixel(value, race.MaxSide, race.MaxSide)
	s.Pick = p.String()
	return err
}

func parseRaceEdit(parts []string) (Stroke, error) {
	if Tool(parts[0]) != Erase {
		return parseObstacle(parts)
	}
	if len(parts) > 3 || parts[1] != "0" {
		return Stroke{}, errors.New("a seeded obstacle is removed by erase:0:x,y, with the point at its centre")
	}
	p, err := parsePixel(parts[2], race.MaxSide, race.MaxSide)
	return Stroke{Tool: Erase, Points: []search.Point{p}}, err
}

// parseObstacle reads the parts of obstacle@FRAME:RADIUS:x,y. Without a frame it is there from the start.
func parseObstacle(parts []string) (Stroke, error) {
	tool, when, timed := strings.Cut(parts[0], "@")
	if Tool(tool) != Obstacle {
		return Stroke{}, fmt.Errorf("%.40q is not an edit for a race, which has only obstacle@frame:radius:x,y and erase:0:x,y", tool)
	}
	if len(parts) > 3 {
		return Stroke{}, errors.New("an obstacle has one point; put a semicolon before the next obstacle")
	}
	if !timed {
		when = "0"
	}
	frame, err := parseWhole(when, 0, lastFrame)
	if err != nil {
		return Stroke{}, fmt.Errorf("frame: %w", err)
	}
	radius, err := parseWhole(parts[1], 1, race.MaxRadius)
	if err != nil {
		return Stroke{}, fmt.Errorf("radius: %w", err)
	}
	p, err := parsePixel(parts[2], race.MaxSide, race.MaxSide)
	return Stroke{Tool: Obstacle, Amount: float64(frame), Radius: radius, Points: []search.Point{p}}, err
}
