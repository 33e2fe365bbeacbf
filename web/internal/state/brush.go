package state

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
)

// Brush is the tool in hand. Without a Tool, a drag moves the camera.
type Brush struct {
	Tool   scenario.Tool
	Radius int
	Levels int
	Speed  float64
	Cost   float64
	// Obstacle is the radius of one.
	Obstacle int
}

func tools(world scenario.Kind) []scenario.Tool {
	if world == scenario.Terrain {
		return []scenario.Tool{"", scenario.Wall, scenario.Erase, scenario.Raise, scenario.Lower, scenario.Speed}
	}
	if world == scenario.Guards {
		return []scenario.Tool{"", scenario.Wall, scenario.Erase, scenario.Guard, scenario.Cost}
	}
	if world == scenario.Race {
		return []scenario.Tool{"", startTool, drawTool}
	}
	return []scenario.Tool{"", scenario.Wall, scenario.Erase}
}

func (b Brush) stroke(world scenario.Kind, points []search.Point) scenario.Stroke {
	stroke := scenario.Stroke{Tool: b.Tool, Radius: b.Radius, Points: points}
	switch b.Tool {
	case scenario.Erase:
		if world != scenario.Voxel { // where the tool is Remove, and digs
			stroke.Tool = scenario.Restore
		}
	case scenario.Raise, scenario.Lower:
		stroke.Amount = float64(b.Levels)
	case scenario.Speed:
		stroke.Amount = b.Speed
	case scenario.Cost:
		stroke.Amount = b.Cost
	}
	return stroke
}

var toolLabels = map[scenario.Tool]string{
	"": "Move", scenario.Wall: "Wall", scenario.Erase: "Erase", scenario.Raise: "Raise", scenario.Lower: "Lower", scenario.Speed: "Speed",
	scenario.Guard: "Guard", scenario.Cost: "Cost", startTool: "Start", drawTool: "Draw",
}

// ownToolLabels are for the worlds where a tool does something else.
var ownToolLabels = map[scenario.Kind]map[scenario.Tool]string{
	scenario.Voxel: {scenario.Wall: "Add", scenario.Erase: "Remove"},
	scenario.Race:  {"": "Obstacle"},
}

// BrushPanel is the tool in hand.
func (s *Session) BrushPanel() Panel {
	panel := Panel{ID: "brush", Title: "Brush", Controls: s.BrushControls(), Hint: s.BrushHint()}
	if s.Wanted().World == scenario.Race {
		panel.Title = "Pointer"
	}
	if len(s.Current.Edits) > 0 {
		panel.Link = Action{"Clear edits", s.ClearEdits}
	}
	return panel
}

// BrushControls choose the tool and its settings.
func (s *Session) BrushControls() []Control {
	brush := &s.Brush
	choice := Control{ID: "tool", Label: "Tool", Kind: Segments, Value: string(brush.Tool), Set: func(value string) {
		if brush.Tool, s.Scene.Sheet = scenario.Tool(value), nil; brush.Tool == drawTool {
			s.Scene.StopDriving()
		}
		s.Refresh()
	}}
	for _, tool := range tools(s.Wanted().World) {
		choice.Items = append(choice.Items, Item{
			Value: string(tool), Label: cmp.Or(ownToolLabels[s.Wanted().World][tool], toolLabels[tool]), Disabled: tool == startTool && s.Locked("endpoints"),
		})
	}
	slider := func(control Control, value float64, set func(float64)) Control {
		control.Kind, control.Value = Slider, fmt.Sprint(value)
		control.Set = func(text string) {
			value, _ := strconv.ParseFloat(text, 64)
			set(value)
			s.Refresh()
		}
		return control
	}
	controls := []Control{choice}
	if racing := s.Wanted().World == scenario.Race; racing && brush.Tool == "" {
		controls = append(controls, slider(Control{ID: "radius", Label: "Radius", Min: 2, Max: 20, Step: 1, Reading: reading("%.0f px")},
			float64(brush.Obstacle), func(value float64) { brush.Obstacle = int(value) }))
	} else if !racing && brush.Tool != "" && brush.Tool != scenario.Guard {
		controls = append(controls, slider(Control{ID: "radius", Label: "Width", Max: scenario.MaxRadius, Step: 1, Reading: brushWidth},
			float64(brush.Radius), func(value float64) { brush.Radius = int(value) }))
	}
	switch brush.Tool {
	case scenario.Raise, scenario.Lower:
		controls = append(controls, slider(Control{ID: "levels", Label: "By", Min: 1, Max: 8, Step: 1, Reading: counting("level")},
			float64(brush.Levels), func(value float64) { brush.Levels = int(value) }))
	case scenario.Speed:
		controls = append(controls, slider(Control{ID: "pace", Label: "Voxels/ms", Min: 0.5, Max: 3, Step: 0.25, Reading: reading("%.2f")},
			brush.Speed, func(value float64) { brush.Speed = value }))
	case scenario.Cost:
		controls = append(controls, Control{ID: "cost", Label: "Weight", Value: mapfile.FormatWeight(brush.Cost), Set: s.setBrushCost})
	}
	return controls
}

