package state

import (
	"encoding/json"
	"errors"

	"switchback/core/scenario"
	"switchback/web/internal/job"
)

// start has the worker run a scenario, fetching its map first if need be.
func (s *Session) start(next scenario.Scenario, autoplay bool) {
	request := job.Request{Link: next.Link(), NeedMap: !s.onCurrentMap(next)}
	if remote, needed := next.Remote(); needed && !s.files.attach(remote, &request) {
		s.download(remote, next, autoplay)
		return
	}
	s.autoplay = autoplay
	if s.pending == nil {
		s.Scene.Stale, s.Scene.Timeline.Playing, s.Cancelled = true, false, false
		s.halt.searches = false
	}
	s.send(request)
}

func (s *Session) sendUploads(files []File, world scenario.Kind, guess bool) {
	s.send(job.Request{Uploads: files, World: world, Guess: guess})
}

func (s *Session) send(request job.Request) {
	if !s.Cancelled || s.pending != nil {
		s.halt.clear(s.host)
	}
	s.request++
	request.ID, s.working, s.task, s.Progress = s.request, request.Link != "" || request.Uploads != nil, request.Task, nil
	if s.sent, s.resent = nil, false; s.working {
		s.sent = &request
	}
	s.host.Send(request)
	if s.draft == nil {
		s.host.Changed()
	}
}

// stop abandons whatever the worker or a download is doing.
func (s *Session) stop() { s.send(job.Request{}) }

// Receive takes a reply from the worker.
func (s *Session) Receive(reply job.Reply) {
	switch {
	case reply.ID != s.request:
	case reply.Progress != nil:
		s.Progress = reply.Progress
		s.markWork(false)
		s.host.Changed()
	case reply.Packed != "":
		s.packed(s.pending, reply)
	case reply.Opened != nil:
		if s.pending != nil {
			s.opened(s.pending, *reply.Opened)
		}
	case reply.SearchTimes != nil:
		for i, run := range s.Scene.Runs {
			run.SearchTime = reply.SearchTimes[i]
		}
		s.host.Changed()
	case reply.Error != "" && s.pending != nil && s.pending.looseEnds:
		s.tryDefaultEnds(s.pending)
	case reply.Error != "":
		refused := s.Wanted()
		if s.fail(reply.Error); reply.Exhibit != nil {
			s.exhibit(reply.Exhibit, refused)
		}
	case s.task != "":
		s.performed(reply)
	default:
		s.wcf, s.Scene.Circuit = reply.WCF, reply.Circuit
		s.finished(reply.Runs)
	}
}

func (s *Session) finished(runs []scenario.Outcome) {
	s.working, s.Progress = false, nil
	s.halt.clear(s.host)
	if s.resume == nil || !s.Scene.Driving() {
		s.Scene.StopDriving()
	}
	s.Scene.Load(runs)
	switch timeline := &s.Scene.Timeline; {
	case s.resume != nil:
		timeline.SeekMove(s.resume.frame)
		timeline.Playing, s.resume = s.resume.playing, nil
	case s.autoplay && s.reader.cued:
		s.cue()
	case s.Current.View.Exercise:
		s.rewindExercise()
	case s.autoplay && !s.Still:
		timeline.Toggle()
	default:
		timeline.Seek(1)
	}
	if s.draft != nil && s.draftMoved {
		s.draftMoved = false
		s.start(*s.draft, false)
	}
	s.tellResults()
	s.settle()
}

// fail gives up the request in hand, with a message unless the user asked for that.
func (s *Session) fail(problem string) {
	searching := s.task == ""
	s.stop()
	if c := s.pending; c != nil {
		if c.upload != "" && problem != "" {
			problem = c.upload + ": " + problem
		}
		s.refuse(c, problem)
		return
	}
	if s.Problem = problem; searching {
		s.Cancelled = true
		s.Scene.Load(nil)
		s.markWork(true)
	}
	s.settle()
}

// Cancel gives up the change that is on its way, or else Current's searches.
func (s *Session) Cancel() {
	if s.Lab.Open && s.pending == nil {
		s.Lab.Cancel()
	} else if s.Busy() {
		s.fail("")
	}
}

// Rerun searches Current again, unless it is about to be replaced.
func (s *Session) Rerun() {
	if s.pending == nil {
		s.start(s.Current, true)
	}
}

// WorkerLost is told that the worker crashed. A new one, with all its memory free, gets the
// request in hand. If that crashes too, the request is the cause.
func (s *Session) WorkerLost() {
	file := s.files.withWorker
	s.files.withWorker = scenario.Remote{}
	switch {
	case !s.working || s.sent == nil: // it was idle, or a download is in hand
	case s.resent:
		s.crashed()
	default:
		s.files.attach(file, s.sent)
		s.send(*s.sent)
		s.resent = true
	}
}

func (s *Session) crashed() {
	first := s.pending
	if !s.Scene.Empty() {
		first = nil
	}
	s.fail("the search stopped unexpectedly, perhaps for lack of memory")
	if first != nil { // its link stays in the address bar
		s.host.Mark(markName("building", first.scenario), true)
	}
}

// Busy reports whether results are on their way.
func (s *Session) Busy() bool { return s.working || s.pending != nil }

// Expect keeps [Session.Result] waiting while the browser reads a file, until done is called.
func (s *Session) Expect() (done func()) {
	s.expected++
	return func() {
		s.expected--
		s.settle()
	}
}

func (s *Session) settle() {
	s.releaseGestures()
	s.tellProblem()
	s.host.Changed()
	if !s.Busy() && s.expected == 0 {
		waiters := s.waiters
		s.waiters = nil
		for _, wake := range waiters {
			wake()
		}
	}
}

// Result calls back, once the page is at rest, with what "switchback run --json" prints
// for the link in the address bar.
func (s *Session) Result(done func([]byte, error)) {
	switch {
	case s.Busy() || s.expected > 0 || s.fetchingStep() || s.Lab.Open && s.Lab.Running():
		s.waiters = append(s.waiters, func() { s.Result(done) })
	case s.Lab.Open:
		done(s.Lab.result())
	case s.linkFault != "":
		done(nil, errors.New(s.linkFault))
	case s.Cancelled:
		done(nil, errors.New("the search was cancelled"))
	default:
		report := scenario.Report{WCF: s.wcf, Circuit: s.Scene.Circuit}
		for _, run := range s.Scene.Runs {
			report.Runs = append(report.Runs, run.Outcome)
		}
		done(json.Marshal(report))
	}
}
