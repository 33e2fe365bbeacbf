// Package state is the page without the browser: the scenario and its history, the talk
// with the worker, gestures, and the data that the components show. It runs on one thread.
package state

import (
	"cmp"
	"slices"
	"strings"

	"switchback/core/lab"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/gallery"
	"switchback/web/internal/job"
	"switchback/web/internal/scene"
)

// Host is what a session needs of the browser.
type Host interface {
	// Send passes a request to the worker. Its replies go to [Session.Receive].
	Send(job.Request)
	// Fetch downloads a file, and calls done later.
	Fetch(address string, done func([]byte, error))
	// SetAddress shows a fragment in the address bar, and keeps the whole link with that
	// entry of the browser's history.
	SetAddress(fragment, link string, push bool)
	// Save offers a file for download.
	Save(name string, data []byte)
	// Changed asks for the panels and the stage to be drawn again.
	Changed()
	Pool
}

// Session is the state of one page. A change of scenario takes effect only once it is
// known to be sound, so bad input leaves the user's work as it was.
type Session struct {
	host Host

	// Current is the scenario on the stage and in the address bar.
	Current scenario.Scenario
	// FitsAddress is false when Current is too big for a link.
	FitsAddress bool
	Scene       scene.Scene
	Brush       Brush
	Gallery     []gallery.Section
	Lab         Lab
	Share       Share

	// Problem says why the last change was refused.
	Problem string
	// RefusedLink is the link that Problem is about, if any, kept so that it can be mended.
	RefusedLink string
	// Asking is an outside address that a link wants fetched.
	Asking string
	// Progress is set while the worker is at something slow.
	Progress *scenario.Progress
	// Cancelled is true when the user stopped Current's searches.
	Cancelled bool

	// Still is for users who prefer less motion: results appear without playing.
	Still bool
	// FlatOnly is for browsers without WebGL2.
	FlatOnly bool

	pending    *change
	draft      *scenario.Scenario // Current as a drag in progress has changed it
	draftMoved bool               // since it was sent to the worker
	trail      trail
	editor     editor
	reader     reader
	linkFault  string // why the link in the address bar is not Current

	files         fileCache
	queryFiles    []*Queries
	queriesSought scenario.Source
	wcf           *float64
	measures      measures
	difficulty    difficulty
	problemSet    scenario.ProblemSet
	exercise      exercise
	resume        *resumption
	// The scenario whose image is on the stage, and the image's pixels to one shown.
	pickFor    scenario.Scenario
	pickStride int

	request     int      // the latest; replies to others are ignored
	working     bool     // on that request
	task        job.Task // which it is, if not a search
	autoplay    bool     // its results
	expected    int      // files that the browser is reading
	waiters     []func()
	labSittings int // to tell their replies apart
}

// origin is where a change came from, which decides what it does to the two histories.
type origin uint8

const (
	fromControl origin = iota
	fromDrag
	fromAddress
	fromTrail
	fromFallback // the first link was bad, and stays in the address bar to be mended
)

// change is a scenario on its way to becoming Current.
type change struct {
	scenario scenario.Scenario
	origin   origin
	link     string   // as it was in the address bar
	queries  *Queries // to check against the new map, and take the endpoints from
	position int      // on the trail, for Undo and Redo
	// looseEnds lets the endpoints go back to their defaults if the new map blocks them.
	looseEnds bool
	upload    string // the name of a file that is still being packed
	rewinds   bool   // the timeline, even if the results stay
}

// Welcome is what the page opens on.
const Welcome = "v=1&world=terrain&preset=hills&seed=7&size=128&from=10,116&to=117,12&alg=astar,timestar,timestar-exact"

// New returns a session with nothing in it, ready for [Session.Visit].
func New(host Host) *Session {
	s := &Session{host: host, FitsAddress: true, Brush: Brush{Radius: 2, Levels: 3, Speed: 3, Cost: 8, Obstacle: 6}}
	s.Lab.session, s.Share.session = s, s
	s.problemSet = scenario.ProblemSet{Method: "warframe", Count: 100, Seed: 1}
	s.Scene.Timeline.Rate, s.Scene.BrushRadius = 1, -1
	return s
}

