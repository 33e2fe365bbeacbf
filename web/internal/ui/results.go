//go:build js

package ui

import (
	"switchback/web/internal/scene"
	"switchback/web/internal/state"
)

// Results is the side bar that reports on the scenario.
type Results struct{ App *App }

// Explain is the section that says what a step did.
type Explain struct{ App *App }

// Exercise asks the student for the next one.
type Exercise struct{ App *App }

func (a *App) syncExercise() {
	if a.Exercising() && !a.Lab.Open {
		box := a.element("stage").GetBoundingClientRect()
		a.FrameExercise(scene.Rect{Width: box.Width(), Height: box.Height()})
	}
}

// picker is the session's, which the endpoints' lock disables.
func (c *Results) picker() *state.QueryPicker {
	picker := c.App.QueryPicker()
	if picker != nil && c.App.Locked("endpoints") {
		picker.Number.Disabled, picker.Slider.Disabled, picker.Previous, picker.Next = true, true, nil, nil
	}
	return picker
}
