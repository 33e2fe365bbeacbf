package scene

// Board lays out tags in centred rows, just above the map. Where the pane has no room there,
// they lie along its top.
func (l Lens) Board(widths []float64, height float64) []Rect {
	const gap = 4
	plates := make([]Rect, len(widths))
	var y float64
	for first := 0; first < len(widths); y += height + gap {
		end, used := first+1, widths[first]
		for ; end < len(widths) && used+gap+widths[end] <= l.Pane.Width-2*gap; end++ {
			used += gap + widths[end]
		}
		for x := l.Pane.Centre().X - used/2; first < end; first++ {
			plates[first] = Rect{X: x, Y: y, Width: widths[first], Height: height}
			x += widths[first] + gap
		}
	}
	top := max(l.Pane.Y+gap, min(l.Project(Vec{}, 0).Y, l.Pane.Centre().Y)-y-gap)
	for i := range plates {
		plates[i].Y += top
	}
	return plates
}
