package state

import (
	"math"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/scene"
)

// Pointer turns mouse, pen and touch events on the stage into gestures.
type Pointer struct {
	Session *Session

	down   map[int]scene.Vec
	action func(from, to scene.Vec)
	// click, if set, is done on release unless the gesture has changed something.
	click func()
	// steering says that a finger is driving the user's car.
	steering bool
	// ground is the unedited map on which the gesture began.
	ground scenario.World
	// held is a gesture that waits for the map that is on its way.
	held []func()
	// answering says that the click is an answer in an exercise.
	answering bool
}

// Press is a pointer going down.
type Press struct {
	ID       int
	Position scene.Vec
	Touch    bool
	// Pans is set for the other mouse buttons, and with Shift.
	Pans bool
}

// Down begins a gesture. A second finger turns any gesture into a pinch.
func (p *Pointer) Down(press Press) {
	s, stage := p.Session, &p.Session.Scene
	if p.held == nil && s.pending != nil && p.edits(press) {
		p.holdGesture()
	}
	if p.hold(func() { p.Down(press) }) {
		return
	}
	p.answering = false
	if p.down == nil {
		p.down = map[int]scene.Vec{}
	}
	if p.down[press.ID] = press.Position; len(p.down) > 1 {
		p.Abandon()
		return
	}
	if p.ground = s.editor.base; stage.Sheet != nil || stage.World.Track != nil {
		p.downInRace(press)
		return
	}
	lens := stage.LensAt(press.Position)
	cell, onMap := p.point(press.Position)
	plane := cell.Z // where a drag goes among voxels, when it is over nothing
	pick := func(world scenario.World, position scene.Vec) search.Point {
		lens := stage.LensAt(lens.Pane.Centre())
		lens.Plane = plane
		cell, _ := lens.Pick(world, position)
		return cell
	}
	guard, onGuard := p.guardAt(press.Position, press.Touch)
	switch end, grabbed := p.endpointAt(press.Position, press.Touch); {
	case press.Pans:
		p.action = stage.Pan
	case s.Exercising():
		if p.action = p.panUnlessClick(press); onMap {
			p.click, p.answering = func() { s.Predict(cell) }, true
		}
	case grabbed:
		held := [...]search.Point{stage.From, stage.To}[end]
		grip := press.Position.Minus(lens.Locate(stage.World, held))
		plane = held.Z
		p.action = func(_, to scene.Vec) { s.dragEndpoint(end, pick(stage.World, to.Minus(grip))) }
	case onGuard && !s.Locked("map"):
		grip := press.Position.Minus(lens.Locate(stage.World, guard))
		p.action = func(_, to scene.Vec) { s.dragGuard(guard, pick(stage.World, to.Minus(grip))) }
		if s.Brush.Tool == scenario.Guard {
			p.click = func() { s.toggleGuard(guard) }
		}
	case s.Brush.Tool == scenario.Guard:
		if onMap {
			p.click = func() { s.toggleGuard(cell) }
		}
		p.action = p.panUnlessClick(press)
	case s.Brush.Tool != "" && (onMap || !stage.Blocks):
		var points []search.Point
		// Cells are picked on the ground as it was, or a stroke would climb its own wall.
		ground := stage.World
		p.action = func(_, to scene.Vec) {
			if cell = pick(ground, to); len(points) == 0 || cell != points[len(points)-1] {
				points = extendLine(points, cell)
				s.dragBrush(points)
			}
		}
		if onMap {
			p.action(press.Position, press.Position)
		}
	case stage.Blocks:
		p.action = func(from, to scene.Vec) { stage.Orbit(to.Minus(from)) }
	default:
		p.action = stage.Pan
	}
}

// Repeated is told that the press is the second of a double click, which is no second answer.
func (p *Pointer) Repeated() {
	if p.answering {
		p.click = nil
	}
}

func (p *Pointer) panUnlessClick(press Press) func(from, to scene.Vec) {
	return func(from, to scene.Vec) {
		if to.Minus(press.Position).Length() > 6 {
			p.click, p.action = nil, p.Session.Scene.Pan
			p.action(from, to)
		}
	}
}

// extendLine adds a point. Going on along a row or a column just moves the last one,
// which keeps links short.
func extendLine(points []search.Point, p search.Point) []search.Point {
	if n := len(points); n >= 2 && points[n-2].Z == p.Z && points[n-1].Z == p.Z {
		a, b := points[n-2], points[n-1]
		if a.X == b.X && b.X == p.X && (b.Y-a.Y)*(p.Y-b.Y) > 0 || a.Y == b.Y && b.Y == p.Y && (b.X-a.X)*(p.X-b.X) > 0 {
			points = points[:n-1]
		}
	}
	return append(points, p)
}

