//go:build js

package ui

import (
	"switchback/core/scenario"
)

// Results is the panel that reports on the scenario.
type Results struct{ App *App }

func (c *Results) costUnit() string {
	return map[scenario.Kind]string{scenario.Terrain: "trip, ms", scenario.Grid: "cells", scenario.Guards: "weighted"}[c.App.Current.World]
}

func (c *Results) gapUnit() string {
	if c.App.Scene.Changes() {
		return "see below"
	}
	return "to best"
}

func (c *Results) lengthUnit() string {
	if c.App.Current.World == scenario.Terrain {
		return "voxels"
	}
	return "cells"
}
