//go:build js

package ui

import "switchback/web/internal/state"

// Results is the side bar that reports on the scenario.
type Results struct{ App *App }

// Explain is the section that says what a step did.
type Explain struct{ App *App }

// Exercise asks the student for the next one.
type Exercise struct{ App *App }

// Panels shows sections of a side bar.
type Panels struct {
	App    *App
	Panels []state.Panel
}

// Buttons is a row of them.
type Buttons struct {
	App     *App
	Actions []state.Action
}
