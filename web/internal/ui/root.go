//go:build js

package ui

import (
	"fmt"

	"switchback/core/scenario"
	"switchback/web/internal/state"
)

// Root lays out the page.
type Root struct{ App *App }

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
