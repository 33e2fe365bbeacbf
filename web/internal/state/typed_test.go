package state_test

import (
	"slices"
	"strings"
	"testing"

	"switchback/core/scenario"
	"switchback/web/internal/form"
	"switchback/web/internal/panels"
	"switchback/web/internal/state"
)

func (p *page) control(id string) form.Control {
	p.t.Helper()
	controls := p.Chosen().MoreControls()
	panels := slices.Concat(panels.Setup(p.Session), panels.Results(p.Session), p.Share.Panels(), []form.Panel{p.panel("brush")})
	if p.Lab.Open {
		panels = p.Lab.Panels(nil)
	}
	for _, panel := range panels {
		controls = append(controls, panel.Controls...)
	}
	i := slices.IndexFunc(controls, func(c form.Control) bool { return c.ID == id })
	if i < 0 {
		p.t.Fatalf("there is no control %s", id)
	}
	return controls[i]
}

func TestRefusedTextStaysInItsField(t *testing.T) {
	for _, c := range []struct{ link, field, text, problem string }{
		{emptyGrid, "formula", "max(dx,dy", ")"},
		{emptyGrid, "share-caption", strings.Repeat("a", 501), "limit of 500"},
		{emptyGrid, "to", "99,0", "outside"},
		{"world=guards&preset=empty&size=8", "guards", "500", "guards"}, // only the worker can tell
		{smallExperiment, "lab-count", "many", "many"},
	} {
		p := open(t, c.link)
		before := p.address()
		p.Typing.Enter(p.control(c.field), c.text)
		text, problem := p.settle().Typing.Refused(p.control(c.field))
		if text != c.text || !strings.Contains(problem, c.problem) || p.Problem != "" || p.address() != before {
			t.Errorf("%s holds %q and says %q; the page says %q", c.field, text, problem, p.Problem)
		}
	}
}

func TestARefusalOutlastsAStrokeButNotANewValue(t *testing.T) {
	p := open(t, emptyGrid)
	p.Typing.Enter(p.control("to"), "99,0")
	p.paint(5)
	if text, _ := p.Typing.Refused(p.control("to")); text != "99,0" {
		t.Fatalf("after a stroke the field holds %q", text)
	}
	p.drag(p.at(17, 7), p.at(12, 2))
	if _, problem := p.Typing.Refused(p.control("to")); problem != "" {
		t.Fatalf("after the goal was dragged the field says %q", problem)
	}
}

func TestAStrokeWaitsForTheMapThatWasJustTyped(t *testing.T) {
	for moves := range 4 { // those that come before the map does
		p := open(t, "world=grid&preset=random&density=0&size=20x15&from=2,7&to=17,7")
		p.Brush = state.Brush{Tool: scenario.Wall}
		p.Typing.Enter(p.control("seed"), "9")
		for i, event := range []func(){
			func() { p.pointer.Down(state.Press{Position: p.at(5, 1)}) },
			func() { p.pointer.Move(0, p.at(5, 9)) },
			func() { p.pointer.Up(0, true) },
		} {
			if i == moves {
				p.settle()
			}
			event()
		}
		p.expectAddress("seed=9&")
		p.expectAddress("edits=wall:0:5,1:5,9")
		p.expectFreshResult()
	}
}

func TestAFingerBesideTheGoalPaints(t *testing.T) {
	p := open(t, "world=grid&preset=empty&size=80x60&from=2,7&to=40,30")
	p.Brush = state.Brush{Tool: scenario.Wall}
	for x, want := range map[int]string{39: "edits=wall:0:39,30:39,40", 40: "to=40,40"} {
		p.pointer.Down(state.Press{Position: p.at(x, 30), Touch: true})
		p.pointer.Move(0, p.at(x, 40))
		p.pointer.Up(0, true)
		p.expectAddress(want)
		p.Undo()
		p.settle()
	}
}

func TestAChangeOnTopOfATypedSeedKeepsBoth(t *testing.T) {
	for delivered := range 4 { // of the worker's replies
		p := open(t, "world=grid&preset=random&seed=1&size=20x15&from=2,7&to=17,7&alg=astar")
		p.Typing.Enter(p.control("seed"), "9") // which blocks the start
		p.deliver(delivered)
		p.SpliceChoices(1, 1, scenario.Choice{Name: "jps"})
		p.expectAddress("seed=9&")
		p.expectAddress("to=17,7&alg=astar,jps")
		p.expectFreshResult()
	}
}

func TestATaskWaitsForTheScenarioThatWasJustTyped(t *testing.T) {
	p := open(t, "world=guards&preset=empty&size=12&guards=2")
	p.Typing.Enter(p.control("guards"), "3")
	p.pressAction(p.panel("complexity").Actions, "Export as zip")
	if !strings.Contains(p.settle().files["empty_guards.zip"], "_3") {
		t.Error("no zip of the map with three guards was saved")
	}
}

func TestNothingIsDoneWithAValueThatTheFieldDoesNotShow(t *testing.T) {
	p := open(t, "world=guards&preset=random&density=0&size=20x15")
	p.Brush.Tool = scenario.Cost
	p.Typing.Enter(p.control("cost"), "5o")
	p.expectRefusal("nothing was painted", func() { p.drag(p.at(5, 5)) })

	p.Typing.Enter(p.control("seed"), "abc")
	p.Shuffle("seed")
	if text, _ := p.settle().Typing.Refused(p.control("seed")); text != "" {
		t.Errorf("after a shuffle the field holds %q", text)
	}
}

func TestADownloadWaitsForTheExperimentThatWasJustTyped(t *testing.T) {
	p := open(t, smallExperiment)
	shown := p.Lab.Actions()
	p.Typing.Enter(p.control("lab-count"), "2")
	p.pressAction(shown, "Download trials")
	if saved := p.settle().files["timestar.csv"]; saved != string(p.Lab.Experiment.CSV(p.Lab.Trials())) {
		t.Errorf("it saved %.200q", saved)
	}
}
