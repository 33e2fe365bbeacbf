// Package handout draws a scene as SVG for print: from above, whole, and in the light theme.
package handout

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// Words is the text round the map.
type Words struct {
	Title, Caption, Question string
	// Results has a line for each run.
	Results []string
	// Note goes last, in small type.
	Note string
}

const (
	pageWidth = 720.0
	margin    = 20.0
	inner     = pageWidth - 2*margin
	tallest   = 760.0 // of a map
)

var theme = paint.Light

// sheet is a drawing that grows downwards.
type sheet struct {
	strings.Builder
	y float64
}

func (s *sheet) add(format string, args ...any) { fmt.Fprintf(&s.Builder, format+"\n", args...) }

// SVG draws the scene as it was last synchronised.
func SVG(sc *scene.Scene, words Words) []byte {
	s := &sheet{y: margin}
	s.paragraph(words.Caption, margin, 16, "600")
	s.paragraph(words.Question, margin, 14, "400")
	s.maps(sc)
	for i, line := range words.Results {
		s.add(`<path d="M%g %.1fh30" %s/>`, margin+2, s.y+9, stroke(sc.Runs[i].Pen, 2.75))
		s.paragraph(line, margin+42, 13, "400")
	}
	s.legend(sc)
	s.paragraph(words.Note, margin, 11, "400")
	height := s.y + margin/2
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%g" height="%.0f" viewBox="0 0 %[1]g %.0[2]f" `+
		`role="img" font-family="Helvetica, Arial, sans-serif" fill="%s" stroke-linejoin="round">`+"\n<title>%s</title>\n"+
		`<rect width="100%%" height="100%%" fill="#fff"/>`+"\n%s</svg>\n", pageWidth, height, theme.Ink.CSS(), escape(words.Title), s.String())
}

// escape also replaces the characters that XML cannot hold, which a file's name may have.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

func (s *sheet) paragraph(text string, x, size float64, weight string) {
	lines := wrap(text, int((pageWidth-margin-x)/(0.54*size)))
	for _, line := range lines {
		s.add(`<text x="%g" y="%.1f" font-size="%g" font-weight="%s">%s</text>`, x, s.y+size, size, weight, escape(line))
		s.y += 1.3 * size
	}
	if lines != nil {
		s.y += 5
	}
}

// wrap breaks text at spaces where it can, since SVG does not. It counts Chinese, Japanese
// and Korean characters twice.
func wrap(text string, columns int) (lines []string) {
	for text = strings.TrimSpace(text); text != ""; {
		end, used := len(text), 0
		for i, r := range text {
			if used++; r >= 0x2e80 && r != utf8.RuneError {
				used++
			}
			if used > columns {
				if end = strings.LastIndexByte(text[:i+1], ' '); end <= 0 {
					end = i
				}
				break
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimSpace(text[end:])
	}
	return lines
}

func stroke(pen paint.Pen, width float64) string {
	style := fmt.Sprintf(`fill="none" stroke-linecap="round" stroke="%s" stroke-width="%.3g"`, pen.In(theme).CSS(), width)
	if pen.Dashes == nil {
		return style
	}
	var dashes []string
	for _, dash := range pen.Dashes {
		dashes = append(dashes, fmt.Sprintf("%.3g", dash*width))
	}
	return style + ` stroke-dasharray="` + strings.Join(dashes, " ") + `"`
}

// key is an entry of the legend: some swatches, and what they mean.
type key struct {
	label   string
	colours []paint.Colour
	opacity float64
}

func keys(sc *scene.Scene) []key {
	solid := func(label string, colours ...paint.Colour) key { return key{label, colours, 1} }
	if sc.World.Track != nil {
		return []key{solid("Road", theme.Ground), solid("Obstacle", theme.Ink)}
	}
	var pens []paint.Colour
	for _, run := range sc.Runs {
		pens = append(pens, run.Pen.In(theme))
	}
	list := []key{solid("Frontier", pens...), {"Expanded", pens, 0.3}}
	switch view := sc.Scenario.View; {
	case sc.World.Terrain != nil && view.Heights:
		return append(list, solid("Level 0 to 15", theme.Heights...), solid("Blocked", theme.Barrier))
	case sc.World.Terrain != nil:
		return append(list, solid("Speed 0.5 to 3", theme.Speeds[:]...), solid("Blocked", theme.Barrier))
	case sc.World.Guards != nil && view.Edges:
		list = append(list, solid("Guard", theme.Guard), solid("Edge between weights", theme.Heat[2]))
	case sc.World.Guards != nil:
		list = append(list, solid("Guard", theme.Guard), solid("Weight, low to high", theme.Heat...))
	}
	return append(list, solid("Blocked", theme.Wall))
}

func (s *sheet) legend(sc *scene.Scene) {
	x := margin
	for _, key := range keys(sc) {
		for _, colour := range key.colours {
			s.add(`<rect x="%g" y="%.1f" width="10" height="10" fill="%s" fill-opacity="%g" stroke="#999" stroke-width=".5"/>`, x, s.y+4, colour.CSS(), key.opacity)
			x += 10
		}
		s.add(`<text x="%g" y="%.1f" font-size="12">%s</text>`, x+5, s.y+13, key.label)
		x += float64(20 + 6*len(key.label))
	}
	s.y += 24
}
