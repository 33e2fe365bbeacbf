package raceworld

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"switchback/core/internal/linkvalue"
	"switchback/core/race"
	"switchback/core/search"
	"switchback/core/world"
)

// lastFrame is the latest that an obstacle can appear: an hour in, after any car has stopped.
const lastFrame = 3600 * race.FramesPerSecond

func parseEdit(parts []string) (world.Stroke, error) {
	if world.Tool(parts[0]) != world.Erase {
		return parseObstacle(parts)
	}
	if len(parts) > 3 || parts[1] != "0" {
		return world.Stroke{}, errors.New("a seeded obstacle is removed by erase:0:x,y, with the point at its centre")
	}
	p, err := parsePixel(parts[2], race.MaxSide, race.MaxSide)
	return world.Stroke{Tool: world.Erase, Points: []search.Point{p}}, err
}

// parseObstacle reads the parts of obstacle@FRAME:RADIUS:x,y. Without a frame it is there from the start.
func parseObstacle(parts []string) (world.Stroke, error) {
	tool, when, timed := strings.Cut(parts[0], "@")
	if world.Tool(tool) != world.Obstacle {
		return world.Stroke{}, fmt.Errorf("%.40q is not an edit for a race, which has only obstacle@frame:radius:x,y and erase:0:x,y", tool)
	}
	if len(parts) > 3 {
		return world.Stroke{}, errors.New("an obstacle has one point; put a semicolon before the next obstacle")
	}
	if !timed {
		when = "0"
	}
	frame, err := linkvalue.Whole(when, 0, lastFrame)
	if err != nil {
		return world.Stroke{}, fmt.Errorf("frame: %w", err)
	}
	radius, err := linkvalue.Whole(parts[1], 1, race.MaxRadius)
	if err != nil {
		return world.Stroke{}, fmt.Errorf("radius: %w", err)
	}
	p, err := parsePixel(parts[2], race.MaxSide, race.MaxSide)
	return world.Stroke{Tool: world.Obstacle, Amount: float64(frame), Radius: radius, Points: []search.Point{p}}, err
}

func placeObstacles(s *world.Setup, course *race.Course) (obstacles []race.Obstacle, err error) {
	if s.Racing.Obstacles > 0 {
		obstacles, err = course.Scatter(s.Racing.Obstacles, s.Racing.ObstacleSeed)
		if err != nil {
			return nil, &world.FieldError{Field: "obstacles", Err: err}
		}
	}
	var dropped []world.Stroke
	for _, edit := range s.Edits {
		if edit.Tool == world.Erase {
			obstacles = slices.DeleteFunc(obstacles, func(o race.Obstacle) bool { return edit.Points[0] == search.Point{X: o.X, Y: o.Y} })
		} else {
			dropped = append(dropped, edit)
		}
	}
	count := len(obstacles) + len(dropped)
	if count > race.MaxObstacles {
		return nil, &world.FieldError{Field: "edits", Err: fmt.Errorf("a race can have at most %d obstacles, not %d", race.MaxObstacles, count)}
	}
	width, height := course.Track().Size()
	for i, edit := range dropped {
		p := edit.Points[0]
		if p.X >= width || p.Y >= height {
			return nil, &world.FieldError{Field: "edits", Err: fmt.Errorf("obstacle %d, at %v, is outside the track's picture of %d × %d", i+1, p, width, height)}
		}
		obstacles = append(obstacles, race.Obstacle{X: p.X, Y: p.Y, Radius: edit.Radius, Frame: int(edit.Amount)})
	}
	return obstacles, nil
}
