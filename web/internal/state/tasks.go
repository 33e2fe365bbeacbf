package state

import (
	"switchback/core/mapfile"
	"switchback/web/internal/job"
)

func (s *Session) taskAction(label string, task job.Task) Action {
	return Action{label, func() { s.Perform(task) }}.onlyIf(!s.Busy())
}

// Perform has the worker measure or export the current map, leaving its results as they are.
func (s *Session) Perform(task job.Task) {
	if s.Busy() || s.draft != nil {
		return
	}
	request := job.Request{Link: s.Current.Link(), Task: task, Problems: s.problemSet}
	if (task == job.Export || task == job.ExportSeries) && s.HasQueries() {
		request.Queries = string(mapfile.WriteQueries(s.queries().List))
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
			s.keepQueries(&Queries{Name: reply.Download, List: list, file: reply.File}, s.Current.Source)
		}
	}
	s.working, s.Progress = false, nil
	s.settle()
}
