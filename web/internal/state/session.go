// Package state is the page without the browser: the scenario and its history, the talk
// with the worker, gestures, and the data that the components show. It runs on one thread.
package state

import (
	"cmp"
	"slices"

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
	// Changed asks for the panels and the stage to be drawn again.
	Changed()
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
	Queries     *Queries
	Gallery     []gallery.Section

	// Problem says why the last change was refused.
	Problem string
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

	pending       *change
	draft         *scenario.Scenario // Current as a drag in progress has changed it
	draftMoved    bool               // since it was sent to the worker
	undo, redo    []scenario.Scenario
	editor        editor
	files         fileCache
	request       int    // the latest; replies to others are ignored
	working       bool   // on that request
	autoplay      bool   // its results
	linkFault     string // why the link in the address bar is not Current
	queriesSought scenario.Source
	expected      int
	waiters       []func()
}

// origin is where a change came from, which decides what it does to the two histories.
type origin uint8

const (
	fromControl origin = iota
	fromDrag
	fromAddress
	fromUndo
	fromRedo
	fromFallback // the first link was bad, and stays in the address bar to be mended
)

// change is a scenario on its way to becoming Current.
type change struct {
	scenario scenario.Scenario
	origin   origin
	queries  *Queries // to check against the new map, and take the endpoints from
	upload   string   // the name of a file that is still being packed
}

// Welcome is what the page opens on.
const Welcome = "v=1&world=terrain&preset=hills&seed=7&size=128&from=10,116&to=117,12&alg=astar,timestar,timestar-exact"

const maxUndo = 200

// New returns a session with nothing in it, ready for [Session.Visit].
func New(host Host) *Session {
	s := &Session{host: host, FitsAddress: true, Brush: Brush{Radius: 2, Levels: 3, Speed: 3}}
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
	next, err := scenario.Parse(link)
	if err != nil {
		s.refuse(&change{origin: fromAddress}, err.Error())
		return
	}
	s.propose(&change{scenario: next, origin: fromAddress})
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
	if c.origin != fromFallback {
		s.Problem, s.linkFault = "", ""
	}
	wasPending := s.pending != nil
	s.pending, s.draft, s.Asking = nil, nil, ""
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
	rerun := wasPending || c.origin == fromDrag || !sameResult(s.Current, c.scenario)
	if s.accept(c); rerun {
		s.start(s.Current, c.origin != fromDrag)
	}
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
	s.Current, s.pending = c.scenario, nil
	switch {
	case c.origin == fromUndo:
		s.undo, s.redo = s.undo[:len(s.undo)-1], append(s.redo, before)
	case c.origin == fromRedo:
		s.undo, s.redo = append(s.undo, before), s.redo[:len(s.redo)-1]
	case moved:
		s.undo, s.redo = append(s.undo[max(0, len(s.undo)-maxUndo):], before), nil
	}
	if c.origin != fromFallback {
		s.writeAddress(moved && c.origin != fromAddress)
	}
	s.show(s.Current)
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
	s.Problem = problem
	if s.pending != nil || s.draft != nil {
		s.pending, s.draft, s.Asking = nil, nil, ""
		s.stop()
	}
	if s.Scene.Empty() {
		welcome, _ := scenario.Parse(Welcome)
		if s.linkFault = cmp.Or(problem, "the link was not opened"); c.origin != fromFallback {
			s.propose(&change{scenario: welcome, origin: fromFallback})
		}
	} else {
		if c.origin == fromAddress {
			s.writeAddress(false)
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
	s.Problem = problem
	s.host.Changed()
}

// show puts a scenario on the current map on the stage.
func (s *Session) show(shown scenario.Scenario) {
	stage := &s.Scene
	stage.World, stage.From, stage.To = s.editor.with(shown.Edits), *shown.From, *shown.To
	stage.Climb, stage.Change, stage.Heights = shown.Climb, shown.SpeedChange(), shown.View.Heights
	if blocks := shown.View.Blocks && shown.World == scenario.Terrain && !s.FlatOnly; blocks != stage.Blocks {
		stage.Blocks, stage.Camera = blocks, scene.Camera{}
	}
	if stage.Panes = 1; shown.View.SideBySide {
		stage.Panes = len(shown.Algorithms)
	}
	if !slices.Contains(tools(shown.World), s.Brush.Tool) {
		s.Brush.Tool = ""
	}
	if stage.BrushRadius = -1; s.Brush.Tool != "" {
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

// CanUndo reports whether there is a change to take back.
func (s *Session) CanUndo() bool { return len(s.undo) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (s *Session) CanRedo() bool { return len(s.redo) > 0 }

// Undo goes back one change.
func (s *Session) Undo() { s.revisit(s.undo, fromUndo) }

// Redo undoes an undo.
func (s *Session) Redo() { s.revisit(s.redo, fromRedo) }

func (s *Session) revisit(stack []scenario.Scenario, from origin) {
	if len(stack) > 0 {
		next := stack[len(stack)-1]
		next.View = s.Current.View
		s.propose(&change{scenario: next, origin: from})
	}
}
