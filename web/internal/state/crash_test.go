package state_test

import (
	"strings"
	"testing"

	"switchback/web/internal/job"
	"switchback/web/internal/state"
)

// crash replaces the worker, and drops its work and its replies.
func (p *page) crash() {
	p.worker, p.queue = job.Worker{Send: p.worker.Send, Listen: p.worker.Listen}, nil
	p.WorkerLost()
}

func TestANewWorkerGetsTheRequestAndItsFile(t *testing.T) {
	p := open(t, emptyGrid)
	p.files["maps/s.map"] = smallMap
	p.Visit("world=grid&map=maps/s.map")
	for _, goal := range []string{"3,1", "3,0"} {
		p.settle().SetField("to", goal)
		p.crash()
		p.expectAddress("to=" + goal)
		p.expectFreshResult()
	}
	p.OpenFiles([]state.File{{Name: "dropped.map", Data: []byte(smallMap)}})
	p.crash()
	p.expectAddress("name=dropped.map")
}

func TestACrashDoesNotDisturbADownload(t *testing.T) {
	p := open(t, emptyGrid)
	p.files["maps/s.map"] = smallMap
	p.Visit("world=grid&map=maps/s.map")
	p.WorkerLost()
	p.expectAddress("map=maps")
}

func TestAChangeThatCrashesTwiceIsRefused(t *testing.T) {
	p := open(t, emptyGrid)
	p.expectRefusal("stopped unexpectedly", func() {
		p.SetField("seed", "2")
		p.crash()
		p.crash()
	})
}

func TestAWorkerThatNeverStartsIsGivenUp(t *testing.T) {
	p := open(t, emptyGrid)
	p.SetField("to", "3,3")
	p.SetField("seed", "2")
	for crashes := 0; p.Busy(); crashes++ {
		if p.crash(); crashes > 4 {
			t.Fatal("it is still trying")
		}
	}
	if !strings.Contains(p.Problem, "stopped unexpectedly") || !strings.Contains(p.address(), "to=3,3") {
		t.Fatalf("the problem is %q, at %s", p.Problem, p.address())
	}
	p.Rerun()
	p.expectFreshResult()
}
