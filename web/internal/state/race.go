package state

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"switchback/core/race"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/job"
	"switchback/web/internal/scene"
)

// The tools of a race, beside the one that drops obstacles, which is no tool in hand.
const (
	startTool scenario.Tool = "start"
	drawTool  scenario.Tool = "draw"
)

// resumption is where the timeline goes on from, once a race has been run with another obstacle.
type resumption struct {
	frame   float64
	playing bool
}

func (s *Session) obstaclePanel() Panel {
	return Panel{ID: "obstacle-panel", Title: "Obstacles", Controls: s.fields(
		Control{ID: "obstacles", Label: "Seeded", Kind: Slider, Max: 12, Step: 1, Reading: reading("%.0f")},
		Control{ID: "placement", Label: "Seed"},
	)}
}

// TrackNote says how the track was fitted.
func (s *Session) TrackNote() string {
	if s.Scene.Circuit == nil || s.Wanted().World != scenario.Race {
		return ""
	}
	return s.Scene.Circuit.Fit.Summary
}

func (s *Session) raceActions() []Action {
	switch stage := &s.Scene; {
	case stage.Sheet != nil && s.Problem == "":
		return []Action{{"Back to the race", s.putSheetAway}}
	case stage.Sheet != nil:
		return nil
	case stage.Driving():
		return []Action{{"Stop driving", stage.StopDriving}}
	}
	return []Action{Action{"Drive a car", s.drive}.onlyIf(!s.Busy() && s.Scene.Circuit != nil)}
}

func (s *Session) drive() {
	course, err := s.Current.Course(s.Scene.World.Track, nil)
	if err != nil {
		s.Refuse(err.Error())
		return
	}
	s.Scene.Drive(course.NewCar())
}

// exhibit shows a refused track, or the image of one. A click on an image picks the road in it.
func (s *Session) exhibit(e *job.Exhibit, of scenario.Scenario) {
	s.Scene.StopDriving()
	s.Scene.Sheet, s.pickStride, s.pickFor = &scene.Sheet{Track: e.Track, Picture: e.Picture}, e.Stride, of
	if e.Place != nil {
		s.Scene.Sheet.Fault = &scene.Vec{X: float64(e.Place.X), Y: float64(e.Place.Y)}
	}
	if e.Picture != nil && s.Problem != "" {
		s.Problem = strings.TrimSuffix(s.Problem, ".") + ". If another colour is the road, click on it."
	}
}

func (s *Session) putSheetAway() {
	if s.Scene.Sheet = nil; s.Brush.Tool == drawTool {
		s.Brush.Tool = ""
	}
}

func (s *Session) pickRoad(p search.Point) {
	next := s.pickFor
	next.Pick, next.Edits, next.Racing.Start = search.Point{X: p.X * s.pickStride, Y: p.Y * s.pickStride}.String(), nil, nil
	s.Change(next)
}

// toggleObstacle drops one as of the moment shown, or removes the one that is there. While the
// user drives, none is removed: the car may have hit it already.
func (s *Session) toggleObstacle(p search.Point) {
	next, timeline := s.Wanted(), &s.Scene.Timeline
	if !s.onCurrentMap(next) {
		return
	}
	from := resumption{s.Scene.Frame(), timeline.Playing}
	if s.resume != nil {
		from = *s.resume
	} else if timeline.Ended() && !s.Scene.Driving() { // the race is run again, with it there from the start
		from = resumption{0, !s.Still}
	}
	dropped := slices.IndexFunc(next.Edits, func(e scenario.Stroke) bool {
		return e.Tool == scenario.Obstacle && search.Distance(e.Points[0], p) <= float64(e.Radius)
	})
	removal, seeded := s.seededRemoval(p)
	switch {
	case s.Scene.Driving() && (dropped >= 0 || seeded):
		return
	case dropped >= 0:
		next.Edits = slices.Delete(slices.Clone(next.Edits), dropped, dropped+1)
	case seeded && slices.ContainsFunc(next.Edits, removal.Equal):
		return // it is still shown, but already on its way out
	case seeded:
		next.Edits = append(slices.Clip(next.Edits), removal)
	case s.Scene.World.Passable(p):
		next.Edits = append(slices.Clip(next.Edits),
			scenario.Stroke{Tool: scenario.Obstacle, Amount: math.Floor(from.frame), Radius: s.Brush.Obstacle, Points: []search.Point{p}})
	default:
		return
	}
	if s.Change(next); s.pending != nil {
		s.resume = &from
	}
}

// seededRemoval returns the edit that removes the seeded obstacle shown at p, if there is one.
func (s *Session) seededRemoval(p search.Point) (scenario.Stroke, bool) {
	if s.Scene.Circuit == nil {
		return scenario.Stroke{}, false
	}
	for _, obstacle := range s.Scene.Circuit.Obstacles {
		centre := search.Point{X: obstacle.X, Y: obstacle.Y}
		dropped := slices.ContainsFunc(s.Current.Edits, func(e scenario.Stroke) bool {
			return e.Tool == scenario.Obstacle && e.Points[0] == centre && e.Radius == obstacle.Radius
		})
		if !dropped && search.Distance(centre, p) <= float64(obstacle.Radius) {
			return scenario.Stroke{Tool: scenario.Erase, Points: []search.Point{centre}}, true
		}
	}
	return scenario.Stroke{}, false
}

// clickTrack uses the tool in hand on a pixel of the track.
func (s *Session) clickTrack(p search.Point) {
	if s.Brush.Tool == startTool {
		s.SetField("start", p.String())
	} else {
		s.toggleObstacle(p)
	}
}

// Steer takes an arrow key going down or up, and reports whether the user's car wanted it.
func (s *Session) Steer(key string, held bool) bool {
	p := s.Scene.Person
	if !s.Scene.Driving() {
		return false
	}
	control, ok := map[string]*bool{"arrowleft": &p.Left, "arrowright": &p.Right, "arrowup": &p.Faster, "arrowdown": &p.Slower}[key]
	if ok {
		*control = held
	}
	return ok
}

var raceColumns = items("Lap", "seconds", "Waypoints", "all → kept", "Expanded", "nodes", "Hits", "obstacles", "Steering", "radians")

func (s *Session) raceRows() (rows []ResultRow) {
	for _, car := range s.Scene.Cars() {
		lap := car.Lap
		row := ResultRow{Title: car.Algorithm.Title, Variant: scene.Variant(car.Choice), Pen: car.Pen, Figures: []string{
			fmt.Sprintf("%.2f", lap.Seconds()), grouped(lap.Unpruned), count(lap.Expanded), grouped(len(lap.Collisions)), fmt.Sprintf("%.1f", lap.Steering),
		}}
		switch {
		case lap.Unpruned == 0:
			row.Figures[1], row.Figures[2] = "–", "–"
		case len(lap.Waypoints) < lap.Unpruned:
			row.Figures[1] += " → " + grouped(len(lap.Waypoints))
		}
		switch {
		case lap.Failure != "":
			row.Figures[0], row.Notes = "–", []string{fmt.Sprintf("Did not finish: %s at %v.", lap.Failure, lap.Place)}
		case !lap.Finished:
			row.Figures = []string{"…", "–", "–", "…", "…"}
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *Session) raceMoment() string {
	switch stage := &s.Scene; {
	case stage.World.Track == nil:
	case stage.Countdown() > 0:
		return "Hold ↑ to go, and steer with ← and →. By touch, hold either side of the map."
	case stage.Frame() > 0:
		return fmt.Sprintf("%.2f s · frame %s", stage.Frame()/race.FramesPerSecond, grouped(int(stage.Frame())))
	}
	return ""
}
