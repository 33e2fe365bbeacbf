// Package chart draws the Lab's charts as SVG. A chart has no ids, and no style that reaches
// outside it, so many can share a page; its ink is the page's, or alone the system's.
package chart

import (
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"switchback/core/pen"
)

// Chart is series on a pair of axes.
type Chart struct {
	Title  string
	X, Y   Axis
	Series []Series
	// Rule, unless it is 0, is a value of Y to draw a line at, such as a speed-up of 1. Bars begin there.
	Rule float64
}

// Kind is how a series is drawn.
type Kind uint8

// The kinds of series. Bars and boxes stand side by side on an axis of names.
const (
	Line  Kind = iota // joined dots, with error bars
	Curve             // a line alone
	Dots
	Bars
	Boxes
)

// Series is points drawn with one pen. One with a name is in the legend.
type Series struct {
	Name   string
	Pen    pen.Pen
	Kind   Kind
	Points []Point
}

// Point is a mark.
type Point struct {
	X, Y float64
	// Low and High end an error bar or a box's whiskers, if they differ. Q1 and Q3 end the box.
	Low, Q1, Q3, High float64
	// Note is shown on hovering, and Link is the playground's for the trial that the mark stands for.
	Note, Link string
}

const (
	width, height = 560, 340
	left, right   = 60, width - 16
	bottom        = height - 44
	lineHeight    = 16
	// letterWidth is generous, as the font is the reader's.
	letterWidth = 6.4
)

type canvas struct {
	strings.Builder
	x, y scale
	// base is where bars begin.
	base float64
}

// printf writes coordinates to a tenth of a pixel.
func (c *canvas) printf(format string, values ...any) {
	fmt.Fprintf(&c.Builder, strings.ReplaceAll(format, "%f", "%.1f"), values...)
}

func (c *canvas) text(x, y float64, attributes, text string) {
	c.printf(`<text x="%f" y="%f" %s>%s</text>`, x, y, attributes, escape(text))
}

// SVG returns the chart as a file, which is also fit to be put in a page as it is.
func (ch Chart) SVG() string {
	c := &canvas{base: ch.Rule}
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" class="switchback-chart" viewBox="0 0 %d %d" role="group" aria-label="%s" `+
		`font-family="system-ui,sans-serif" font-size="11" fill="currentColor">`+
		`<style>.switchback-chart:root{color-scheme:light dark;color:CanvasText;background:Canvas}</style>`, width, height, escape(ch.Title))
	c.text(8, 17, `font-size="13" font-weight="600"`, shorten(ch.Title, 72))
	top := c.legend(ch.Series) + 14
	var xs, ys []float64
	if ch.Rule != 0 {
		ys = append(ys, ch.Rule)
	}
	for _, series := range ch.Series {
		for _, p := range series.Points {
			if xs, ys = append(xs, p.X), append(ys, p.Y); p.Low != p.High {
				ys = append(ys, p.Low, p.High)
			}
			if series.Kind == Bars && ch.Rule == 0 {
				ys = append(ys, 0, p.Y/3) // the second keeps a bar on a log scale in view
			}
		}
	}
	c.x, c.y = newScale(ch.X, xs, left, right), newScale(ch.Y, ys, bottom, top)
	c.axes()
	if ch.Rule != 0 {
		c.printf(`<path d="M%d %fH%d" stroke="currentColor" opacity=".6"/>`, left, c.y.at(ch.Rule), right)
	}
	for i, series := range ch.Series {
		c.series(series, i, len(ch.Series))
	}
	return c.String() + "</svg>"
}

// legend returns the baseline of its last row.
func (c *canvas) legend(all []Series) float64 {
	x, y := float64(width), 20.0
	for _, series := range all {
		if series.Name == "" {
			continue
		}
		name := shorten(series.Name, 36)
		room := 44 + letterWidth*float64(utf8.RuneCountInString(name))
		if x+room > width {
			x, y = 8, y+lineHeight
		}
		c.pen(series.Pen)
		switch series.Kind {
		case Line, Curve:
			c.stroke(fmt.Sprintf("M%.1f %.1fh26", x+1, y-4), series.Pen)
		case Dots:
			c.printf(`<circle cx="%f" cy="%f" r="3.5"/>`, x+23, y-4)
		default:
			c.printf(`<rect x="%f" y="%f" width="12" height="10" fill-opacity=".6"/>`, x+15, y-9)
		}
		c.printf("</g>")
		c.text(x+32, y, "", name)
		x += room
	}
	return y
}

// pen opens a group. A viewer that does not know light-dark keeps the light colour.
func (c *canvas) pen(p pen.Pen) {
	c.printf(`<g color="#%06[1]x" style="color:light-dark(#%06[1]x,#%06[2]x)" fill="currentColor" stroke="currentColor">`, p.Light, p.Dark)
}

func (c *canvas) stroke(path string, p pen.Pen) {
	c.printf(`<path d="%s" fill="none" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" stroke-dasharray="`, path)
	for _, dash := range p.Dashes {
		c.printf("%f ", 2*dash)
	}
	if p.Dashes == nil {
		c.printf("none")
	}
	c.printf(`"/>`)
}

// escape also replaces the characters that XML forbids.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

// shorten cuts the middle out, since maps of one set differ at the ends of their names.
func shorten(text string, room int) string {
	letters, kept := []rune(text), max(room-1, 2)
	if len(letters) <= kept+1 {
		return text
	}
	return string(letters[:kept-kept/2]) + "…" + string(letters[len(letters)-kept/2:])
}
