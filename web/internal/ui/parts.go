//go:build js

package ui

import "switchback/web/internal/form"

// The components that show whatever data they are given.

// Panels shows sections of a side bar.
type Panels struct {
	App    *App
	Panels []form.Panel
}

// Heading is a panel's title and link.
type Heading struct {
	App   *App
	Panel form.Panel
}

// FieldRows is a list of controls, with a die beside each seed.
type FieldRows struct {
	App      *App
	Controls []form.Control
}

// Buttons is a row of them.
type Buttons struct {
	App     *App
	Actions []form.Action
}

// IconButton is a button whose label is for tooltips and screen readers.
type IconButton struct {
	Icon, Label string
	Disabled    bool
	Press       func()
}
