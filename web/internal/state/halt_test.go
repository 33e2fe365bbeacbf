package state_test

import (
	"strings"
	"testing"

	"switchback/core/scenario"
	"switchback/web/internal/job"
)

func (p *page) reportProgress() {
	p.Receive(job.Reply{ID: p.lastRequest, Progress: &scenario.Progress{Task: "Working"}})
}

func TestAReloadAsksBeforeRepeatingASearchThatDidNotEnd(t *testing.T) {
	for name, stop := range map[string]func(*page){
		"Cancel":           func(p *page) { p.Cancel(); p.reload() },
		"a worker's crash": func(p *page) { p.crash(); p.crash(); p.reload() },
		"the tab's crash":  func(p *page) { p.reportProgress(); p.recover() },
	} {
		p := open(t, emptyGrid)
		p.SetField("to", "3,3")
		stop(p)
		for range 2 {
			if !p.Cancelled || len(p.Scene.Runs) > 0 || !strings.Contains(p.Halt.StoppedText(), "last time") || p.Scene.To.X != 3 {
				t.Fatalf("after %s, a reload has %d runs and says %q", name, len(p.Scene.Runs), p.Halt.StoppedText())
			}
			p.reload()
		}
		p.Rerun()
		p.settle().reload().expectFreshResult()
	}
}

func TestAReloadInMidSearchRunsItAgain(t *testing.T) {
	p := open(t, emptyGrid)
	p.SetField("to", "3,3")
	p.reportProgress()
	p.reload().expectFreshResult()
}

func TestAReloadAsksBeforeBuildingAMapThatCrashed(t *testing.T) {
	p := open(t, emptyGrid)
	p.load()
	p.Visit("size=32")
	p.crash()
	p.crash()
	if p.settle().reload(); !strings.Contains(p.Problem, "last time") || p.address() != "size=32" {
		t.Fatalf("the problem is %q at %s", p.Problem, p.address())
	}
	p.Halt.OpenAnyway().Press()
	p.expectAddress("size=32&from=")
	p.reload().expectFreshResult()
}

func TestAStoppedExperimentStaysStoppedOverAReload(t *testing.T) {
	for _, stop := range []func(*page){func(p *page) { p.Cancel(); p.reload() }, func(p *page) { p.recover() }} {
		p := open(t, emptyGrid)
		p.Visit(smallExperiment)
		p.deliver(2)
		if stop(p); !strings.HasPrefix(p.Lab.Status(), "Stopped at 33%") {
			t.Fatalf("the status is %q", p.Lab.Status())
		}
		p.pressAction(p.Lab.Actions(), "Go on")
		p.expectEveryJobOnce()
	}
}
