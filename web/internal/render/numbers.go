//go:build js

package render

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"switchback/core/grid"
	"switchback/core/search"
	"switchback/web/internal/explain"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// explained returns the run whose numbers a pane shows, or nil.
func explained(sc *scene.Scene, runs []int) *scene.Run {
	if run := sc.Focused(); run == nil || sc.Stale || len(runs) == 0 {
		return nil
	} else if len(runs) > 1 {
		return run
	}
	return sc.Runs[runs[0]]
}

// inView returns the entries of the cells that a flat lens shows.
func (s *Stage) inView(sc *scene.Scene, lens scene.Lens, run *scene.Run, pane int) (entries []explain.Entry) {
	seen, step := cellsInView(lens, paint.Bounds(sc.World)), sc.StepOf(run)
	add := func(node int) {
		if entry, ok := run.Teller().At(node, step); ok {
			entries = append(entries, entry)
		}
	}
	if sc.World.Voxels != nil {
		for _, node := range s.overlays[pane].slice.nodes {
			if footprint(run.Trace.Nodes[node]).Overlaps(seen) && run.Trace.Nodes[node].Side == 1 {
				add(node)
			}
		}
		return entries
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			if node := run.NodeAt(search.Point{X: x, Y: y}); run.Player.States[node] != scene.Unseen {
				add(node)
			}
		}
	}
	return entries
}

// drawNumbers gives each cell an arrow to its parent, and with room its numbers: what the
// open list is in order of at the top, g at the bottom left and h at the bottom right.
func (s *Stage) drawNumbers(sc *scene.Scene, lens scene.Lens, run *scene.Run) {
	if lens.Blocks || lens.Scale < scene.ArrowScale || !run.Explains(sc.StepOf(run)) {
		return
	}
	entries, size := s.inView(sc, lens, run, slices.Index(sc.Runs, run)), lens.Scale
	var arrows outline
	for _, entry := range entries {
		at := lens.Locate(sc.World, run.PointOf(int(entry.Node)))
		toParent := lens.Locate(sc.World, run.PointOf(int(entry.Parent))).Minus(at)
		if size >= scene.KeyScale && size < scene.NumberScale {
			at.Y += 0.2 * size
		}
		if reach, heading := min(0.26*size, 8), math.Atan2(toParent.Y, toParent.X); toParent.Length() > 0 {
			arrows.line(at.Ahead(heading, scene.Vec{X: -reach}), at.Ahead(heading, scene.Vec{X: reach}))
			arrows.line(at.Ahead(heading, scene.Vec{X: reach - 4, Y: -3}), at.Ahead(heading, scene.Vec{X: reach}))
			arrows.add('L', at.Ahead(heading, scene.Vec{X: reach - 4, Y: 3}))
		}
	}
	s.ink.SetGlobalAlpha(min(0.6, 0.25+s.drawn.strength))
	s.ink.stroke(arrows.path(), s.ink.theme.Ink, 1.2, nil)
	s.ink.SetGlobalAlpha(1)
	if size >= scene.KeyScale {
		s.writeNumbers(sc, lens, run, entries)
	}
}

func (s *Stage) writeNumbers(sc *scene.Scene, lens scene.Lens, run *scene.Run, entries []explain.Entry) {
	size := lens.Scale
	pass := func(weight int, pixels float64, align string, offset scene.Vec, pick func(g, h, f string) string) {
		s.ink.write("", fmt.Sprintf("%d %.0fpx system-ui, sans-serif", weight, pixels), scene.Vec{}, align, s.ink.theme.Ink)
		for _, entry := range entries {
			at, text := lens.Locate(sc.World, run.PointOf(int(entry.Node))), pick(run.Teller().Figures(entry.Label))
			room := int(0.9 * size / (0.6 * pixels)) // characters
			if align != "center" {
				room = room/2 + 1
			}
			if point := strings.IndexByte(text, '.'); len(text) > room && point >= 0 && !strings.Contains(text, "e") {
				value, _ := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
				text = strconv.FormatFloat(value, 'f', min(max(room-point-1, 0), 1), 64)
			}
			s.ink.Call("fillText", text, at.X+offset.X*size, at.Y+offset.Y*size, 0.9*size)
		}
	}
	key := func(g, h, f string) string { return cmp.Or(f, h, g) }
	if size < scene.NumberScale {
		pass(600, min(0.27*size, 13), "center", scene.Vec{Y: -0.22}, key)
		return
	}
	pass(650, min(0.22*size, 17), "center", scene.Vec{Y: -0.31}, key)
	pass(400, min(0.16*size, 13), "left", scene.Vec{X: -0.46, Y: 0.37}, func(g, h, _ string) string { return g[:len(g)*min(len(h), 1)] })
	pass(400, min(0.16*size, 13), "right", scene.Vec{X: 0.46, Y: 0.37}, func(_, h, f string) string { return h[:len(h)*min(len(f), 1)] })
}

