package state

import (
	"slices"

	"switchback/core/scenario"
	"switchback/web/internal/job"
)

// Panel is a section of a side bar. It is data, since each template adds to the page's weight.
type Panel struct {
	ID, Title string
	Measures  []Measure
	Controls  []Control
	Hint      string
	Actions   []Action
	// Link goes beside the title, if it has a label.
	Link Action
}

// Locked reports whether the panel has controls and none can be used.
func (p Panel) Locked() bool {
	return len(p.Controls) > 0 && !slices.ContainsFunc(p.Controls, func(c Control) bool { return !c.Disabled })
}

// Measure is a figure with its name.
type Measure struct {
	ID, Label, Value string
	// Start has a label in place of a Value that has not been worked out.
	Start Action
}

// Action is a button. It is disabled if Press is nil.
type Action struct {
	Label string
	Press func()
}

func (a Action) onlyIf(possible bool) Action {
	if !possible {
		a.Press = nil
	}
	return a
}

// SetupPanels choose the map, and what is on it.
func (s *Session) SetupPanels() []Panel {
	panels := []Panel{{ID: "world", Title: "World", Controls: append([]Control{s.mapControl()}, s.WorldControls()...), Hint: s.TrackNote(), Actions: s.MapActions()}}
	switch s.Wanted().World {
	case scenario.Guards:
		return append(panels, s.guardPanel())
	case scenario.Race:
		return append(panels, s.obstaclePanel())
	case scenario.Voxel:
		return append(panels, Panel{ID: "ends", Title: "Endpoints", Controls: s.fields(Control{ID: "from", Label: "Start"}, Control{ID: "to", Label: "Goal"})})
	}
	return panels
}

// MapActions go under the choice of map.
func (s *Session) MapActions() []Action {
	switch track := s.Scene.World.Track; {
	case s.Locked("map"):
		return nil
	case s.Wanted().World == scenario.Grid && !s.Locked("algorithms"):
		return append(s.imageActions(), Action{"Put guards on this map", s.Weigh})
	case track != nil && track.Fit.Scale > 0:
		return append(s.imageActions(), s.taskAction("Pick the road’s colour", job.ShowImage))
	}
	return s.imageActions()
}

// ResultPanels go under the results.
func (s *Session) ResultPanels() []Panel {
	switch {
	case s.Scene.World.Grid != nil && s.Wanted().World == scenario.Grid:
		return []Panel{s.heuristicPanel()}
	case s.Scene.World.Guards != nil:
		return []Panel{s.complexityPanel()}
	case s.Scene.World.Voxels != nil:
		return []Panel{s.difficultyPanel(), s.problemPanel()}
	}
	return nil
}
