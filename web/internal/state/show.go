package state

import (
	"slices"

	"switchback/core/scenario"
	"switchback/web/internal/scene"
)

// show puts a scenario on the current map on the stage.
func (s *Session) show(shown scenario.Scenario) {
	stage := &s.Scene
	if stage.World = s.editor.with(shown.Edits); shown.From != nil {
		stage.From, stage.To = *shown.From, *shown.To
	}
	stage.Scenario, stage.AtPosts = shown, shown.World == scenario.Guards && (s.draft != nil || s.Brush.Tool == scenario.Guard)
	// An exercise needs the cells' numbers, which only the flat map has.
	solid := shown.World == scenario.Terrain && shown.View.Blocks && !shown.View.Exercise || shown.World == scenario.Voxel && !shown.View.Slice
	if blocks := solid && !s.FlatOnly; blocks != stage.Blocks {
		stage.Blocks = blocks
		stage.Fit()
	}
	if stage.Panes = 1; shown.View.SideBySide {
		stage.Panes = len(shown.Algorithms)
	}
	if !slices.Contains(tools(shown.World), s.Brush.Tool) || s.Locked("map") {
		s.Brush.Tool = ""
	}
	if s.Brush.Tool == drawTool && stage.Sheet == nil {
		stage.Sheet = new(scene.Sheet)
	}
	stage.Digging = s.Brush.Tool == scenario.Erase
	if stage.BrushRadius = -1; s.Brush.Tool != "" && s.Brush.Tool != scenario.Guard && shown.World != scenario.Race {
		stage.BrushRadius = s.Brush.Radius
	}
}

// Refresh shows Current again, after a change to the brush or to what the browser can do.
func (s *Session) Refresh() {
	if !s.Scene.Empty() {
		s.show(s.Current)
	}
	s.host.Changed()
}