// forgetIfStale ends a gesture whose map has been replaced, since its cells and its lens were that map's.
func (p *Pointer) forgetIfStale() {
	if p.ground != p.Session.editor.base {
		p.action, p.click, p.ground = nil, nil, scenario.World{}
	}
}

// Move continues a gesture, or just points.
func (p *Pointer) Move(id int, position scene.Vec) {
	if p.hold(func() { p.Move(id, position) }) {
		return
	}
	p.forgetIfStale()
	stage := &p.Session.Scene
	from, pressed := p.down[id]
	if pressed {
		p.down[id] = position
	}
	switch {
	case pressed && len(p.down) == 2:
		for otherID, other := range p.down {
			if otherID != id {
				middle := other.Toward(position, 0.5)
				stage.Pan(other.Toward(from, 0.5), middle)
				stage.Zoom(math.Log2((1+position.Minus(other).Length())/(1+from.Minus(other).Length())), middle)
			}
		}
	case pressed && p.action != nil:
		p.action(from, position)
	}
	p.point(position)
}

// Up ends a gesture. If the browser cancelled it, keep is false.
func (p *Pointer) Up(id int, keep bool) {
	if p.hold(func() { p.Up(id, keep) }) {
		return
	}
	p.forgetIfStale()
	delete(p.down, id)
	if person := p.Session.Scene.Person; person != nil && p.steering {
		person.Left, person.Right, person.Faster, p.steering = false, false, false, false
	}
	if p.click != nil && keep && p.Session.draft == nil {
		p.click()
	}
	p.action, p.click = nil, nil
	p.Session.endDrag(keep)
}

// Abandon takes back the gesture in progress, and reports whether it had changed anything.
func (p *Pointer) Abandon() bool {
	changed := p.Session.draft != nil
	p.action, p.click, p.held = nil, nil, nil
	p.Session.endDrag(false)
	return changed
}

// Shape returns the CSS cursor for a position.
func (p *Pointer) Shape(position scene.Vec) string {
	_, overGuard := p.guardAt(position, false)
	switch _, overEndpoint := p.endpointAt(position, false); {
	case p.Session.Exercising():
		return "pointer"
	case overEndpoint || overGuard && !p.Session.Locked("map"):
		return "move"
	case p.Session.Brush.Tool != "" || p.Session.Scene.Sheet != nil || p.Session.Scene.World.Track != nil && len(p.down) == 0:
		return "crosshair"
	case p.Session.Scene.CameraLocked():
		return "default"
	case len(p.down) > 0:
		return "grabbing"
	}
	return "grab"
}

func (p *Pointer) point(position scene.Vec) (search.Point, bool) {
	stage := &p.Session.Scene
	cell, onMap := stage.LensAt(position).Pick(stage.World, position)
	stage.Cursor = nil
	if guard, ok := p.guardAt(position, false); ok {
		stage.Cursor = &guard
	} else if onMap && stage.Sheet == nil { // a sheet hides the map
		stage.Cursor = &cell
	}
	return cell, onMap
}

// guardAt returns the nearest guard within reach. Guards can be handled only at their
// posts, and not while another brush is in hand.
func (p *Pointer) guardAt(position scene.Vec, touch bool) (nearest search.Point, ok bool) {
	stage, tool := &p.Session.Scene, p.Session.Brush.Tool
	if stage.World.Guards == nil || tool != "" && tool != scenario.Guard || stage.Shown() != stage.World {
		return nearest, false
	}
	lens := stage.LensAt(position)
	reach := max(min(3*lens.Scale, 8), lens.Scale/2)
	if touch {
		reach *= 2
	}
	for _, guard := range stage.World.Guards.Guards {
		if distance := lens.Locate(stage.World, guard).Minus(position).Length(); distance < reach {
			nearest, reach, ok = guard, distance, true
		}
	}
	return nearest, ok
}

// endpointAt returns the nearer endpoint, if its marker is at position.
func (p *Pointer) endpointAt(position scene.Vec, touch bool) (Endpoint, bool) {
	stage := &p.Session.Scene
	lens := stage.LensAt(position)
	toStart := lens.Locate(stage.World, stage.From).Minus(position).Length()
	toGoal := lens.Locate(stage.World, stage.To).Minus(position).Length()
	reach := max(14, lens.Scale/2)
	if stage.World.Track != nil || p.Session.Locked("endpoints") {
		return Start, false
	}
	if touch && p.Session.Brush.Tool != "" { // a finger beside it means to paint
		cell, _ := lens.Pick(stage.World, position)
		if cell == stage.From {
			return Start, true
		}
		return Goal, cell == stage.To
	}
	if touch {
		reach += 10
	}
	if toStart < toGoal {
		return Start, toStart <= reach
	}
	return Goal, toGoal <= reach
}
