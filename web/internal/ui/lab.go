//go:build js

package ui

import (
	"hash/maphash"
	"strconv"
)

// LabSetup chooses an experiment.
type LabSetup struct{ App *App }

// LabReport shows what it has found.
type LabReport struct{ App *App }

// fingerprintKey is the property in which a drawn chart holds a hash of its text.
const fingerprintKey = "switchbackChart"

var fingerprintSeed = maphash.MakeSeed()

// syncCharts fills the figures by hand, since a chart is too long for Vugu. The Lab has
// escaped all text in them.
//
// Vugu hands a figure's element to another chart with the old drawing still in it. So the drawing
// itself is asked what it shows: a record kept anywhere else could be of a different element.
func (a *App) syncCharts() {
	if !a.Lab.Open {
		return
	}
	for _, chart := range a.Lab.Report.Charts {
		figure := a.element("chart-" + chart.Name)
		if figure == nil {
			continue
		}
		fingerprint := strconv.FormatUint(maphash.String(fingerprintSeed, chart.SVG), 36)
		drawing := figure.Get("firstElementChild")
		if drawing.IsNull() || drawing.Get(fingerprintKey).String() != fingerprint {
			figure.SetInnerHTML(chart.SVG)
			figure.Get("firstElementChild").Set(fingerprintKey, fingerprint)
		}
	}
}
