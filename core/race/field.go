package race

import "switchback/core/search"

// fieldReach is the greatest distance that a field tells, in pixels.
const fieldReach = 63

// field is the distance from each pixel to the nearest that is not road, centre to centre.
type field struct {
	width, height int
	quarters      []uint8 // of a pixel, rounded down
}

// newField is an exact Euclidean distance transform: first within each column, then across them.
func newField(t *Track, checkpoint search.Checkpoint) (*field, error) {
	f := &field{width: t.Width, height: t.Height, quarters: make([]uint8, len(t.Road))}
	rowOf := func(y int) []uint8 { return f.quarters[y*t.Width:][:t.Width] }
	road := roadOf(t)
	beyond := make([]uint8, t.Width)
	for _, s := range road {
		row, above := rowOf(int(s.y)), beyond
		if s.y > 0 {
			above = rowOf(int(s.y) - 1)
		}
		for x := s.from; x < s.to; x++ {
			row[x] = min(above[x]+1, fieldReach)
		}
	}
	for i := range road {
		s := road[len(road)-1-i]
		row, below := rowOf(int(s.y)), beyond
		if int(s.y) < t.Height-1 {
			below = rowOf(int(s.y) + 1)
		}
		for x := s.from; x < s.to; x++ {
			row[x] = min(row[x], below[x]+1)
		}
	}
	var vertical []uint8
	for i, s := range road {
		if i%256 == 0 {
			if err := checkpoint.Reach(i, len(road)); err != nil {
				return nil, err
			}
		}
		row := rowOf(int(s.y))[s.from:s.to]
		vertical = append(append(append(vertical[:0], 0), row...), 0)
		for x := range row {
			// The zero at either end of the span stops this loop within bounds.
			least := int(vertical[x+1]) * int(vertical[x+1])
			for dx := 1; dx*dx < least; dx++ {
				dy := int(min(vertical[x+1-dx], vertical[x+1+dx]))
				least = min(least, dx*dx+dy*dy)
			}
			row[x] = uint8(root(int64(16 * least)))
		}
	}
	return f, nil
}

// clearance is the distance at p's pixel, in fixed point. It is 0 off the road.
func (f *field) clearance(p vec) int64 {
	x, y := int(p.x>>pxBits), int(p.y>>pxBits)
	if uint(x) >= uint(f.width) || uint(y) >= uint(f.height) {
		return 0
	}
	return int64(f.quarters[y*f.width+x]) * (px / 4)
}

// clearRun returns how far a ray goes, up to limit, before a pixel has less clearance than
// margin. It strides where the field shows that no such pixel can be near.
func (f *field) clearRun(from, direction vec, margin, limit int64) int64 {
	for run := int64(0); run < limit; {
		spare := f.clearance(from.plus(direction.times(run))) - margin
		if spare < 0 {
			return run
		}
		run += max(px/2, spare-px*3/2)
	}
	return limit
}

// sees reports whether the whole of a segment has the given clearance.
func (f *field) sees(from, to vec, margin int64) bool {
	length := max(1, from.distance(to))
	direction := vec{}.towards(to.minus(from), px, length)
	return f.clearRun(from, direction, margin, length) == length
}

// meanWidth estimates the road's width in pixels: across a strip, the mean distance to the
// nearer edge is a quarter of it.
func (f *field) meanWidth() float64 {
	var sum, count int64
	for _, quarters := range f.quarters {
		if quarters != 0 {
			sum, count = sum+int64(quarters), count+1
		}
	}
	return max(1, float64(sum)/float64(count)-1)
}
