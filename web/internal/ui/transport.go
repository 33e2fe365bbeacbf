//go:build js

package ui

import (
	"fmt"
	"strings"

	"github.com/vugu/vugu"
)

// Transport is the timeline's controls and the map's legend.
type Transport struct{ App *App }

// scale is the legend of the terrain's colours.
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

func (c *Transport) scale() scale {
	s, ramp := scale{title: "Speed", low: "0.5", high: "3 voxels/ms"}, c.App.theme.Speeds[:]
	if c.App.Scene.Heights {
		s, ramp = scale{title: "Level", low: "0", high: "15"}, c.App.theme.Heights
	}
	var stops []string
	for i, colour := range ramp {
		stop := colour.CSS()
		if !c.App.Scene.Heights { // speeds are drawn in bands
			stop += fmt.Sprintf(" 0 %d%%", 100*(i+1)/len(ramp))
		}
		stops = append(stops, stop)
	}
	s.style = "background:linear-gradient(90deg," + strings.Join(stops, ",") + ")"
	return s
}
