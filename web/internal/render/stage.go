//go:build js

// Package render draws a scene on canvases that it owns, out of Vugu's reach.
package render

import (
	"cmp"
	"image"
	"math"
	"slices"
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"

	"switchback/core/scenario"
	"switchback/core/terrain"
	"switchback/web/internal/browser"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// tileScale is the size of a cell, in pixels, from which each is drawn apart.
const tileScale = 14

// Stage draws the map and the runs. Pictures of the map are patched only where they
// change, so a frame's work never depends on the map's size.
type Stage struct {
	canvas   *dom.HTMLCanvasElement
	ink      ink
	ground   ground
	overlays []overlay
	sheet    sheetLayer
	flaws    flawLayer
	blocks   *blocks
	volume   *volume
	cells    cellCache
	routes   routeCache
	drawn    view

	// Had3D says that WebGL has worked. Lacks3D says that it failed the last Draw, which
	// then showed no map.
	Had3D, Lacks3D bool
	lost           bool
	losses         [2]time.Time // of the latest contexts
}

// view is what, beside the layers, decides how the map looks.
type view struct {
	stage    scene.Rect
	ratio    float64
	camera   scene.Camera
	panes    int
	blocks   bool
	strength float64 // of the overlays
	runs     int
}

// New makes a stage inside host. It calls redraw when the browser has wiped a canvas, as
// it does when the graphics card is reset.
func New(host js.Value, redraw func()) *Stage {
	s := &Stage{canvas: newCanvas()}
	wiped := browser.Callback(func([]js.Value) {
		s.forgetPictures()
		redraw()
	})
	browser.On(host, "webglcontextlost", true, func(*dom.BasicEvent) {
		s.lost = true // even if it is restored by the next frame, its contents are gone
		redraw()
	})
	s.canvas.Call("addEventListener", "contextrestored", wiped)
	s.ground.layer, s.sheet.layer, s.flaws.layer = newLayer(wiped), newLayer(wiped), newLayer(wiped)
	s.ink.CanvasRenderingContext2D = s.canvas.GetContext2d()
	s.canvas.Set("className", "flat")
	host.Call("append", s.canvas.Value)
	for range scenario.Race.MaxRuns() { // the most of any world
		s.overlays = append(s.overlays, overlay{layer: newLayer(wiped)})
	}
	return s
}

func (s *Stage) forgetPictures() {
	s.ground.size, s.sheet.sheet, s.flaws.audit = image.Point{}, nil, nil
	for i := range s.overlays {
		s.overlays[i].run = nil
	}
}

// Draw brings the canvases up to date. It reports whether it needs another frame to finish.
func (s *Stage) Draw(sc *scene.Scene, theme *paint.Theme) (unfinished bool) {
	now := view{
		stage: sc.Stage, ratio: js.Global().Get("devicePixelRatio").Float(), camera: sc.Camera, panes: sc.Panes,
		blocks: sc.Blocks, strength: overlayStrength(sc), runs: len(sc.Runs),
	}
	if now.stage != s.drawn.stage || now.ratio != s.drawn.ratio {
		resize(s.canvas, now)
	}
	lenses := sc.Lenses()
	switch s.prepareSurfaces(sc); {
	case sc.Sheet != nil || s.Lacks3D:
		lenses = nil
	case sc.InVolume():
		unfinished = s.volume.update(sc, theme, now, lenses, &s.cells)
	default:
		var changed bool
		if changed, unfinished = s.updateLayers(sc, theme, lenses[0]); sc.Blocks {
			s.updateBlocks(sc, now, lenses, changed || now != s.drawn)
		}
	}
	s.drawn, s.ink.theme = now, theme
	s.ink.SetTransform(now.ratio, 0, 0, now.ratio, 0, 0)
	s.ink.ClearRect(0, 0, sc.Stage.Width+1, sc.Stage.Height+1)
	if s.routes.nextFrame(); sc.Sheet != nil {
		s.drawSheet(sc)
	}
	for pane, lens := range lenses {
		s.ink.Save()
		s.ink.clipTo(lens.Pane)
		runs := runsIn(sc, pane)
		if !sc.Blocks {
			s.drawFlat(sc, lens, runs)
		}
		s.drawMarks(sc, lens, runs)
		s.ink.Restore()
		if sc.Panes > 1 && len(runs) == 1 {
			s.drawTitle(sc.Runs[runs[0]], lens)
		}
	}
	return unfinished
}

func (s *Stage) updateLayers(sc *scene.Scene, theme *paint.Theme, lens scene.Lens) (changed, unfinished bool) {
	world, options := sc.Shown(), sc.Scenario.View
	style := paint.Style{Theme: theme, Heights: options.Heights, Edges: options.Edges, Climb: sc.Scenario.Climb, Layer: lens.Layer, Detail: paint.Detail(world, pictureSide)}
	style.Contours = style.Detail >= 3 && !sc.Blocks && lens.Scale < tileScale && (style.Heights || sc.Scenario.SpeedPattern() == terrain.Patches)
	cells := s.ground.update(world, style)
	unfinished = s.ground.behind()
	for i, run := range sc.Runs {
		if world.Voxels != nil {
			s.overlays[i].updateSlice(run, lens.Layer, paint.Bounds(world), theme)
		} else {
			cells = cells.Union(s.overlays[i].update(run, tilesPerFrame/len(sc.Runs), theme))
		}
		unfinished = unfinished || s.overlays[i].behind
	}
	return !cells.Empty(), unfinished
}

func resize(canvas *dom.HTMLCanvasElement, v view) {
	canvas.SetWidth(max(1, int(math.Round(v.stage.Width*v.ratio))))
	canvas.SetHeight(max(1, int(math.Round(v.stage.Height*v.ratio))))
}

// overlayStrength fades the searches as the agents set out, so that the ground which
// explains their routes shows through.
func overlayStrength(sc *scene.Scene) float64 {
	faded, overlaid := 0.75, sc.Panes == 1 && len(sc.Runs) > 1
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
	strength := 1 - (1-faded)*min(max(12*(sc.Timeline.Position()-sc.Timeline.Departure()), 0), 1)
	if overlaid {
		strength *= 0.85
	}
	if !sc.Blocks && sc.Lenses()[0].Scale >= scene.KeyScale { // numbers must be legible on it
		strength *= 0.55
	}
	return strength
}

// runsIn lists the runs of a pane, the widest search first so that it lies underneath.
func runsIn(sc *scene.Scene, pane int) (runs []int) {
	for i := range sc.Runs {
		if sc.Panes <= 1 || i == pane {
			runs = append(runs, i)
		}
	}
	slices.SortStableFunc(runs, func(a, b int) int { return cmp.Compare(sc.Runs[b].Expanded, sc.Runs[a].Expanded) })
	return runs
}

func (s *Stage) drawFlat(sc *scene.Scene, lens scene.Lens, runs []int) {
	bounds := paint.Bounds(sc.World)
	corner := lens.Project(scene.Vec{}, 0)
	width, height := lens.Scale*float64(bounds.Dx()), lens.Scale*float64(bounds.Dy())
	blit := func(l *layer, alpha, width, height float64) {
		// Cells stay crisp when enlarged, and are averaged when reduced.
		s.ink.Set("imageSmoothingEnabled", width*s.drawn.ratio < 1.9*float64(l.size.X))
		s.ink.SetGlobalAlpha(alpha)
		s.ink.Call("drawImage", l.canvas.Value, corner.X, corner.Y, width, height)
	}
	blit(s.ground.layer, 1, width, height)
	if flaws := s.flawsOf(sc, runs); flaws != nil {
		blit(flaws, 1, width, height)
	}
	for _, i := range runs {
		if c := sc.Circuit; c != nil { // a plan's cells may reach past the track's edge
			blit(s.overlays[i].layer, s.drawn.strength, lens.Scale*float64(c.Columns*c.Cell), lens.Scale*float64(c.Rows*c.Cell))
		} else {
			blit(s.overlays[i].layer, s.drawn.strength, width, height)
		}
	}
	var lines outline
	if lens.Scale >= tileScale {
		lines = gridLines(lens, bounds)
	}
	s.ink.SetGlobalAlpha(0.1)
	s.ink.stroke(lines.path(), s.ink.theme.Ink, 1, nil)
	s.ink.SetGlobalAlpha(0.25)
	s.ink.SetStrokeStyle(s.ink.theme.Ink.CSS())
	s.ink.StrokeRect(corner.X-0.5, corner.Y-0.5, width+1, height+1)
	if s.ink.SetGlobalAlpha(1); sc.World.Voxels != nil && sc.Scenario.View.Cells {
		s.drawSliceCells(sc, lens)
	}
}

func cellsInView(lens scene.Lens, bounds image.Rectangle) image.Rectangle {
	first := lens.Unproject(scene.Vec{X: lens.Pane.X, Y: lens.Pane.Y}, 0)
	last := lens.Unproject(scene.Vec{X: lens.Pane.X + lens.Pane.Width, Y: lens.Pane.Y + lens.Pane.Height}, 0)
	return image.Rect(int(first.X), int(first.Y), int(last.X)+1, int(last.Y)+1).Intersect(bounds)
}

func gridLines(lens scene.Lens, bounds image.Rectangle) (lines outline) {
	seen := cellsInView(lens, bounds)
	at := func(x, y int) scene.Vec { return lens.Project(scene.Vec{X: float64(x), Y: float64(y)}, 0) }
	for x := seen.Min.X + 1; x < seen.Max.X; x++ {
		lines.line(at(x, seen.Min.Y), at(x, seen.Max.Y))
	}
	for y := seen.Min.Y + 1; y < seen.Max.Y; y++ {
		lines.line(at(seen.Min.X, y), at(seen.Max.X, y))
	}
	return lines
}

// prepareSurfaces opens the WebGL canvas that the scene needs, and closes any other. One
// whose context was lost is made afresh, unless the drawing itself seems to be the cause.
func (s *Stage) prepareSurfaces(sc *scene.Scene) {
	wanted, lost := sc.Blocks && sc.Sheet == nil, s.lost
	if s.blocks != nil && (lost || !wanted || sc.InVolume()) {
		s.blocks.close()
		s.blocks = nil
	}
	if s.volume != nil && (lost || !wanted || !sc.InVolume()) {
		s.volume.close()
		s.volume = nil
	}
	if s.Lacks3D = lost && wanted && time.Since(s.losses[0]) < time.Minute; lost {
		s.lost, s.losses = false, [2]time.Time{s.losses[1], time.Now()}
	}
	if !wanted || s.Lacks3D || s.blocks != nil || s.volume != nil {
		return
	}
	vertexShader, fragmentShader := blocksVertexShader, blocksFragmentShader
	if sc.InVolume() {
		vertexShader, fragmentShader = volumeVertexShader, volumeFragmentShader
	}
	fresh := newSurface(vertexShader, fragmentShader)
	switch {
	case fresh == nil:
		s.Lacks3D = true
		return
	case sc.InVolume():
		s.volume = newVolume(fresh)
	default:
		s.blocks = newBlocks(fresh)
	}
	s.Had3D = true
	s.canvas.Call("before", fresh.canvas.Value)
}

func (s *Stage) updateBlocks(sc *scene.Scene, now view, lenses []scene.Lens, changed bool) {
	if !changed && s.blocks.count > 0 {
		return
	}
	s.blocks.begin(sc.World, now)
	s.blocks.bind(groundUnit, s.ground.layer)
	for i := range sc.Runs {
		s.blocks.bind(firstOverlayUnit+i, s.overlays[i].layer)
	}
	for pane, lens := range lenses {
		s.blocks.draw(lens, runsIn(sc, pane), now)
	}
}
