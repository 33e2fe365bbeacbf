package handout

import (
	"slices"

	"switchback/web/internal/marks"
	"switchback/web/internal/scene"
)

// legend has a key for each meaning that has been drawn.
type legend []marks.Key

// add takes a new meaning, or more colours for a known one: each run has its own for the frontier.
func (l *legend) add(key marks.Key) {
	if key.Meaning == "" {
		return
	}
	i := slices.IndexFunc(*l, func(other marks.Key) bool { return other.Meaning == key.Meaning })
	if i < 0 {
		*l = append(*l, key)
		return
	}
	known := &(*l)[i]
	for _, swatch := range key.Swatches {
		if !slices.Contains(known.Swatches, swatch) {
			known.Swatches = append(known.Swatches, swatch)
		}
	}
}

// keys writes the legend, in as many rows as it takes.
func (s *sheet) keys() {
	const rowHeight, swatchSide, gap = 26, 10, 16
	style := marks.TextStyle{Ink: marks.Ink{Colour: theme.Ink, Opacity: 1}, Font: marks.Font{Size: 12, Weight: 400}, Align: marks.Left}
	s.add(`<g class="legend">`)
	x := margin
	for _, key := range s.legend {
		sampleWidth := float64(swatchSide * len(key.Swatches))
		if key.Sample != nil {
			sampleWidth = marks.SampleWidth
		}
		width := sampleWidth + 5 + s.TextWidth(key.Meaning, style.Font)
		if x+width > pageWidth-margin {
			x = margin
			s.y += rowHeight
		}
		middle := s.y + rowHeight/2
		for i, swatch := range key.Swatches {
			s.add(`<rect x="%.1f" y="%.1f" width="%d" height="%[3]d" %s stroke="#999" stroke-width=".5"/>`,
				x+float64(swatchSide*i), middle-swatchSide/2, swatchSide, inked("fill", swatch))
		}
		if key.Sample != nil {
			key.Sample(s.surface, scene.Vec{X: x + sampleWidth/2, Y: middle})
		}
		s.Write(style, marks.Label{Text: key.Meaning, At: scene.Vec{X: x + sampleWidth + 5, Y: middle}})
		x += width + gap
	}
	s.add(`</g>`)
	s.y += rowHeight + 4
}
