package terrainview

import (
	"image"
	"math"

	"switchback/core/terrain"
)

// sample is the smooth picture at a point. level and band count from 0 in fractions.
type sample struct{ level, band, light float64 }

func (a sample) plus(b sample) sample {
	return sample{a.level + b.level, a.band + b.band, a.light + b.light}
}

// slopeTo returns the change in each of steps even steps to b.
func (a sample) slopeTo(b sample, steps float64) sample {
	return sample{(b.level - a.level) / steps, (b.band - a.band) / steps, (b.light - a.light) / steps}
}

func (a sample) times(n float64) sample { return sample{a.level * n, a.band * n, a.light * n} }

func (r *relief) sampleRow(y int, cells image.Rectangle) []sample {
	row := make([]sample, cells.Dx()+2)
	for i := range row {
		x := cells.Min.X - 1 + i
		row[i] = sample{
			level: float64(r.sums.over(x-1, y-1, 3, 3)+r.sums.over(x-1, y, 3, 1)+r.sums.over(x, y-1, 1, 3)+r.sums.over(x, y, 1, 1)) / 16,
			band:  (float64(columnAt(r.Map, x, y).Speed-terrain.MinSpeed) + 0.5) / bandWidth,
			light: float64(r.light(x, y)),
		}
	}
	return row
}

// paintContours draws the terrain as a mapmaker would, by interpolating between the
// centres of cells: smooth shade, smooth edges to the bands, and a line between levels.
func (r *relief) paintContours(cells image.Rectangle) {
	k := r.Detail
	below := r.sampleRow(cells.Min.Y-1, cells)
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		above := below
		below = r.sampleRow(y, cells)
		for i := range len(above) - 1 {
			corner := image.Pt((cells.Min.X+i)*k-k/2, y*k-k/2)
			r.paintPatch(corner, [4]sample{above[i], above[i+1], below[i], below[i+1]})
		}
	}
}

// paintPatch fills the square of pixels between four cells' centres.
func (r *relief) paintPatch(corner image.Point, at [4]sample) {
	k := float64(r.Detail)
	patch := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(r.Detail, r.Detail))}.Intersect(r.picture.Rect)
	// How many pixels a whole level or band takes here gives each edge a width of one pixel.
	across, down := at[0].plus(at[2]).slopeTo(at[1].plus(at[3]), 2*k), at[0].plus(at[1]).slopeTo(at[2].plus(at[3]), 2*k)
	levelPixels := 1 / (1e-3 + math.Sqrt(across.level*across.level+down.level*down.level))
	bandPixels := 1 / (1e-3 + math.Sqrt(across.band*across.band+down.band*down.band))
	leftSlope, rightSlope := at[0].slopeTo(at[2], k), at[1].slopeTo(at[3], k)
	for y := patch.Min.Y; y < patch.Max.Y && !patch.Empty(); y++ {
		left, right := at[0].plus(leftSlope.times(float64(y-corner.Y)+0.5)), at[1].plus(rightSlope.times(float64(y-corner.Y)+0.5))
		step := left.slopeTo(right, k)
		s := left.plus(step.times(float64(patch.Min.X-corner.X) + 0.5))
		for row := r.picture.Pix[r.picture.PixOffset(patch.Min.X, y):][:4*patch.Dx()]; len(row) >= 4; row = row[4:] {
			value, pixels, tints := s.band, bandPixels, r.Theme.Speeds[:]
			if r.Heights {
				value, pixels, tints = s.level+0.5, levelPixels, r.levelTints[:]
			}
			edge := min(max(int(value+0.5), 1), len(tints)-1)
			tint := tints[edge-1].Mix(tints[edge], min(max(int((value-float64(edge))*pixels*256)+128, 0), 256))
			line := max(0, 34-int(34*levelPixels*math.Abs(s.level-math.Floor(s.level)-0.5)))
			c := r.lit(tint, int(s.light)).Mix(r.Theme.Shadow, line)
			row[0], row[1], row[2], row[3] = uint8(c>>16), uint8(c>>8), uint8(c), 255
			s = s.plus(step)
		}
	}
}
