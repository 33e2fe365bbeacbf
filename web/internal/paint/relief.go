package paint

import (
	"image"
	"math"

	"switchback/core/terrain"
)

// shadeRadius is how far round a cell its slope is measured. Levels are whole numbers,
// so the slope must span a terrace or two, and terraces widen with the map.
func shadeRadius(m *terrain.Map) int {
	return max(1, int(math.Sqrt(float64(max(m.Width, m.Height)))/4))
}

// levelAt extends the map's edges outwards.
func levelAt(m *terrain.Map, x, y int) int {
	return int(m.Columns[min(max(y, 0), m.Height-1)*m.Width+min(max(x, 0), m.Width-1)].Level)
}

// paintRelief tints each cell by its speed or height, lights it from the north-west, and
// draws a line at the foot of each step up.
func paintRelief(picture *image.NRGBA, m *terrain.Map, style Style, cells image.Rectangle) {
	theme, k, r := style.Theme, style.Detail, shadeRadius(m)
	var tints [terrain.MaxSpeed + 1]Colour
	for speed := terrain.MinSpeed; speed <= terrain.MaxSpeed; speed++ {
		tints[speed] = theme.Speeds.at(speed-terrain.MinSpeed, terrain.MaxSpeed-terrain.MinSpeed)
	}
	for level := range terrain.Levels {
		tints[level] = theme.Heights.at(level, terrain.Levels-1)
	}
	sums := newLevelSums(m, cells.Inset(-r))
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			column := m.Columns[y*m.Width+x]
			if column.Marks&terrain.Walled != 0 {
				fill(picture, x*k, y*k, k, k, theme.Barrier)
				continue
			}
			c := tints[column.Speed]
			if style.Heights {
				c = tints[column.Level]
			}
			// Ground that rises to the south-east faces the sun.
			rise := sums.over(x, y, r+1, r+1) - sums.over(x-r, y-r, r+1, r+1)
			if light := rise * 30 / ((r + 1) * (r + 1)); light > 0 {
				c = c.mix(theme.Sun, min(light, 90)*2/3)
			} else {
				c = c.mix(theme.Shadow, min(-light, 90))
			}
			fill(picture, x*k, y*k, k, k, c)
			paintSteps(picture, m, style, x, y, c)
		}
	}
}

func paintSteps(picture *image.NRGBA, m *terrain.Map, style Style, x, y int, ground Colour) {
	k, level := style.Detail, levelAt(m, x, y)
	for _, side := range [...]struct{ dx, dy, strength int }{{1, 0, 22}, {0, 1, 22}, {-1, 0, 46}, {0, -1, 46}} {
		rise := levelAt(m, x+side.dx, y+side.dy) - level
		if rise <= 0 {
			continue
		}
		strength, thickness := side.strength, max(1, k/10)
		if rise > style.Climb {
			strength, thickness = 170, max(1, k/5)
		}
		if k < 4 { // the line is wider than it should be, so it must be fainter
			strength = strength * (k + 1) / 5
		}
		left, top, width, height := x*k+max(side.dx, 0)*(k-thickness), y*k+max(side.dy, 0)*(k-thickness), k, thickness
		if side.dx != 0 {
			width, height = thickness, k
		}
		fill(picture, left, top, width, height, ground.mix(style.Theme.Shadow, strength))
	}
}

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
			row += int32(levelAt(m, area.Min.X+x, area.Min.Y+y))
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
