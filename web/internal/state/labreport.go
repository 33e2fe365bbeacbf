package state

import (
	"slices"
	"time"

	"switchback/core/lab"
	"switchback/web/internal/job"
)

// reporter keeps the Lab's report up to date. The analyst, a worker of its own, makes one report
// at a time, and lasts until the run's last.
type reporter struct {
	// shown is the run that the report is of.
	shown *labRun
	// outdated says that the trials or the settings have changed since a report was last asked for.
	outdated bool
	// busy lasts from then until the report comes.
	busy    bool
	askedAt time.Time
	// The analyst holds the first trialsHeld trials of the run held.
	held       *labRun
	trialsHeld int
	crashed    bool
	// fault says why there is no report of the latest trials.
	fault string
}

// trialsPerFile keeps each CSV that goes to the analyst far below the limit on a file's size.
const trialsPerFile = 5000

// analyse asks for a report of the run's trials so far.
func (l *Lab) analyse() {
	r := &l.reporter
	if r.shown != l.run {
		r.shown, l.Report = l.run, lab.Report{}
	}
	r.outdated, r.fault = true, ""
	if !r.busy {
		r.busy = true
		l.loadEngine(l.askForReport)
	}
	l.session.host.Changed()
}

func (l *Lab) askForReport(engineFault error) {
	if engineFault != nil {
		l.giveUpReport(engineFault.Error())
		return
	}
	r, run := &l.reporter, l.run
	if r.held != run {
		r.held, r.trialsHeld = run, 0
	}
	request := job.Request{Experiment: l.Experiment.Link(), Analyse: run.number}
	for trials := range slices.Chunk(run.trials[r.trialsHeld:], trialsPerFile) {
		request.Uploads = append(request.Uploads, File{Data: run.experiment.CSV(trials)})
	}
	r.trialsHeld, r.outdated, r.askedAt = len(run.trials), false, time.Now()
	l.session.host.SendToAnalyst(request)
}

// ReceiveReport takes the analyst's answer.
func (l *Lab) ReceiveReport(reply job.Reply) {
	r, run := &l.reporter, l.run
	if reply.Error != "" {
		l.giveUpReport(reply.Error)
		return
	}
	r.crashed = false
	if r.held == run {
		l.Report = *reply.Report
		// Reports take a small share of the time, since the jobs may need every core.
		run.analysed = time.Now()
		run.pause = min(max(300*time.Millisecond, 10*time.Since(r.askedAt), run.elapsed/20), 4*time.Second)
		if r.trialsHeld == 0 {
			run.pause = 0
		}
	}
	if r.outdated {
		l.askForReport(nil)
	} else {
		r.busy = false
	}
	if !l.busy() {
		l.closeAnalyst()
	}
	l.session.settle()
}

// AnalystLost is told that the analyst crashed. A new one tries once more.
func (l *Lab) AnalystLost() {
	r := &l.reporter
	r.held = nil
	switch {
	case !r.busy:
	case r.crashed:
		l.giveUpReport("the charts could not be drawn, perhaps for lack of memory")
	default:
		r.crashed = true
		l.askForReport(nil)
	}
}

func (l *Lab) giveUpReport(fault string) {
	r := &l.reporter
	r.busy, r.crashed, r.fault = false, false, fault
	l.closeAnalyst()
	l.session.settle()
}

func (l *Lab) closeAnalyst() {
	l.reporter.held = nil
	l.session.host.CloseAnalyst()
}

// loadEngine downloads the binary that runs and analyses experiments, if it is not at hand.
func (l *Lab) loadEngine(then func(error)) {
	progress := func(share float64) {
		l.engineShare = &share
		l.session.host.Changed()
	}
	l.session.host.LoadEngine(progress, func(err error) {
		l.engineShare = nil
		then(err)
		l.session.host.Changed()
	})
}

// busy reports whether trials or their report are on their way.
func (l *Lab) busy() bool { return l.Running() || l.reporter.busy }
