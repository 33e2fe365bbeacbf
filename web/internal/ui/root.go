//go:build js

package ui

import (
	"fmt"

	"switchback/core/scenario"
	"switchback/web/internal/state"
)

// Root lays out the page.
type Root struct{ App *App }

// Setup is the panel that makes the scenario.
type Setup struct{ App *App }

// FieldRows is a list of controls, with a die beside each seed.
type FieldRows struct {
	App      *App
	Controls []state.Control
}

// ProblemNotice says why the last change was refused.
type ProblemNotice struct{ App *App }

// IconButton is a button whose label is for tooltips and screen readers.
type IconButton struct {
	Icon, Label string
	Disabled    bool
	Press       func()
}

func tabTitle(world scenario.Kind) string {
	if world == scenario.Voxel {
		return "Voxels"
	}
	return state.Sentence(string(world))
}

func (a *App) in(world scenario.Kind) bool { return a.Wanted().World == world }

func (a *App) pageClass() string {
	if a.Lab.Open {
		return "page in-lab"
	}
	return "page" + a.presentationClasses()
}

// clip keeps users' text within what Vugu can render.
func clip(text string) string { return fmt.Sprintf("%.2000s", text) }
