package form

import "switchback/web/internal/paint"

// ResultRow is one run in the table of results.
type ResultRow struct {
	Title, Variant string
	Pen            paint.Pen
	Optimal        bool

	// Figures has one for each of the columns.
	Figures []string
	// Counts is a line of lesser figures, with their units.
	Counts string
	Notes  []string
	// Cost and Detail are the result in a few words, for where the table has no room.
	Cost, Detail string
}

// Name is the title with its variant.
func (r ResultRow) Name() string {
	if r.Variant == "" {
		return r.Title
	}
	return r.Title + " · " + r.Variant
}

// Key is an entry of the legend.
type Key struct {
	// Class is one of layout.css, which gives the sample.
	Class, Label string
	// A Ramp of colours takes the place of that, and has words at its Low end too.
	Ramp   []paint.Colour
	Banded bool
	Low    string
	// Colour, unless it is nil, replaces that of the class.
	Colour *paint.Colour
}

// Table edits the kinds of ground of a map.
type Table struct {
	Rows []TableRow
	// Add makes another row.
	Add  Control
	Hint string
}

// TableRow is one kind of ground.
type TableRow struct {
	Letter, Name, Colour string
	Weight, Sight        Control
}
