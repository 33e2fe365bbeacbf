//go:build js

package ui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/vugu/vugu"

	"switchback/web/internal/state"
)

// Field shows any control.
type Field struct {
	App     *App
	Control state.Control
	// draft is what the user has typed or dragged to, and not yet committed. A render in
	// the meantime must not overwrite it.
	draft *string
}

func (c *Field) is(kinds ...state.ControlKind) bool { return slices.Contains(kinds, c.Control.Kind) }

func (c *Field) class() string {
	return "field " + [...]string{state.Text: "text", state.Menu: "menu", state.Switch: "switch", state.Slider: "slider", state.Segments: "segments", state.Lines: "lines"}[c.Control.Kind]
}

func (c *Field) value() string {
	if c.draft != nil {
		return *c.draft
	}
	return fmt.Sprintf("%.4000s", c.Control.Value) // within what Vugu can render
}

func (c *Field) reading() string {
	value, _ := strconv.ParseFloat(c.value(), 64)
	return c.Control.Reading(value)
}

func (c *Field) edit(event vugu.DOMEvent) {
	// An edit that ends where it began is never committed, so it must leave no draft.
	if c.draft = new(clip(event.PropString("target", "value"))); *c.draft == c.Control.Value && c.Control.Preview == nil {
		c.draft = nil
	}
	if c.Control.Preview != nil {
		c.Control.Preview(event.PropString("target", "value"))
	}
	if c.is(state.Slider) {
		c.App.Changed()
	}
}

// enter commits a long value as it would a short one, since none has line breaks.
func (c *Field) enter(event vugu.DOMEvent) {
	if event.PropString("key") == "Enter" {
		event.PreventDefault()
		c.commit(event)
	}
}

func (c *Field) commit(event vugu.DOMEvent) {
	value := event.PropString("target", "value")
	if c.is(state.Switch) && !event.PropBool("target", "checked") {
		value = "0"
	}
	c.set(value)
}

func (c *Field) set(value string) {
	c.draft = nil
	c.App.act(func() { c.Control.Set(value) })
}