// Wanted is the scenario that the controls show and change: Current, or what will soon be.
func (s *Session) Wanted() scenario.Scenario {
	switch {
	case s.draft != nil:
		return *s.draft
	case s.pending != nil && s.pending.upload == "":
		return s.pending.scenario
	case s.Scene.Empty():
		return scenario.New(scenario.Terrain)
	}
	return s.Current
}

// Visit follows the address bar.
func (s *Session) Visit(link string) {
	if link == "" {
		link = Welcome
	}
	var next scenario.Scenario
	var err error
	if !lab.IsLink(link) {
		next, err = scenario.Parse(link)
	} else if err = s.Lab.visit(link); err == nil {
		return
	}
	if err != nil {
		s.refuse(&change{origin: fromAddress, link: link}, err.Error())
		return
	}
	if file, own := s.Lab.droppedMap(next); own { // a trial on it, which needs a link that holds it
		next.Map, next.Name = "", file.Name
		s.await(&change{scenario: next, origin: fromAddress, upload: file.Name})
		s.send(job.Request{Uploads: []File{file}, World: next.World})
		return
	}
	s.propose(&change{scenario: next, origin: fromAddress, link: link})
}

// Link is what the address bar stands for.
func (s *Session) Link() string {
	if s.Lab.Open {
		return s.Lab.Experiment.Link()
	}
	return s.Current.Link()
}

// Change proposes a scenario on the user's behalf.
func (s *Session) Change(next scenario.Scenario) {
	s.propose(&change{scenario: next})
}

func (s *Session) propose(c *change) {
	if err := c.scenario.Check(); err != nil {
		s.refuse(c, err.Error())
		return
	}
	if !s.admit(c) {
		return
	}
	if c.origin != fromFallback {
		s.Problem, s.RefusedLink, s.linkFault = "", "", ""
	}
	// The searches may have been given up for the Lab.
	displaced := s.dropUnfinished() || s.Lab.Open && s.Scene.Stale && !s.working
	if s.resume = nil; c.scenario.World == scenario.Race && !displaced && sameResult(s.Current, c.scenario) && c.queries == nil {
		s.accept(c)
		s.settle()
		return
	}
	if next := c.scenario; !s.onCurrentMap(next) || next.From == nil || c.queries != nil {
		s.pending = c
		s.start(next, true)
		return
	}
	// The map is at hand, so the change can be judged and shown at once.
	if err := (search.Query{From: *c.scenario.From, To: *c.scenario.To}).Check(s.editor.with(c.scenario.Edits)); err != nil {
		s.refuse(c, err.Error())
		return
	}
	rerun := displaced || !sameResult(s.Current, c.scenario)
	if s.accept(c); rerun {
		s.start(s.Current, c.origin != fromDrag)
	} else {
		s.settle() // a script may have been waiting for the Lab
	}
}

// dropUnfinished gives up any change or drag under way, and reports whether there was one.
func (s *Session) dropUnfinished() bool {
	if s.pending == nil && s.draft == nil {
		return false
	}
	s.Scene.Stale = s.Scene.Stale || s.draft != nil // the runs may be the drag's
	s.pending, s.draft, s.resume, s.Asking = nil, nil, nil, ""
	s.stop()
	return true
}

// await makes a change pending while its files are still being fetched or packed.
func (s *Session) await(c *change) {
	s.dropUnfinished()
	s.Problem, s.RefusedLink, s.pending = "", "", c
}

func (s *Session) onCurrentMap(next scenario.Scenario) bool {
	return !s.Scene.Empty() && next.World == s.Current.World && next.Source == s.Current.Source
}

func sameResult(a, b scenario.Scenario) bool {
	a.View, a.Published = b.View, b.Published
	return a.Link() == b.Link()
}

