// Package handout draws a scene as SVG for print: from above, whole, and in the light theme.
// Package marks decides what is on the map, as it does for the page.
package handout

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"switchback/web/internal/marks"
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
	tallest   = 760.0 // of the maps together
	// characterWidth is that of an average one, as a share of the font's size.
	characterWidth = 0.54
)

var theme = paint.Light

// sheet is a drawing that grows downwards.
type sheet struct {
	*surface
	y float64
}

// SVG draws the scene as it was last synchronised.
func SVG(sc *scene.Scene, look marks.Look, words Words) []byte {
	sc = forPrint(sc)
	s := &sheet{surface: &surface{scene: sc, artist: marks.Artist{Look: look}}, y: margin}
	s.paragraph(words.Caption, margin, 16, "600")
	s.paragraph(words.Question, margin, 14, "400")
	s.maps(sc)
	for i, line := range words.Results {
		var sample marks.Path
		sample.Line(scene.Vec{X: margin + 2, Y: s.y + 9}, scene.Vec{X: margin + 32, Y: s.y + 9})
		s.Stroke(&sample, marks.PenLine(sc.Runs[i].Pen, theme, 2.75))
		s.paragraph(line, margin+42, 13, "400")
	}
	s.keys()
	s.paragraph(words.Note, margin, 11, "400")
	height := s.y + margin/2
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%g" height="%.0f" viewBox="0 0 %[1]g %.0[2]f" `+
		`role="img" font-family="Helvetica, Arial, sans-serif" fill="%s" stroke-linejoin="round">`+"\n<title>%s</title>\n"+
		`<rect width="100%%" height="100%%" fill="#fff"/>`+"\n%s</svg>\n", pageWidth, height, theme.Ink.CSS(), escape(words.Title), s.body.String())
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
	lines := wrap(text, int((pageWidth-margin-x)/(characterWidth*size)))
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
			used++
			if r >= 0x2e80 && r != utf8.RuneError {
				used++
			}
			if used > columns {
				end = strings.LastIndexByte(text[:i+1], ' ')
				if end <= 0 {
					end = i
				}
				break
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimSpace(text[end:])
	}
	return lines
}
