package raceworld

import (
	"fmt"
	"strconv"
	"strings"

	"switchback/core/race"
	"switchback/core/search"
	"switchback/core/world"
)

var here = world.Scope{Name: "races (world=race)"}

func hasFile(s *world.Setup) bool { return s.Map != "" || s.Data != "" }

func fields(traits world.Traits) []world.Field {
	inFile := world.Scope{Name: "a track from an image", Only: hasFile}
	return []world.Field{
		world.SeedField(),
		{Key: "pick", Scope: inFile, Access: world.Access{Get: func(s *world.Setup) string { return s.Pick }, Set: setPick}},
		{Key: "start", Scope: here, Access: traits.Point(func(s *world.Setup) **search.Point { return &s.Racing.Start })},
		{Key: "reverse", Scope: here, Access: world.Either(func(s *world.Setup) *bool { return &s.Racing.Reverse }, "0", "1")},
		{Key: "cell", Scope: here, Access: world.WholeOr(strconv.Itoa(race.DefaultCell), func(s *world.Setup) *int { return &s.Racing.Cell }, 1, race.MaxCell)},
		{Key: "obstacles", Scope: here, Access: world.Whole(func(s *world.Setup) *int { return &s.Racing.Obstacles }, 0, race.MaxObstacles)},
		{Key: "placement", Access: world.Seed(func(s *world.Setup) *uint64 { return &s.Racing.ObstacleSeed })},
	}
}

func viewFields() []world.Field {
	return []world.Field{
		{Key: "trails", Scope: here, Access: world.Either(func(s *world.Setup) *bool { return &s.View.HideTrails }, "1", "0")},
		{Key: "waypoints", Scope: here, Access: world.Either(func(s *world.Setup) *bool { return &s.View.HideWaypoints }, "1", "0")},
		{Key: "feelers", Scope: here, Access: world.Either(func(s *world.Setup) *bool { return &s.View.HideFeelers }, "1", "0")},
	}
}

func curveField() world.Field {
	drawable := world.Scope{Name: "a race without a map file", Only: func(s *world.Setup) bool { return !hasFile(s) }}
	return world.Field{Key: "curve", Scope: drawable, Access: world.Access{Get: func(s *world.Setup) string { return s.Curve }, Set: setCurve}}
}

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

func setCurve(s *world.Setup, value string) error {
	s.Curve = ""
	if value == "" {
		return nil
	}
	points, err := parseCurve(value)
	s.Curve = FormatCurve(points)
	return err
}

func setPick(s *world.Setup, value string) error {
	s.Pick = ""
	if value == "" {
		return nil
	}
	p, err := parsePixel(value, race.MaxSide, race.MaxSide)
	s.Pick = p.String()
	return err
}
