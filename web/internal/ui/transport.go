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

// key is an entry of the legend. A ramp of colours has words at its low end too.
type key struct{ low, class, style, label string }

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

func (c *Transport) keys() (keys []key) {
	for _, item := range c.App.Legend() {
		keys = append(keys, key{class: item.Value, label: item.Label})
	}
	if world := c.App.Scene.World; world.Terrain != nil || world.Guards != nil {
		keys = append(keys, c.scale())
	}
	return keys
}

// scale explains the colours of the ground.
func (c *Transport) scale() key {
	theme, view := c.App.theme, c.App.Scene.Scenario.View
	s, ramp, banded := key{low: "Speed 0.5", label: "3 voxels/ms"}, theme.Speeds[:], true
	switch weighted := c.App.Scene.World.Guards != nil; {
	case weighted && view.Edges:
		s, ramp = key{low: "Same weight", label: "an edge"}, []paint.Colour{theme.Ground, theme.Heat[2]}
	case weighted:
		s, ramp, banded = key{low: "Weight 2", label: "2²⁰"}, theme.Heat, false
	case view.Heights:
		s, ramp, banded = key{low: "Level 0", label: "15"}, theme.Heights, false
	}
	var stops []string
	for i, colour := range ramp {
		stop := colour.CSS()
		if banded {
			stop += fmt.Sprintf(" 0 %d%%", 100*(i+1)/len(ramp))
		}
		stops = append(stops, stop)
	}
	s.class, s.style = "ramp", "background:linear-gradient(90deg,"+strings.Join(stops, ",")+")"
	return s
}
