//go:build js

package ui

import (
	"switchback/core/scenario"
)

// Results is the panel that reports on the scenario.
type Results struct{ App *App }

func (c *Results) costUnit() string {
	if c.App.Current.World == scenario.Terrain {
		return "ms"
	}
	return "cells"
}

func (c *Results) lengthUnit() string {
	if c.App.Current.World == scenario.Terrain {
		return "voxels"
	}
	return "cells"
}