func (s *Session) setBrushCost(text string) {
	switch weight, err := mapfile.ParseWeight(strings.TrimSpace(text)); {
	case err != nil:
		s.Refuse("the brush's weight " + err.Error())
	case weight == 0:
		s.Brush.Tool = scenario.Wall
	default:
		s.Brush.Cost, s.Problem = weight, ""
	}
	s.Refresh()
}

// BrushHint says what a drag on the map does now.
func (s *Session) BrushHint() string {
	switch {
	case s.Scene.Sheet != nil && s.Scene.Sheet.Picture != nil:
		return "Click on the road in the image."
	case s.Brush.Tool == drawTool:
		return "Draw a closed loop in one stroke. Or on the map, use the arrow keys, Enter at each corner, and Enter again to close it."
	case s.Brush.Tool == startTool:
		return "Click on the road to put the start line there."
	case s.Scene.Driving():
		return "Click on the road to drop an obstacle at this moment of the race."
	case s.Scene.World.Track != nil:
		return "Click on the road to drop an obstacle at this moment of the race, or on one to remove it."
	case s.Brush.Tool == scenario.Guard:
		return "Click to add a guard or remove one; drag to move it."
	case s.Scene.InVolume() && s.Brush.Tool != "":
		return "Drag over a surface, or over the cutting plane. Elsewhere a drag orbits."
	case s.Brush.Tool == "" && s.Locked("endpoints"):
		return "The start and the goal are locked."
	case s.Scene.InVolume():
		return "Drag S or G onto a surface or the cutting plane, or drag to orbit. Hold Shift to pan."
	case s.Brush.Tool == scenario.Erase && s.Scene.World.Voxels == nil:
		return "Drag to take back what was painted, and to clear walls. Hold Shift to pan."
	case s.Brush.Tool != "":
		return "Drag to paint. Hold Shift to pan."
	case s.Scene.World.Guards != nil && s.Scene.Changes():
		return "Drag S, G or the map. Choose Guard to move guards at their posts."
	case s.Scene.World.Guards != nil:
		return "Drag S, G, a guard or the map."
	case s.Scene.Blocks:
		return "Drag S or G, or drag to orbit. Hold Shift to pan."
	}
	return "Drag S, G or the map."
}

// dragBrush previews a stroke. A wall goes round the endpoints rather than bury them.
func (s *Session) dragBrush(points []search.Point) {
	if s.Brush.Tool == "" || s.Brush.Tool == scenario.Guard {
		return // another tool was taken up in the middle of the stroke
	}
	next := s.Current
	next.Edits = append(slices.Clip(next.Edits), s.Brush.stroke(next.World, slices.Clone(points)))
	world := s.editor.with(next.Edits)
	for _, end := range slices.Compact([]search.Point{*next.From, *next.To}) {
		if !world.Passable(end) {
			next.Edits = append(next.Edits, s.editor.beforeLast().Unbury(s.editor.base, end)...)
		}
	}
	s.preview(next)
}
