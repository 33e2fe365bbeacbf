package marks

import (
	"image"
	"image/color"

	"switchback/core/grid"
	"switchback/core/terrain"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// Layer names a picture with a pixel or more to each cell. The surface paints it, with the
// functions of this file, because a canvas patches its pictures and a handout paints them once.
type Layer struct {
	Kind LayerKind
	// Run is the index of the run, for a SearchLayer.
	Run int
}

// LayerKind says what a layer shows.
type LayerKind uint8

// The kinds of layer.
const (
	GroundLayer LayerKind = iota // the map
	FlawLayer                    // where a typed heuristic goes wrong
	SearchLayer                  // a run's frontier and expanded cells
	SheetLayer                   // the picture that takes the place of a race
)

// tileScale is the size of a cell, in pixels, from which each is drawn apart.
const tileScale = 14

func (p *pane) drawLayers() {
	whole := p.area(paint.Bounds(p.scene.World))
	p.Picture(Layer{Kind: GroundLayer}, whole, 1)
	audited := p.audited()
	if audited != nil && len(audited.Audit.Flaws) > 0 {
		p.Picture(Layer{Kind: FlawLayer}, whole, 1)
	}
	searched := whole
	if c := p.scene.Circuit; c != nil { // a plan's cells may reach past the track's edge
		searched = p.area(image.Rect(0, 0, c.Columns*c.Cell, c.Rows*c.Cell))
	}
	strength := Strength(p.scene, p.lens)
	for _, i := range p.indexes {
		if strength > 0 {
			p.Picture(Layer{Kind: SearchLayer, Run: i}, searched, strength)
		}
	}
	p.drawGrid(whole)
	if p.scene.World.Voxels != nil && p.scene.Scenario.View.Cells {
		p.drawOctreeCells()
	}
}

// drawGrid frames the map, and rules it if its cells are large.
func (p *pane) drawGrid(whole scene.Rect) {
	p.Begin(Key{Name: "grid"})
	if p.lens.Scale >= tileScale {
		var lines Path
		seen := p.cellsInView()
		for x := seen.Min.X + 1; x < seen.Max.X; x++ {
			lines.Line(p.corner(x, seen.Min.Y), p.corner(x, seen.Max.Y))
		}
		for y := seen.Min.Y + 1; y < seen.Max.Y; y++ {
			lines.Line(p.corner(seen.Min.X, y), p.corner(seen.Max.X, y))
		}
		p.Stroke(&lines, solid(p.theme.Ink, 1).faded(0.1))
	}
	var frame Path
	frame.rectangle(scene.Rect{X: whole.X - 0.5, Y: whole.Y - 0.5, Width: whole.Width + 1, Height: whole.Height + 1})
	p.Stroke(&frame, solid(p.theme.Ink, 1).faded(0.25))
}

// Strength is the opacity of the searches. They fade as the agents set out, so that the ground
// which explains their routes shows through.
func Strength(sc *scene.Scene, lens scene.Lens) float64 {
	overlaid := len(RunsIn(sc, 0)) > 1
	faded := 0.75
	switch {
	case sc.World.Track != nil:
		return 0.6 * max(0, 1-sc.Frame()/30)
	case sc.World.Guards != nil && overlaid:
		faded = 0
	case sc.World.Guards != nil:
		faded = 0.35
	case sc.Audited() != nil:
		faded = 0
	case sc.Flying:
		faded = 0.15
	case sc.InVolume():
		faded = 0.4
	case sc.World.Terrain != nil && overlaid:
		faded = 0.16
	}
	departed := min(max(12*(sc.Timeline.Position()-sc.Timeline.Departure()), 0), 1)
	strength := 1 - (1-faded)*departed
	if overlaid {
		strength *= 0.85
	}
	if !lens.Blocks && lens.Scale >= scene.KeyScale { // numbers must be legible on it
		strength *= 0.55
	}
	return strength
}

// GroundStyle is how to paint the [GroundLayer], in a picture of about so many pixels a side.
func GroundStyle(sc *scene.Scene, theme *paint.Theme, lens scene.Lens, side int) paint.Style {
	view := sc.Scenario.View
	style := paint.Style{
		Theme:   theme,
		Heights: view.Heights,
		Edges:   view.Edges,
		Climb:   sc.Scenario.Climb,
		Layer:   lens.Layer,
		Detail:  paint.Detail(sc.World, side),
	}
	smooth := view.Heights || sc.Scenario.SpeedPattern() == terrain.Patches
	style.Contours = smooth && style.Detail >= 3 && !lens.Blocks && lens.Scale < tileScale
	return style
}

// StateColours paints a [SearchLayer]. It is indexed by a cell's state.
func StateColours(run *scene.Run, theme *paint.Theme) []color.NRGBA {
	pen := run.Pen.In(theme)
	return []color.NRGBA{scene.Unseen: pen.With(0), scene.Frontier: pen.With(235), scene.Closed: pen.With(72)}
}

// FlawColours paints the [FlawLayer]. It is indexed by a cell's flaws.
func FlawColours(theme *paint.Theme) []color.NRGBA {
	return []color.NRGBA{
		grid.Inconsistent:                      theme.Caution.With(120),
		grid.Overestimates:                     theme.Alarm.With(80),
		grid.Overestimates | grid.Inconsistent: theme.Alarm.With(80),
	}
}
