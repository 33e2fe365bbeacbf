package handout

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// maps draws one map with all the runs, or a map for each. Inside one, the unit is a cell.
func (s *sheet) maps(sc *scene.Scene) {
	const gap = 16
	size, panes := paint.Bounds(sc.World).Max, [][]*scene.Run{slices.Clone(sc.Runs)}
	if sc.Panes > 1 && len(sc.Runs) > 1 {
		panes = slices.Collect(slices.Chunk(panes[0], 1))
	}
	columns := min(len(panes), 2)
	room := (inner+gap)/float64(columns) - gap
	scale := min(room/float64(size.X), tallest/float64(columns*size.Y))
	s.add(`<defs><g id="ground">`)
	s.ground(sc, scale)
	s.add(`</g></defs>`)
	s.y += 6
	for row := range slices.Chunk(panes, columns) {
		if len(panes) > 1 {
			s.y += 20
		}
		for i, runs := range row {
			x := margin + float64(i)*(room+gap) + (room-scale*float64(size.X))/2
			if len(panes) > 1 {
				s.add(`<text x="%.1f" y="%.1f" font-size="13" font-weight="600">%s</text>`, x, s.y-7, escape(runs[0].Label()))
			}
			s.add(`<g transform="translate(%.1f %.1f) scale(%.6g)"><use xlink:href="#ground"/>`, x, s.y, scale)
			if sc.World.Track != nil {
				s.race(sc, runs, 1/scale)
			} else {
				s.searches(sc, runs, 1/scale)
			}
			s.add(`</g>`)
		}
		s.y += scale*float64(size.Y) + gap
	}
}

func (s *sheet) ground(sc *scene.Scene, scale float64) {
	world, view := sc.Shown(), sc.Scenario.View
	size := paint.Bounds(world).Max
	style := paint.Style{Theme: theme, Heights: view.Heights, Edges: view.Edges, Climb: sc.Scenario.Climb, Detail: paint.Detail(world, 640)}
	style.Contours = style.Detail >= 3 && scale < 14 && (view.Heights || sc.Scenario.SpeedPattern() == terrain.Patches)
	if world.Voxels != nil {
		style.Layer = sc.Layer()
	}
	var band *image.NRGBA
	s.picture(size.Mul(style.Detail), size, func(x, y int) color.NRGBA {
		if row := y / style.Detail; band == nil || y >= band.Rect.Max.Y { // a large map is never held whole
			band = paint.Picture(world, style, image.Rect(0, row, size.X, min(row+32, size.Y)))
		}
		return band.NRGBAAt(x, y)
	})
	var lines strings.Builder
	for x := 1; x < size.X && scale >= 14; x++ {
		fmt.Fprintf(&lines, "M%d 0v%d", x, size.Y)
	}
	for y := 1; y < size.Y && scale >= 14; y++ {
		fmt.Fprintf(&lines, "M0 %dh%d", y, size.X)
	}
	s.add(`<path d="%sM0 0h%dv%dH0z" fill="none" stroke="%s" stroke-opacity=".2" stroke-width="%.3g"/>`, lines.String(), size.X, size.Y, theme.Ink.CSS(), 0.75/scale)
}

// searches draws what lies on a map. A pixel of the page is so many cells across.
func (s *sheet) searches(sc *scene.Scene, runs []*scene.Run, pixel float64) {
	size := paint.Bounds(sc.World).Max
	slices.SortStableFunc(runs, func(a, b *scene.Run) int { return cmp.Compare(b.Expanded, a.Expanded) })
	frontier, closed := uint8(200), uint8(28+44/max(len(runs), 1))
	if sc.World.Terrain != nil && len(runs) > 1 { // or they would hide the ground that explains the routes
		frontier, closed = 80, 20
	}
	for _, run := range runs {
		pen, states := run.Pen.In(theme), flatStates(sc, run)
		colours := [...]color.NRGBA{scene.Frontier: pen.With(frontier), scene.Closed: pen.With(closed)}
		s.add(`<g class="explored">`)
		s.picture(size, size, func(x, y int) color.NRGBA { return colours[states[y*size.X+x]] })
		s.add(`</g>`)
	}
	if m := sc.Shown().Guards; m != nil {
		for _, guard := range m.Guards {
			s.disc(guard, max(0.55, 2*pixel), theme.Guard)
		}
	}
	runs = slices.DeleteFunc(solidFirst(runs), func(run *scene.Run) bool { return !run.Found || !run.Player.Finished() })
	for _, run := range runs {
		s.add(`<path d="%s" fill="none" stroke="#fff" stroke-opacity=".8" stroke-width="%.3g"/>`, outline(sc.Route(run, sc.Draw(run))), 6*pixel)
	}
	for _, run := range runs {
		s.add(`<path class="route" d="%s" %s/>`, outline(sc.Route(run, sc.Draw(run))), stroke(run.Pen, 3*pixel))
	}
	s.endpoint(sc.From, "S", theme.Paper, theme.Ink, pixel)
	s.endpoint(sc.To, "G", theme.Ink, theme.Paper, pixel)
}

