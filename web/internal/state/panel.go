package state

import (
	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/web/internal/job"
)

// Panel is a section of a side bar that only some worlds have. It is data, since each
// template adds to the page's weight.
type Panel struct {
	ID, Title string
	Measures  []Measure
	Controls  []Control
	Hint      string
	Actions   []Action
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

// SetupPanels go under the choice of map.
func (s *Session) SetupPanels() []Panel {
	switch s.Wanted().World {
	case scenario.Guards:
		return []Panel{s.guardPanel()}
	case scenario.Race:
		return s.racePanels()
	case scenario.Voxel:
		return []Panel{{ID: "ends", Title: "Endpoints", Controls: s.fields(Control{ID: "from", Label: "Start"}, Control{ID: "to", Label: "Goal"})}}
	}
	return nil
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

func (s *Session) taskAction(label string, task job.Task) Action {
	if s.Busy() {
		return Action{Label: label}
	}
	return Action{label, func() { s.Perform(task) }}
}

// Perform has the worker measure or export the current map, leaving its results as they are.
func (s *Session) Perform(task job.Task) {
	if s.Busy() || s.draft != nil {
		return
	}
	request := job.Request{Link: s.Current.Link(), Task: task, Problems: s.problemSet}
	if q := s.queries(); s.Current.World == scenario.Guards && q != nil && mapfile.CheckQueries(q.List, s.Scene.World) == nil {
		request.Queries = string(mapfile.WriteQueries(q.List))
	}
	if remote, needed := s.Current.Remote(); needed {
		s.files.attach(remote, &request)
	}
	s.Problem = ""
	s.send(request)
}

func (s *Session) performed(reply job.Reply) {
	switch {
	case s.task == job.ShowImage:
		if reply.Exhibit != nil {
			s.exhibit(reply.Exhibit, s.Current)
		}
	case reply.Info != nil:
		s.difficulty = difficulty{s.queryShown(), *reply.Info}
	case reply.Download == "":
		s.keepComplexity(reply.Complexity)
	default:
		s.host.Save(reply.Download, reply.File)
		s.Problem = reply.LeftOut
	}
	if s.task == job.MakeProblems {
		if list, err := mapfile.ReadQueries(reply.File); err == nil {
			s.keepQueries(&Queries{Name: reply.Download, List: list}, s.Current.Source)
		}
	}
	s.working, s.Progress = false, nil
	s.settle()
}
