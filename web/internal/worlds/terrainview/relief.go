package terrainview

import (
	"image"
	"math"

	"switchback/core/terrain"
	"switchback/web/internal/paint"
)

const bandWidth = (terrain.MaxSpeed - terrain.MinSpeed) / paint.SpeedBands

// relief paints a terrain: tinted by speed or height, and lit from the north-west.
type relief struct {
	*terrain.Map
	paint.Style
	picture    *image.NRGBA
	radius     int
	sums       levelSums
	levelTints [terrain.Levels]paint.Colour
}

// shadeRadius is how far round a cell its slope is measured. Levels are whole numbers,
// so the slope must span a terrace or two, and terraces widen with the map.
func shadeRadius(m *terrain.Map) int {
	return max(1, int(math.Sqrt(float64(max(m.Width, m.Height)))/4))
}

// columnAt extends the map's edges outwards.
func columnAt(m *terrain.Map, x, y int) terrain.Column {
	return m.Columns[min(max(y, 0), m.Height-1)*m.Width+min(max(x, 0), m.Width-1)]
}

func paintRelief(picture *image.NRGBA, m *terrain.Map, style paint.Style, cells image.Rectangle) {
	r := &relief{Map: m, Style: style, picture: picture, radius: shadeRadius(m)}
	r.sums = newLevelSums(m, cells.Inset(-r.radius-1))
	for level := range r.levelTints {
		r.levelTints[level] = style.Theme.Heights.At(level, terrain.Levels-1)
	}
	if style.Contours {
		r.paintContours(cells)
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			r.paintCell(x, y)
		}
	}
}

// light is the share, of 256, by which a cell's colour moves to the sun's, or if negative
// to the shadow's. Ground that rises to the south-east faces the sun.
func (r *relief) light(x, y int) int {
	side := r.radius + 1
	rise := 56 * (r.sums.over(x, y, side, side) - r.sums.over(x-r.radius, y-r.radius, side, side)) / (side * side)
	if rise > 0 {
		return 150 * rise / (rise + 110)
	}
	return 170 * rise / (170 - rise)
}

func (r *relief) lit(c paint.Colour, light int) paint.Colour {
	if light > 0 {
		return c.Mix(r.Theme.Sun, light)
	}
	return c.Mix(r.Theme.Shadow, -light)
}

// paintCell draws a cell as a tile with a line at the foot of each step up. Over
// contours, it adds only what stops an agent: walls and cliffs.
func (r *relief) paintCell(x, y int) {
	column, k := r.Columns[y*r.Width+x], r.Detail
	if column.Marks&terrain.Walled != 0 {
		paint.Fill(r.picture, x*k, y*k, k, k, r.Theme.Barrier)
		return
	}
	ground := r.levelTints[column.Level]
	if !r.Heights {
		ground = r.Theme.Speeds[min((column.Speed-terrain.MinSpeed)/bandWidth, paint.SpeedBands-1)]
	}
	if ground = r.lit(ground, r.light(x, y)); !r.Contours {
		paint.Fill(r.picture, x*k, y*k, k, k, ground)
	}
	for _, side := range &sides {
		rise := int(columnAt(r.Map, x+side.dx, y+side.dy).Level) - int(column.Level)
		strength, thickness := side.shade, max(1, k/10)
		if rise > r.Climb {
			strength, thickness = 190, max(1, k/5)
		} else if rise <= 0 || r.Contours {
			continue
		}
		if k < 4 { // the line is wider than it should be, so it must be fainter
			strength = strength * (k + 1) / 5
		}
		left, top, width, height := x*k+max(side.dx, 0)*(k-thickness), y*k+max(side.dy, 0)*(k-thickness), k, thickness
		if side.dx != 0 {
			width, height = thickness, k
		}
		paint.Fill(r.picture, left, top, width, height, ground.Mix(r.Theme.Shadow, strength))
	}
}

var sides = [...]struct{ dx, dy, shade int }{{1, 0, 44}, {0, 1, 44}, {-1, 0, 72}, {0, -1, 72}}

// levelSums is a summed-area table: the sum over any rectangle takes four look-ups.
type levelSums struct {
	origin image.Point
	stride int
	sums   []int32
}

func newLevelSums(m *terrain.Map, area image.Rectangle) levelSums {
	t := levelSums{origin: area.Min, stride: area.Dx() + 1, sums: make([]int32, (area.Dx()+1)*(area.Dy()+1))}
	for y := range area.Dy() {
		var row int32
		for x := range area.Dx() {
			row += int32(columnAt(m, area.Min.X+x, area.Min.Y+y).Level)
			t.sums[(y+1)*t.stride+x+1] = t.sums[y*t.stride+x+1] + row
		}
	}
	return t
}

func (t *levelSums) over(left, top, width, height int) int {
	first := (top-t.origin.Y)*t.stride + left - t.origin.X
	last := first + height*t.stride
	return int(t.sums[last+width] - t.sums[last] - t.sums[first+width] + t.sums[first])
}
