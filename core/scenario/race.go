package scenario

import (
	"context"
	"fmt"
	"slices"

	"switchback/core/race"
	"switchback/core/search"
)

// Racing is the part of a [Scenario] that says how its track is raced.
type Racing struct {
	race.Settings
	// Obstacles is how many are placed by ObstacleSeed. Edits add others, and remove some of these.
	Obstacles    int
	ObstacleSeed uint64
}

// Circuit is what the laps of a race have in common.
type Circuit struct {
	Start race.StartLine
	// Obstacles are the seeded ones that remain, and then those placed by hand. A collision is an index into them.
	Obstacles []race.Obstacle
	// A lap's trace is over a grid of Columns × Rows, whose cells are Cell pixels to a side.
	Columns, Rows, Cell int
	Fit                 Fitting
}

// Course returns a new course on the scenario's track, the same as its drivers race on.
func (s Scenario) Course(track *race.Track, checkpoint search.Checkpoint) (*race.Course, error) {
	return race.NewCourse(track, s.Racing.Settings, checkpoint)
}

// keptCourse saves planning again when only the obstacles or the drivers change.
type keptCourse struct {
	course *race.Course
	// settings are those that it was made with, as a link writes them.
	settings [3]string
}

func (r *Runner) prepareCourse(ctx context.Context, s Scenario) error {
	settings := [3]string{s.Get("start"), s.Get("reverse"), s.Get("cell")}
	if r.track.course != nil && r.track.settings == settings {
		return nil
	}
	course, err := s.Course(r.base.Track, r.checkpoint(ctx, "Checking the track"))
	if err == nil {
		r.track = keptCourse{course, settings}
	}
	return err
}

// race runs a scenario that has been opened.
func (r *Runner) race(ctx context.Context, s Scenario) (*Report, error) {
	course := r.track.course
	obstacles, err := s.obstacles(course)
	if err != nil {
		return nil, err
	}
	circuit := &Circuit{Start: course.StartLine(), Obstacles: obstacles, Fit: fittingOf(course.Track())}
	circuit.Columns, circuit.Rows, circuit.Cell = course.Grid()
	report := &Report{Scenario: s, Circuit: circuit}
	for _, choice := range s.Algorithms {
		driver, err := FindAlgorithm(Race, choice.Name)
		if err != nil {
			return nil, err
		}
		lap, err := driver.drive(course, choice, race.Race{Obstacles: obstacles, Watch: r.Watch, Checkpoint: r.checkpoint(ctx, "Racing with "+driver.Title)})
		if err != nil {
			return nil, err
		}
		report.Runs = append(report.Runs, Outcome{
			World: Race, Choice: choice, Lap: lap, Cost: lap.Seconds(), Length: lap.Distance, GapUnknown: true,
			Result: search.Result{Found: lap.Finished, Path: lap.Waypoints, Expanded: lap.Expanded},
		})
	}
	return report, nil
}

func (s Scenario) obstacles(course *race.Course) (obstacles []race.Obstacle, err error) {
	if s.Racing.Obstacles > 0 {
		if obstacles, err = course.Scatter(s.Racing.Obstacles, s.Racing.ObstacleSeed); err != nil {
			return nil, &FieldError{"obstacles", err}
		}
	}
	var dropped []Stroke
	for _, edit := range s.Edits {
		if edit.Tool == Erase {
			obstacles = slices.DeleteFunc(obstacles, func(o race.Obstacle) bool { return edit.Points[0] == search.Point{X: o.X, Y: o.Y} })
		} else {
			dropped = append(dropped, edit)
		}
	}
	if count := len(obstacles) + len(dropped); count > race.MaxObstacles {
		return nil, &FieldError{"edits", fmt.Errorf("a race can have at most %d obstacles, not %d", race.MaxObstacles, count)}
	}
	width, height := course.Track().Size()
	for i, edit := range dropped {
		p := edit.Points[0]
		if p.X >= width || p.Y >= height {
			return nil, &FieldError{"edits", fmt.Errorf("obstacle %d, at %v, is outside the track's picture of %d × %d", i+1, p, width, height)}
		}
		obstacles = append(obstacles, race.Obstacle{X: p.X, Y: p.Y, Radius: edit.Radius, Frame: int(edit.Amount)})
	}
	return obstacles, nil
}
