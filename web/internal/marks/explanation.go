package marks

import (
	"math"
	"slices"

	"switchback/core/search"
	"switchback/web/internal/explain"
	"switchback/web/internal/scene"
)

// explained returns the run whose numbers the pane shows, or nil.
func (p *pane) explained() *scene.Run {
	switch {
	case p.scene.Focused() == nil || p.scene.Stale || len(p.runs) == 0:
		return nil
	case len(p.runs) > 1:
		return p.scene.Focused()
	}
	return p.runs[0]
}

// explanation is how a search stands at the moment shown. The zero value shows nothing.
type explanation struct {
	run  *scene.Run
	step int
	// entries are those of the cells in view, if they are large enough to show anything.
	entries []explain.Entry
	// asking says that an exercise asks for this run's next expansion.
	asking bool
}

// explaining reports whether Explain is open.
func (p *pane) explaining() bool {
	view := p.scene.Scenario.View
	return view.Explain || view.Exercise
}

func (p *pane) explanation() explanation {
	run := p.explained()
	roomy := !p.lens.Blocks && p.lens.Scale >= scene.ArrowScale
	if run == nil || !roomy && !p.explaining() || !run.Explains(p.scene.StepOf(run)) {
		return explanation{}
	}
	e := explanation{run: run, step: p.scene.StepOf(run)}
	e.asking = p.scene.Scenario.View.Exercise && run == p.scene.Focused() && e.step < run.Teller().Steps()
	if roomy {
		e.entries = p.entriesInView(run, e.step)
	}
	return e
}

// drawCells draws what goes beneath the routes.
func (p *pane) drawCells(e explanation) {
	if len(e.entries) == 0 {
		return
	}
	if e.asking {
		p.outlineCandidates(e.run, e.entries, e.step)
	}
	p.drawArrows(e.run, e.entries)
}

// entriesInView returns those of the cells that a flat lens shows.
func (p *pane) entriesInView(run *scene.Run, step int) (entries []explain.Entry) {
	seen := p.cellsInView()
	add := func(node int) {
		entry, reached := run.Teller().At(node, step)
		if reached {
			entries = append(entries, entry)
		}
	}
	if p.scene.World.Voxels != nil {
		slice := p.artist.Slice(p.scene, slices.Index(p.scene.Runs, run), p.lens.Layer)
		for _, node := range slice.nodes {
			cube := run.Trace.Nodes[node]
			if cube.Side == 1 && footprint(cube).Overlaps(seen) {
				add(node)
			}
		}
		return entries
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			node := run.NodeAt(search.Point{X: x, Y: y})
			if run.Player.States[node] != scene.Unseen {
				add(node)
			}
		}
	}
	return entries
}

// outlineCandidates shows which cells an exercise is a choice among. The frontier's colour would
// not do: a two-way search has one colour for both its open lists.
func (p *pane) outlineCandidates(run *scene.Run, entries []explain.Entry, step int) {
	var path Path
	for _, entry := range entries {
		if run.Teller().Candidate(entry, step) {
			path.rectangle(squareRound(p.locate(run.PointOf(int(entry.Node))), p.lens.Scale-3))
		}
	}
	line := solid(run.Pen.In(p.theme), 1.75)
	p.Begin(squareKey("candidates", run.Teller().OpenTitle(step), line))
	if p.scene.World.Grid == nil { // heavy or shaded ground is too dark to read a number on
		p.Fill(&path, Ink{Colour: p.theme.Paper, Opacity: 0.5})
	}
	p.Stroke(&path, line)
}

// drawArrows points each cell at its parent.
func (p *pane) drawArrows(run *scene.Run, entries []explain.Entry) {
	var path Path
	reach := min(0.22*p.lens.Scale, 8)
	for _, entry := range entries {
		cell := run.PointOf(int(entry.Node))
		toParent := p.locate(run.PointOf(int(entry.Parent))).Minus(p.locate(cell))
		if toParent.Length() > 0 {
			path.arrow(p.belowKey(cell), math.Atan2(toParent.Y, toParent.X), reach)
		}
	}
	line := solid(p.theme.Ink, 1.2).faded(min(0.6, 0.25+Strength(p.scene, p.lens)))
	p.Begin(Key{Name: "arrows", Meaning: "Points to the parent", Sample: func(surface Surface, at scene.Vec) {
		var sample Path
		sample.arrow(at, 0, 8)
		surface.Stroke(&sample, line)
	}})
	p.Stroke(&path, line)
}

// arrow reaches so far each way from its middle.
func (p *Path) arrow(middle scene.Vec, heading, reach float64) {
	tip := middle.Ahead(heading, scene.Vec{X: reach})
	p.Line(middle.Ahead(heading, scene.Vec{X: -reach}), tip)
	p.Line(tip.Ahead(heading, scene.Vec{X: -4, Y: -3}), tip, tip.Ahead(heading, scene.Vec{X: -4, Y: 3}))
}

// drawLineage follows the parents of the cell that is pointed at.
func (p *pane) drawLineage(run *scene.Run, step int) {
	cursor := p.scene.Cursor
	if cursor == nil || run.NodeAt(*cursor) < 0 {
		return
	}
	var path Path
	for _, node := range run.Teller().Lineage(run.NodeAt(*cursor), step) {
		at := p.locate(run.PointOf(node))
		if at != scene.Behind {
			path.lineTo(at)
		}
	}
	line := solid(p.theme.Ink, 2).faded(0.55)
	p.Begin(lineKey("lineage", "Parents of the cell pointed at", line))
	p.Stroke(&path, line)
}

// drawStep frames the node that was just expanded, and a student's wrong guess at the next.
func (p *pane) drawStep(e explanation) {
	run, step := e.run, e.step
	if run == nil || !p.explaining() {
		return
	}
	p.drawLineage(run, step)
	_, travelling := p.scene.Timeline.Travelled()
	if step > 0 && !travelling {
		taken := run.PointOf(int(run.Teller().Expansion(step).Taken.Node))
		p.frameCell(taken, "step", "Just expanded", solid(p.theme.Ink, 2.5))
	}
	if p.scene.Missed != nil && p.scene.Scenario.View.Exercise {
		p.frameCell(*p.scene.Missed, "missed", "Wrong guess", solid(p.theme.Alarm, 2.5))
	}
}

func (p *pane) frameCell(cell search.Point, name, meaning string, line Line) {
	var path Path
	path.rectangle(squareRound(p.locate(cell), max(p.lens.Scale-2, 7)))
	p.Begin(squareKey(name, meaning, line))
	p.Stroke(&path, line)
}
