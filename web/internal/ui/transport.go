//go:build js

package ui

import (
	"fmt"
	"strings"

	"github.com/vugu/vugu"

	"switchback/web/internal/paint"
)

// Transport is the timeline's controls and the map's legend.
type Transport struct{ App *App }

// scale is the legend of the map's colours.
type scale struct{ title, low, high, style string }

func (c *Transport) playIcon() string {
	if c.App.Scene.Timeline.Playing {
		return "pause"
	}
	return "play"
}

func (c *Transport) seek(position float64) func() {
	return func() { c.App.act(func() { c.App.Scene.Timeline.Seek(position) }) }
}

func (c *Transport) step(ticks int) func() {
	return func() { c.App.act(func() { c.App.Scene.Timeline.Step(ticks) }) }
}

func (c *Transport) scrub(event vugu.DOMEvent) {
	c.App.Scene.Timeline.Seek(event.PropFloat64("target", "valueAsNumber"))
	c.App.redraw()
}

// keyColours gives the legend the colours of the first run and of the map.
func (c *Transport) keyColours() string {
	theme := c.App.theme
	pen, wall := theme.Ink, theme.Wall
	if runs := c.App.Scene.Runs; len(runs) > 0 {
		pen = runs[0].Pen.In(theme)
	}
	if c.App.Scene.InVolume() {
		wall = theme.Material(c.App.Scene.Dense)[0]
	}
	return fmt.Sprintf("--pen:%s;--wall:%s;--guard:%s;--cheap:%s;--alarm:%s;--caution:%s", pen.CSS(), wall.CSS(), theme.Guard.CSS(), theme.Cheap.CSS(), theme.Alarm.CSS(), theme.Caution.CSS())
}

func (c *Transport) scale() scale {
	theme, view := c.App.theme, c.App.Scene.Scenario.View
	s, ramp, banded := scale{title: "Speed", low: "0.5", high: "3 voxels/ms"}, theme.Speeds[:], true
	switch weighted := c.App.Scene.World.Guards != nil; {
	case weighted && view.Edges:
		s, ramp = scale{title: "Same", low: "weight", high: "an edge"}, []paint.Colour{theme.Ground, theme.Heat[2]}
	case weighted:
		s, ramp, banded = scale{title: "Weight", low: "2", high: "2²⁰"}, theme.Heat, false
	case view.Heights:
		s, ramp, banded = scale{title: "Level", low: "0", high: "15"}, theme.Heights, false
	}
	var stops []string
	for i, colour := range ramp {
		stop := colour.CSS()
		if banded {
			stop += fmt.Sprintf(" 0 %d%%", 100*(i+1)/len(ramp))
		}
		stops = append(stops, stop)
	}
	s.style = "background:linear-gradient(90deg," + strings.Join(stops, ",") + ")"
	return s
}