// drawStep frames the node just taken, and follows the parents of the one pointed at.
func (s *Stage) drawStep(sc *scene.Scene, lens scene.Lens, run *scene.Run) {
	step, options := sc.StepOf(run), sc.Scenario.View
	if !options.Explain && !options.Exercise || !run.Explains(step) {
		return
	}
	if sc.Cursor != nil && run.NodeAt(*sc.Cursor) >= 0 {
		var way outline
		for i, node := range run.Teller().Lineage(run.NodeAt(*sc.Cursor), step) {
			if at := lens.Locate(sc.World, run.PointOf(node)); at != scene.Behind {
				way.add("ML"[min(i, len(way), 1)], at)
			}
		}
		s.ink.SetGlobalAlpha(0.55)
		s.ink.stroke(way.path(), s.ink.theme.Ink, 2, nil)
		s.ink.SetGlobalAlpha(1)
	}
	if _, travelling := sc.Timeline.Travelled(); step > 0 && !travelling {
		s.frameCell(sc, lens, run.PointOf(int(run.Teller().Expansion(step).Taken.Node)), s.ink.theme.Ink)
	}
	if sc.Missed != nil && options.Exercise {
		s.frameCell(sc, lens, *sc.Missed, s.ink.theme.Alarm)
	}
}

func (s *Stage) frameCell(sc *scene.Scene, lens scene.Lens, p search.Point, colour paint.Colour) {
	at, side := lens.Locate(sc.World, p), max(lens.Scale-2, 7)
	s.ink.SetStrokeStyle(colour.CSS())
	s.ink.Set("lineWidth", 2.5)
	s.ink.StrokeRect(at.X-side/2, at.Y-side/2, side, side)
}

// flawLayer keeps the picture of where a typed heuristic goes wrong.
type flawLayer struct {
	*layer
	audit *grid.Audit
	theme *paint.Theme
}

// flawsOf returns the layer for a pane's audited run, or nil.
func (s *Stage) flawsOf(sc *scene.Scene, runs []int) *layer {
	run, l, theme := sc.Audited(), &s.flaws, s.ink.theme
	if run == nil || len(run.Audit.Flaws) == 0 || !slices.Contains(runs, slices.Index(sc.Runs, run)) {
		return nil
	}
	if bounds := paint.Bounds(sc.World); l.audit != run.Audit || l.theme != theme {
		l.audit, l.theme = run.Audit, theme
		picture := image.NewNRGBA(bounds)
		over := theme.Alarm.With(80)
		paint.States(picture, run.Audit.Flaws, bounds.Dx(), []color.NRGBA{{}, theme.Caution.With(120), over, over})
		l.reset(bounds.Max)
		l.put(picture)
	}
	return l.layer
}

// drawBest shows the optimal path that a typed heuristic missed.
func (s *Stage) drawBest(sc *scene.Scene, lens scene.Lens, runs []int) {
	if run := sc.Audited(); run != nil && run.Gap > 0 && run.Player.Finished() && slices.Contains(runs, slices.Index(sc.Runs, run)) {
		s.ink.stroke(s.routes.get(routeKey{run, lens, sc.World, bestRoute, 0}, func() outline {
			return trace(sc.World, lens, run.Audit.Best, wholeRoute)
		}), s.ink.theme.Ink, 1.25, nil)
	}
}
