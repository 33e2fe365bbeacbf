package marks

import (
	"math"
	"slices"
	"strings"

	"switchback/core/search"
	"switchback/web/internal/scene"
)

// The pieces that stand on the map: guards, the cursor, the endpoints and the agents.

// drawGuards draws each guard as a dot, and the square watched by the one under the cursor.
func (p *pane) drawGuards() {
	world := p.scene.Shown()
	if world.Guards == nil {
		return
	}
	dots := p.artist.keptPath(pathKey{kind: guardDots, lens: p.lens, world: world}, func(path *Path) {
		for _, guard := range world.Guards.Guards {
			path.dot(p.belowKey(guard))
		}
	})
	width := min(max(1.1*p.lens.Scale, 2.5), 9) + p.lens.Scale/8
	p.Begin(discKey("guards", "Guard", 5, opaque(p.theme.Guard)))
	if width > 4 {
		p.Stroke(dots, solid(p.theme.Paper, width+2.5))
	}
	p.Stroke(dots, solid(p.theme.Guard, width))

	cursor := p.scene.Cursor
	if cursor != nil && slices.Contains(world.Guards.Guards, *cursor) {
		var watched Path
		watched.rectangle(p.area(world.Guards.View(*cursor)))
		line := solid(p.theme.Guard, 1.25)
		p.Begin(squareKey("watched", "What the guard watches", line))
		p.Stroke(&watched, line)
	}
}

// drawCursor is a square round the cell, or a circle the size of the brush.
func (p *pane) drawCursor() {
	cursor := p.scene.Cursor
	if cursor == nil || p.locate(*cursor) == scene.Behind {
		return
	}
	corners, radius := 4, math.Sqrt2*max(0.5, 3/p.lens.Scale)
	if p.scene.BrushRadius > 0 {
		corners, radius = circleCorners, float64(p.scene.BrushRadius)+0.5
	}
	level := scene.Top(p.scene.World, *cursor)
	path := ring(middleOf(*cursor), radius, corners, func(at scene.Vec) scene.Vec { return p.lens.Project(at, level) })
	p.Begin(Key{Name: "cursor"})
	p.Stroke(path, solid(p.theme.Paper, 3))
	p.Stroke(path, solid(p.theme.Ink, 1.25))
}

func (p *pane) drawEndpoints() {
	if p.scene.InVolume() && !p.scene.Flying {
		p.drawPlumbLine(p.scene.From)
		p.drawPlumbLine(p.scene.To)
	}
	p.drawEndpoint(p.scene.From, "Start", false)
	p.drawEndpoint(p.scene.To, "Goal", true)
}

// drawEndpoint is a disc with the initial of its name. It is faint if it is in another layer.
func (p *pane) drawEndpoint(cell search.Point, name string, filled bool) {
	ink, paper := opaque(p.theme.Ink), opaque(p.theme.Paper)
	if !p.lens.Blocks && cell.Z != p.lens.Layer {
		ink.Opacity, paper.Opacity = 0.55, 0.55
		name += ", in another layer"
	}
	draw := func(surface Surface, at scene.Vec) {
		surface.Disc(at, 11.5, paper)
		surface.Disc(at, 10, ink)
		letter := paper
		if !filled {
			surface.Disc(at, 8, paper)
			letter = ink
		}
		surface.Write(TextStyle{Ink: letter, Font: tagFont}, Label{Text: name[:1], At: at})
	}
	p.Begin(Key{Name: "endpoint", Meaning: name, Sample: draw})
	draw(p.Surface, p.belowKey(cell))
}

// drawAgents shows each agent under way, and lines up those that have arrived beside the
// goal in their order of arrival.
func (p *pane) drawAgents() {
	sc := p.scene
	cost, started := sc.Timeline.Travelled()
	if !started || sc.Stale {
		return
	}
	var taken []scene.Rect
	for _, run := range sc.ByArrival(p.indexes) {
		at, arrived := p.agentAt(run, cost)
		text, below := run.Label(), 0
		if sc.Panes > 1 {
			text = "" // the pane has the name
		}
		if arrived {
			text = strings.TrimSpace(sc.Place(run) + " " + text)
			below = len(p.runs) - len(taken) - 1
		} else {
			ink := opaque(run.Pen.In(p.theme))
			p.Begin(discKey("agent", "Agent on its way", 6, ink))
			p.Disc(at, 8, opaque(p.theme.Paper))
			p.Disc(at, 6, ink)
		}
		if at != scene.Behind && len(sc.Runs) > 1 && text != "" && !sc.Cramped() {
			area := placeTag(at, p.locate(sc.From), p.tagWidth(text), p.lens.Pane, taken, below)
			taken = append(taken, area)
			p.drawTag(text, area, run)
		}
	}
}

// agentAt returns where a run's agent appears once it has spent a cost.
func (p *pane) agentAt(run *scene.Run, cost float64) (at scene.Vec, arrived bool) {
	point, share := run.Progress(cost)
	switch {
	case point >= len(run.Path)-1:
		return p.locate(run.Path[point]), true
	case p.scene.InVolume():
		return p.lens.Place(run.PlaceAt(cost)), false
	}
	return p.locate(run.Path[point]).Toward(p.locate(run.Path[point+1]), share), false
}
