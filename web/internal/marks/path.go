package marks

import (
	"image"
	"math"
	"strconv"

	"switchback/web/internal/scene"
)

// Path is SVG path data, to a tenth of a pixel. A canvas takes it too, and so needs one call
// into JavaScript for a path, not one for each point.
type Path struct {
	data []byte
	last image.Point // in tenths
	// Compiled is for a surface to keep its own form of the path in. A path that is drawn on
	// frame after frame is then converted only once.
	Compiled any
}

// String returns the data.
func (p *Path) String() string { return string(p.data) }

// Empty reports whether there is nothing to draw.
func (p *Path) Empty() bool { return len(p.data) == 0 }

// add appends a command with a point. A lower-case one takes the offset from the last point,
// which is shorter to write.
func (p *Path) add(command byte, at scene.Vec) {
	point := image.Pt(int(math.Round(at.X*10)), int(math.Round(at.Y*10)))
	written := point
	if command >= 'a' {
		written = point.Sub(p.last)
	}
	p.last = point
	p.data = append(p.data, command)
	p.data = appendTenths(p.data, written.X)
	p.data = append(p.data, ' ')
	p.data = appendTenths(p.data, written.Y)
}

// appendTenths writes a decimal without the cost of formatting a float.
func appendTenths(data []byte, tenths int) []byte {
	if tenths < 0 {
		data = append(data, '-')
		tenths = -tenths
	}
	data = strconv.AppendInt(data, int64(tenths/10), 10)
	if tenths%10 == 0 {
		return data
	}
	return append(data, '.', '0'+byte(tenths%10))
}

func (p *Path) moveTo(at scene.Vec) { p.add('M', at) }

// LineTo goes on from the last point, or begins an empty path.
func (p *Path) LineTo(at scene.Vec) {
	if p.Empty() {
		p.moveTo(at)
	} else {
		p.add('l', at)
	}
}

// Line adds a separate line through some points.
func (p *Path) Line(first scene.Vec, rest ...scene.Vec) {
	p.moveTo(first)
	for _, at := range rest {
		p.add('l', at)
	}
}

// Dot is a line for a round pen to draw as a disc. Browsers may drop one with no length.
func (p *Path) Dot(at scene.Vec) { p.Line(at, Moved(at, 0.1, 0)) }

// Rectangle adds the outline of one.
func (p *Path) Rectangle(r scene.Rect) {
	corner := scene.Vec{X: r.X, Y: r.Y}
	p.Line(corner, Moved(corner, r.Width, 0), Moved(corner, r.Width, r.Height), Moved(corner, 0, r.Height), corner)
}

// Plate is a rectangle with round corners, whose length lies along a heading.
func Plate(centre scene.Vec, length, breadth, radius, heading float64) *Path {
	p := new(Path)
	for range 4 {
		x, y := length/2, breadth/2
		p.LineTo(centre.Ahead(heading, scene.Vec{X: x, Y: y - radius}))
		p.add('Q', centre.Ahead(heading, scene.Vec{X: x, Y: y}))
		p.add(' ', centre.Ahead(heading, scene.Vec{X: x - radius, Y: y}))
		// The next corner is this one of the same plate, turned by a right angle.
		heading += math.Pi / 2
		length, breadth = breadth, length
	}
	return p
}

// ring is a regular polygon, with each corner placed by project. With four it is an upright square.
func ring(centre scene.Vec, radius float64, corners int, project func(scene.Vec) scene.Vec) *Path {
	p := new(Path)
	for i := range corners + 1 {
		angle := math.Pi/4 + 2*math.Pi*float64(i)/float64(corners)
		p.LineTo(project(centre.Ahead(angle, scene.Vec{X: radius})))
	}
	return p
}

// circleCorners make a ring look round.
const circleCorners = 40

// Moved returns a position after an offset.
func Moved(at scene.Vec, x, y float64) scene.Vec { return scene.Vec{X: at.X + x, Y: at.Y + y} }

func squareRound(centre scene.Vec, side float64) scene.Rect {
	return scene.Rect{X: centre.X - side/2, Y: centre.Y - side/2, Width: side, Height: side}
}
