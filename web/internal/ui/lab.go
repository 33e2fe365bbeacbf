//go:build js

package ui

import (
	"syscall/js"

	"switchback/web/internal/browser"
	"switchback/web/internal/job"
)

// LabSetup chooses an experiment.
type LabSetup struct{ App *App }

// LabReport shows what it has found.
type LabReport struct{ App *App }

// Cores implements [state.Pool].
func (a *App) Cores() int {
	if cores := js.Global().Get("navigator").Get("hardwareConcurrency"); cores.Truthy() {
		return cores.Int()
	}
	return 2
}

// SendJob implements [state.Pool].
func (a *App) SendJob(worker int, request job.Request) {
	for len(a.pool) <= worker {
		number := len(a.pool)
		a.pool = append(a.pool, a.glue.Call("startWorker",
			browser.Callback(func(args []js.Value) { a.Lab.Receive(number, job.DecodeReply(browser.Buffers(args[0]))) }),
			browser.Callback(func([]js.Value) { a.Lab.WorkerLost(number) })))
	}
	send(a.pool[worker], request)
}

// ClosePool implements [state.Pool].
func (a *App) ClosePool() {
	for _, worker := range a.pool {
		worker.Invoke(nil)
	}
}

// syncCharts fills the figures by hand, since a chart is too long for Vugu. The Lab has
// escaped all text in them.
func (a *App) syncCharts() {
	for _, chart := range a.Lab.Report.Charts {
		if element := a.element("chart-" + chart.Name); element != nil && (a.charts[chart.Name] != chart.SVG || !element.HasChildNodes()) {
			a.charts[chart.Name] = chart.SVG
			element.SetInnerHTML(chart.SVG)
		}
	}
}
