// Package state is the page without the browser: the scenario and its history, the talk
// with the worker, gestures, and the data that the components show. It runs on one thread.
package state

import (
	"switchback/core/scenario"
	"switchback/web/internal/gallery"
	"switchback/web/internal/history"
	"switchback/web/internal/job"
	"switchback/web/internal/scene"
)

// Host is what a session needs of the browser.
type Host interface {
	// Send passes a request to the worker. Its replies go to [Session.Receive].
	Send(job.Request)
	// Fetch downloads a file, and calls done later.
	Fetch(address string, done func([]byte, error))
	// Save offers a file for download.
	Save(name string, data []byte)
	// Changed asks for the panels and the stage to be drawn again.
	Changed()
	history.Browser
	Storage
	Marks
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
	Remark      Remark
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
	trail      *history.Trail[place]
	worlds     map[scenario.Kind]place // each as it was last shown
	keptWorlds map[scenario.Kind]bool  // those that are in storage
	typing     typing
	halt       halt
	gestures   []func() // that wait for the pending change
	editor     editor
	reader     reader
	linkFault  string // why the link in the address bar is not Current

	files         fileCache
	images        []*openedImage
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

	request     int          // the latest; replies to others are ignored
	working     bool         // on that request
	task        job.Task     // which it is, if not a search
	sent        *job.Request // all of it, unless it is a download
	resent      bool         // after a crash
	autoplay    bool         // its results
	expected    int          // files that the browser is reading
	waiters     []func()
	labSittings int // to tell their replies apart
}

// New returns a session with nothing in it, ready for [Session.Arrive]. A framed one is
// inside another page.
func New(host Host, framed bool) *Session {
	s := &Session{host: host, FitsAddress: true, Brush: Brush{Radius: 2, Levels: 3, Speed: 3, Cost: 8, Obstacle: 6}}
	s.trail = history.New[place](host, framed)
	s.worlds, s.keptWorlds = map[scenario.Kind]place{}, map[scenario.Kind]bool{}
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

// Link is what the address bar stands for.
func (s *Session) Link() string {
	if s.Lab.Open {
		return s.Lab.Experiment.Link()
	}
	return s.Current.Link()
}
