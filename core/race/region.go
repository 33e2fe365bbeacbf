package race

import (
	"bytes"
	"cmp"
	"slices"

	"switchback/core/search"
)

// span is the pixels of row y from column from up to, but not including, column to. A
// million pixels of track are a few thousand spans, so shapes are worked on in this form.
type span struct{ y, from, to int32 }

// region is a set of pixels, as spans in reading order.
type region []span

func roadOf(t *Track) (road region) {
	for y := range t.Height {
		row := t.Road[y*t.Width:][:t.Width]
		for x := 0; ; {
			skip := bytes.IndexByte(row[x:], 1)
			if skip < 0 {
				break
			}
			from := x + skip
			for x = from; x < len(row) && row[x] != 0; {
				x++
			}
			road = append(road, span{int32(y), int32(from), int32(x)})
		}
	}
	return road
}

func (r region) area() (pixels int) {
	for _, s := range r {
		pixels += int(s.to - s.from)
	}
	return pixels
}

// bounds returns the top left pixel of the least rectangle round r, and its size.
func (r region) bounds() (corner search.Point, width, height int) {
	from, to := r[0].from, r[0].to
	for _, s := range r {
		from, to = min(from, s.from), max(to, s.to)
	}
	return search.Point{X: int(from), Y: int(r[0].y)}, int(to - from), int(r[len(r)-1].y-r[0].y) + 1
}

// extent is the longer side of the bounds.
func (r region) extent() int {
	_, width, height := r.bounds()
	return max(width, height)
}

func (r region) has(p search.Point) bool {
	_, found := slices.BinarySearchFunc(r, p, func(s span, p search.Point) int {
		return cmp.Or(int(s.y)-p.Y, min(max(p.X, int(s.from)), int(s.to)-1)-p.X)
	})
	return found
}

// nearest returns the pixel of r that is nearest to p.
func (r region) nearest(p search.Point) (best search.Point) {
	least := -1
	for _, s := range r {
		q := search.Point{X: min(max(p.X, int(s.from)), int(s.to)-1), Y: int(s.y)}
		if d := (q.X-p.X)*(q.X-p.X) + (q.Y-p.Y)*(q.Y-p.Y); least < 0 || d < least {
			best, least = q, d
		}
	}
	return best
}

// paint makes r's pixels road.
func (r region) paint(t *Track) {
	for _, s := range r {
		row := t.Road[int(s.y)*t.Width:]
		for x := s.from; x < s.to; x++ {
			row[x] = 1
		}
	}
}

// parts splits r into connected regions, in the reading order of their first pixels.
func (r region) parts(joinCorners bool) (parts []region) {
	var slack int32
	if joinCorners {
		slack = 1
	}
	// A union-find forest, in which each part's root is its first span.
	parent := make([]int32, len(r))
	find := func(i int32) int32 {
		for ; parent[i] != i; i = parent[i] {
			parent[i] = parent[parent[i]]
		}
		return i
	}
	above := 0
	for i, s := range r {
		parent[i] = int32(i)
		for r[above].y < s.y-1 || r[above].y < s.y && r[above].to+slack <= s.from {
			above++
		}
		for j := above; r[j].y < s.y && r[j].from < s.to+slack; j++ {
			a, b := find(int32(i)), find(int32(j))
			parent[max(a, b)] = min(a, b)
		}
	}
	partOf := make([]int32, len(r))
	for i, s := range r {
		first := find(int32(i))
		if int(first) == i {
			partOf[i], parts = int32(len(parts)), append(parts, nil)
		}
		parts[partOf[first]] = append(parts[partOf[first]], s)
	}
	return parts
}

// surroundings divides what is not r, in a picture of the given size, into the outside and
// the holes, largest first. The outside includes a frame of one pixel round the picture.
func (r region) surroundings(width, height int) (outside region, holes []region) {
	var rest region
	for y := int32(-1); y <= int32(height); y++ {
		from := int32(-1)
		for ; len(r) > 0 && r[0].y == y; r = r[1:] {
			rest, from = append(rest, span{y, from, r[0].from}), r[0].to
		}
		rest = append(rest, span{y, from, int32(width) + 1})
	}
	parts := rest.parts(true)
	return parts[0], largestFirst(parts[1:])
}

// largestFirst sorts by area, and keeps the order of equals.
func largestFirst(parts []region) []region {
	keys := make([]int64, len(parts))
	for i, part := range parts {
		keys[i] = -int64(part.area())<<32 | int64(i)
	}
	slices.Sort(keys)
	sorted := make([]region, len(parts))
	for i, key := range keys {
		sorted[i] = parts[uint32(key)]
	}
	return sorted
}
