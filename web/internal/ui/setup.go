//go:build js

package ui

import (
	"slices"
	"time"

	"switchback/core/scenario"
	"switchback/web/internal/state"
)

// Setup is the panel that makes the scenario.
type Setup struct{ App *App }

// algorithms is the heading of their list. One control stands for all its rows, to show a lock.
func (c *Setup) algorithms() state.Panel {
	a := c.App
	panel := state.Panel{Title: "Algorithms", Controls: []state.Control{{Disabled: a.Locked("algorithms")}}}
	if a.in(scenario.Race) {
		panel.Title = "Drivers"
	}
	if slices.ContainsFunc(a.AlgorithmRows(), func(row state.AlgorithmRow) bool { return !row.Chosen }) {
		panel.Link = state.Action{Label: state.DescribeLabel(a.expanded["summaries"]), Press: func() { a.toggle("summaries") }}
	}
	return panel
}

func (c *Setup) full() bool {
	return !c.App.in(scenario.Race) && !c.App.Locked("algorithms") && len(c.App.Wanted().Algorithms) == scenario.MaxRuns
}

func (c *Setup) brush() []state.Panel { return []state.Panel{c.App.BrushPanel()} }

// disclose toggles a section, and scrolls to what that reveals.
func (a *App) disclose(id string) {
	a.toggle(id)
	a.window.RequestAnimationFrame(func(time.Duration) { // after the frame that renders it
		a.element(id).Underlying().Call("scrollIntoView", map[string]any{"block": "nearest"})
	})
}
