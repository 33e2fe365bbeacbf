package explain

import "switchback/core/scenario"

// The lines of the pseudocode that a step can mark.
const (
	startLine = iota
	_
	takeLine
	goalLine
	_
	openLine
	improveLine
	failLine
)

// Line is a line of pseudocode.
type Line struct {
	Text   string
	Indent int
	// Marked lines are those that had an effect in the step shown.
	Marked bool
}

func (t *Teller) pseudocode() []Line {
	lines := []Line{
		{Text: "open ← the start, with g = 0"},
		{Text: "while open is not empty:"},
		{Text: "n ← take from open the lowest f = g + " + t.weight + "h", Indent: 1},
		{Text: "if n is the goal, return its path", Indent: 1},
		{Text: "for each " + t.successors + ":", Indent: 1},
		{Text: "if m is new, open it with parent n", Indent: 2},
		{Text: "if m is open and the way through n is cheaper, update it", Indent: 2},
		{Text: "return no path"},
	}
	switch t.Order {
	case scenario.ByAge:
		lines[takeLine].Text, lines[improveLine].Text = "n ← take from open the one that joined first", "otherwise leave m as it is"
	case scenario.ByCost:
		lines[takeLine].Text = "n ← take from open the lowest g"
	case scenario.ByEstimate:
		lines[takeLine].Text, lines[improveLine].Text = "n ← take from open the lowest h", "otherwise leave m as it is"
	case scenario.FromBothEnds:
		lines[startLine].Text, lines[1].Text = "open the start, and on a second list the goal", "while neither is empty, for each in turn:"
		lines[takeLine].Text, lines[goalLine].Text = "n ← take the lowest f = g + h, with h half the difference of the estimates to the two ends", "if no meeting can beat the best so far, return it"
	case scenario.ByWalking:
		lines[takeLine].Text, lines[4].Text = "n ← step to the one open cell", "back up from n to a cell with unvisited neighbours:"
		lines[openLine].Text, lines[improveLine].Text = "open the one with the lowest cost + h", "forget the others"
	}
	if t.reopens {
		lines[improveLine].Text = "if the way through n is cheaper, update m, and reopen it if closed"
	}
	return lines
}