// solidFirst puts dashed lines over solid ones, so that routes which coincide all show.
func solidFirst(runs []*scene.Run) []*scene.Run {
	slices.SortStableFunc(runs, func(a, b *scene.Run) int { return cmp.Compare(len(a.Pen.Dashes), len(b.Pen.Dashes)) })
	return runs
}

// flatStates returns a run's state for each cell, or for each voxel of the layer shown.
func flatStates(sc *scene.Scene, run *scene.Run) []scene.CellState {
	if sc.World.Voxels == nil {
		return run.Player.States
	}
	width, height := sc.World.Size()
	states, z := make([]scene.CellState, width*height), sc.Layer()
	for i, cube := range run.Trace.Nodes {
		left, top, side := int(cube.X), int(cube.Y), int(cube.Side)
		if z < int(cube.Z) || z >= int(cube.Z)+side {
			continue
		}
		for y := top; y < min(top+side, height); y++ {
			for x := left; x < min(left+side, width); x++ {
				states[y*width+x] = run.Player.States[i]
			}
		}
	}
	return states
}

// outline is path data through the middles of cells, without the points inside a straight line.
func outline(path []search.Point) string {
	var data []byte
	var last search.Point
	for i, p := range path {
		if i > 0 && i < len(path)-1 && p.X-path[i-1].X == path[i+1].X-p.X && p.Y-path[i-1].Y == path[i+1].Y-p.Y {
			continue
		}
		if i == 0 {
			data = fmt.Appendf(data, "M%d.5 %d.5", p.X, p.Y)
		} else {
			data = fmt.Appendf(data, "l%d %d", p.X-last.X, p.Y-last.Y)
		}
		last = p
	}
	return string(data)
}

func (s *sheet) disc(p search.Point, radius float64, colour paint.Colour) {
	s.add(`<circle cx="%d.5" cy="%d.5" r="%.3g" fill="%s"/>`, p.X, p.Y, radius, colour.CSS())
}

func (s *sheet) endpoint(p search.Point, letter string, fill, ink paint.Colour, pixel float64) {
	s.add(`<g class="endpoint" transform="translate(%d.5 %d.5) scale(%.4g)"><circle r="9" fill="%s" stroke="%s" stroke-width="2"/>`+
		`<text y="4" font-size="11" font-weight="600" text-anchor="middle" fill="%s">%s</text></g>`, p.X, p.Y, pixel, fill.CSS(), theme.Ink.CSS(), ink.CSS(), letter)
}

func (s *sheet) race(sc *scene.Scene, cars []*scene.Run, pixel float64) {
	if sc.Circuit == nil {
		return
	}
	start, frame := sc.Circuit.Start, sc.Frame()
	s.add(`<path d="%s" stroke="%s" stroke-width="%.3g"/>`, outline([]search.Point{start.Left, start.Right}), theme.Ink.CSS(), 4*pixel)
	for _, obstacle := range sc.Circuit.Obstacles {
		if float64(obstacle.Frame) <= frame {
			s.disc(search.Point{X: obstacle.X, Y: obstacle.Y}, float64(obstacle.Radius), theme.Ink)
		}
	}
	for _, car := range solidFirst(cars) {
		var trail []byte
		last := min(int(frame), len(car.Lap.Poses)-1)
		for i := 0; i < last+3; i += 3 {
			at, _ := car.PoseAt(float64(min(i, last)))
			trail = fmt.Appendf(trail, "%c%.1f %.1f", "ML"[min(i, 1)], at.X, at.Y)
		}
		at, _ := car.PoseAt(frame)
		s.add(`<path class="route" d="%s" %s/>`, trail, stroke(car.Pen, 1.75*pixel))
		s.disc(search.Point{X: int(at.X), Y: int(at.Y)}, 4*pixel, car.Pen.In(theme))
	}
}
