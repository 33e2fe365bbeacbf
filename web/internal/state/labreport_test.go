package state_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"switchback/core/lab"
	"switchback/web/internal/job"
)

// mockEngine is the mock browser's second binary, and the analyst that runs it.
type mockEngine struct {
	fault   error
	analyst *job.Worker
	asked   job.Message
	// crashes is how many of the next requests end the analyst.
	crashes int
}

func (p *page) LoadEngine(_ func(float64), done func(error)) {
	if p.engine.fault == nil {
		done(nil)
	} else {
		p.queue = append(p.queue, func() { done(p.engine.fault) })
	}
}

func (p *page) SendToAnalyst(request job.Request) {
	if p.engine.asked != nil {
		p.t.Fatal("the analyst was asked for two reports at once")
	}
	if p.engine.analyst == nil {
		p.engine.analyst = &job.Worker{Send: func(reply job.Reply) { p.Lab.ReceiveReport(job.DecodeReply(reply.Encode())) }}
	}
	p.engine.asked = request.Encode()
}

// hearAnalyst lets the analyst answer, and reports whether it had been asked anything.
func (p *page) hearAnalyst() bool {
	worker, message := p.engine.analyst, p.engine.asked
	p.engine.asked = nil
	switch {
	case message == nil:
		return false
	case p.engine.crashes > 0:
		p.engine.crashes--
		p.engine.analyst = nil
		p.Lab.AnalystLost()
	default:
		worker.Receive(job.DecodeRequest(message))
		worker.Work()
	}
	return true
}

func (p *page) CloseAnalyst() { p.engine.analyst, p.engine.asked = nil, nil }

const fourTerrains = "lab=timestar&sizes=16&count=4"

// expectWholeReport checks the report that came in parts against one of all the trials at once.
func (p *page) expectWholeReport() {
	p.t.Helper()
	p.settle()
	p.pressAction(p.Lab.Actions(), "Download trials")
	trials, err := lab.ReadCSV([]byte(p.files["timestar.csv"]))
	if err != nil {
		p.t.Fatal(err)
	}
	want := lab.Analyse(p.Lab.Experiment, trials)
	if want.Trials == 0 || !reflect.DeepEqual(p.Lab.Report, want) {
		p.t.Fatalf("the report has %d trials, and differs from that of all %d: %s", p.Lab.Report.Trials, want.Trials, p.Lab.Status())
	}
	if p.engine.analyst != nil {
		p.t.Fatal("the analyst outlasted its last report")
	}
}

func TestTheReportIsOfTheRunShownWheneverThatChanges(t *testing.T) {
	for events := range 5 {
		p := open(t, fourTerrains)
		p.expectWholeReport()
		p.Lab.Set("count", "3")
		if p.Lab.Report.Trials != 0 {
			t.Fatal("a new run shows the last one's report")
		}
		for range events {
			p.hearAnalyst()
			p.deliver(1)
		}
		p.Lab.Set("count", "4")
		p.expectWholeReport()
	}
}

func TestTheLabSaysWhyTheEngineDidNotLoadAndGoesOnLater(t *testing.T) {
	p := open(t, "size=16")
	p.engine.fault = errors.New("there is no connection")
	p.Visit(fourTerrains)
	var fault error
	p.Result(func(_ []byte, err error) { fault = err })
	p.settle()
	if status := p.Lab.Status(); status != "Stopped: there is no connection." || fault == nil || fault.Error() != "there is no connection" {
		t.Fatalf("the status is %q, and a script hears %v", status, fault)
	}
	p.engine.fault = nil
	p.Lab.Actions()[0].Press()
	p.expectWholeReport()
}

func TestACrashedAnalystIsReplacedOnce(t *testing.T) {
	p := open(t, fourTerrains)
	p.engine.crashes = 1
	p.Lab.Rerun()
	p.expectWholeReport()

	p.engine.crashes = 1000
	p.Lab.Rerun()
	if status := p.settle().Lab.Status(); !strings.Contains(status, "the charts could not be drawn") {
		t.Fatalf("the status is %q", status)
	}
	p.engine.crashes = 0
	p.Lab.Actions()[0].Press()
	p.expectWholeReport()
}

func TestAFinishedRunShowsItsReportAtOnce(t *testing.T) {
	p := open(t, fourTerrains)
	report := p.Lab.Report
	p.Lab.Set("count", "3")
	p.settle().Lab.Set("count", "4")
	if !reflect.DeepEqual(p.Lab.Report, report) || p.engine.asked != nil {
		t.Fatalf("the status is %q", p.Lab.Status())
	}
}

func TestASettingThatIsUndoneLeavesItsOwnReport(t *testing.T) {
	p := open(t, guardsExperiment)
	report, excess := p.Lab.Report, p.Lab.Experiment.Get("excess")
	p.Lab.Set("excess", "50")
	p.Lab.Set("excess", excess)
	if !reflect.DeepEqual(p.settle().Lab.Report, report) {
		t.Fatal("the report is for the setting that was undone")
	}
}