// accept makes a change current. The editor must already hold its map.
func (s *Session) accept(c *change) {
	first, before := s.Current.World == "", s.Current
	moved := !first && !sameResult(before, c.scenario)
	if s.Current, s.pending = c.scenario, nil; c.origin != fromFallback {
		s.putSheetAway()
	}
	switch {
	case c.origin == fromTrail:
		s.trail.position = c.position
	case moved && c.origin == fromAddress:
		s.trail.arrive(s.Current)
	case moved || first:
		s.trail.add(s.Current)
	default:
		s.trail.scenarios[s.trail.position] = s.Current
	}
	if left := s.Lab.Open; c.origin != fromFallback {
		s.Lab.Open, s.Asking = false, "" // an experiment's question goes with it
		s.writeAddress((moved || left) && c.origin != fromAddress)
	}
	s.show(s.Current)
	s.noteCue(c, before)
	s.findQueries()
	s.host.Changed()
}

func (s *Session) writeAddress(push bool) {
	var fragment string
	fragment, s.FitsAddress = s.Current.Address()
	s.host.SetAddress(fragment, s.Current.Link(), push)
}

// refuse drops a change, with a message unless the user gave it up.
func (s *Session) refuse(c *change, problem string) {
	if s.Problem, s.RefusedLink = problem, ""; problem != "" {
		s.RefusedLink = c.link
	}
	if s.dropUnfinished(); s.Lab.Open {
		s.host.SetAddress(s.Lab.Experiment.Link(), s.Lab.Experiment.Link(), false)
	} else if s.Scene.Empty() {
		welcome, _ := scenario.Parse(Welcome)
		if c.scenario.World == scenario.Race { // where a refused track is in its place
			welcome, _ = scenario.Parse(firstScenarios[scenario.Race])
		}
		welcome.View.Embedded = c.scenario.View.Embedded || strings.Contains(c.link, "embed=1")
		if s.linkFault = cmp.Or(problem, "the link was not opened"); c.origin != fromFallback {
			s.propose(&change{scenario: welcome, origin: fromFallback})
		}
	} else {
		if c.origin == fromAddress {
			s.writeAddress(problem == "") // a sound link that was given up keeps its place in the history
		}
		s.show(s.Current)
		if (s.Scene.Stale || len(s.Scene.Runs) == 0) && !s.working && !s.Cancelled {
			s.start(s.Current, false) // the refused change had displaced Current's searches
		}
	}
	s.settle()
}

// Refuse reports bad input that never became a change.
func (s *Session) Refuse(problem string) {
	if s.Problem != "" { // a refused track goes with its message
		s.Scene.Sheet = nil
		s.Refresh()
	}
	s.Problem, s.RefusedLink = problem, ""
	s.tellProblem()
	s.host.Changed()
}

// show puts a scenario on the current map on the stage.
func (s *Session) show(shown scenario.Scenario) {
	stage := &s.Scene
	if stage.World = s.editor.with(shown.Edits); shown.From != nil {
		stage.From, stage.To = *shown.From, *shown.To
	}
	stage.Scenario, stage.AtPosts = shown, shown.World == scenario.Guards && (s.draft != nil || s.Brush.Tool == scenario.Guard)
	solid := shown.World == scenario.Terrain && shown.View.Blocks || shown.World == scenario.Voxel && !shown.View.Slice
	if blocks := solid && !s.FlatOnly; blocks != stage.Blocks {
		stage.Blocks = blocks
		stage.Fit()
	}
	if stage.Panes = 1; shown.View.SideBySide {
		stage.Panes = len(shown.Algorithms)
	}
	if !slices.Contains(tools(shown.World), s.Brush.Tool) || s.Locked("map") {
		s.Brush.Tool = ""
	}
	if s.Brush.Tool == drawTool && stage.Sheet == nil {
		stage.Sheet = new(scene.Sheet)
	}
	stage.Digging = s.Brush.Tool == scenario.Erase
	if stage.BrushRadius = -1; s.Brush.Tool != "" && s.Brush.Tool != scenario.Guard && shown.World != scenario.Race {
		stage.BrushRadius = s.Brush.Radius
	}
}

// Refresh shows Current again, after a change to the brush or to what the browser can do.
func (s *Session) Refresh() {
	if !s.Scene.Empty() {
		s.show(s.Current)
	}
	s.host.Changed()
}
