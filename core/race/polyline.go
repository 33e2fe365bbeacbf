package race

// polyline is a line through places. A closed one ends where it began.
type polyline []vec

func (l polyline) closed() polyline { return append(l[:len(l):len(l)], l[0]) }

func (l polyline) length() (total int64) {
	for i := 1; i < len(l); i++ {
		total += l[i-1].distance(l[i])
	}
	return total
}

// spaced returns places at even distances along l, from its first.
func (l polyline) spaced(spacing int64) polyline {
	even := polyline{l[0]}
	for i, next := 1, spacing; i < len(l); i++ {
		length := l[i-1].distance(l[i])
		for ; next <= length; next += spacing {
			even = append(even, l[i-1].towards(l[i], next, length))
		}
		next -= length
	}
	return even
}

// around returns the place at index i of a ring, counting on past either end.
func (l polyline) around(i int) vec { return l[(i%len(l)+len(l))%len(l)] }

// anticlockwise reports which way a ring turns on the screen, by the sign of its area.
func (l polyline) anticlockwise() bool {
	var area int64
	for i, p := range l {
		area += p.cross(l.around(i+1)) / px
	}
	return area < 0
}

// bounds returns the corners of the least rectangle round l.
func (l polyline) bounds() (low, high vec) {
	low, high = l[0], l[0]
	for _, p := range l {
		low, high = vec{min(low.x, p.x), min(low.y, p.y)}, vec{max(high.x, p.x), max(high.y, p.y)}
	}
	return low, high
}
