package explain

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"switchback/core/scenario"
	"switchback/core/search"
)

// Teller puts one run's ledger into words.
type Teller struct {
	*Ledger
	Order scenario.Order

	successors, weight string
	reopens, found     bool
	// whole says that the ledger reaches the end of the search.
	whole bool
	place func(node int) string
}

// NewTeller takes a run, and the width of the map that its trace is over. Its ledger is
// yet to be indexed.
func NewTeller(run scenario.Outcome, width int) *Teller {
	choice := run.Choice
	if run.Chosen.Name != "" {
		choice = run.Chosen
	}
	algorithm, _ := scenario.FindAlgorithm(run.World, choice.Name)
	t := &Teller{
		Ledger: NewLedger(run.Trace), Order: algorithm.Order, successors: cmp.Or(algorithm.Successors, "neighbour m of n"),
		reopens: choice.Reopen, found: run.Found, place: func(node int) string { return run.World.Format(run.Trace.Point(node, width)) },
	}
	t.whole = !run.Trace.Truncated && !run.Trace.LabelsTruncated && !run.Stopped()
	if choice.Walk {
		t.Order = scenario.ByWalking
	}
	if choice.Weight != 0 {
		t.weight = choice.Get("weight") + "·"
	}
	return t
}

// Place names a node.
func (t *Teller) Place(node int32) string { return t.place(int(node)) }

// Number keeps two decimals, or fewer of a large number.
func Number(value float64) string {
	if value >= 1e7 {
		return strconv.FormatFloat(value, 'e', 2, 64)
	}
	return strings.Replace(strconv.FormatFloat(value+1e-9, 'f', 2, 64), "-", "−", 1)
}

// Figures returns a label's g, h and f, each "" if the algorithm has none. The h includes any weight.
func (t *Teller) Figures(label search.Label) (g, h, f string) {
	switch t.Order {
	case scenario.ByWalking:
		return "", "", ""
	case scenario.ByAge, scenario.ByCost:
		return Number(label.G), "", ""
	case scenario.ByEstimate:
		return Number(label.G), Number(label.F), ""
	}
	return Number(label.G), Number(label.F - label.G), Number(label.F)
}

// key is the letter that the open list is in order of.
func (t *Teller) key() string {
	return cmp.Or(map[scenario.Order]string{scenario.ByCost: "g", scenario.ByEstimate: "h"}[t.Order], "f")
}

// Describe gives a node's state, numbers and parent.
func (t *Teller) Describe(e Entry) string {
	text := "on the frontier"
	if e.Closed {
		text = "expanded"
	}
	if e.Backward {
		text += " from the goal"
	}
	g, h, f := t.Figures(e.Label)
	for i, figure := range []string{g, h, f} {
		if figure != "" {
			text += ", " + []string{"g", t.weight + "h", "f"}[i] + "\u00a0" + figure
		}
	}
	if e.Parent != e.Node {
		text += ", parent\u00a0" + t.Place(e.Parent)
	}
	return text
}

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
		{Text: "if m is open and cheaper by n, update it", Indent: 2},
		{Text: "return no path"},
	}
	switch t.Order {
	case scenario.ByAge:
		lines[takeLine].Text, lines[improveLine].Text = "n ← take from open the oldest", "otherwise leave m as it is"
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
		lines[improveLine].Text = "if m is cheaper by n, update it, and reopen it if closed"
	}
	return lines
}

// Tell returns the pseudocode with a step marked in it, and says that step in a sentence.
func (t *Teller) Tell(step int) (lines []Line, sentence string) {
	lines = t.pseudocode()
	switch step = t.Clamp(step); {
	case step > t.Steps():
		return lines, fmt.Sprintf("The numbers are kept for only the first %d expansions.", t.Steps())
	case t.Steps() == 0:
		lines[failLine].Marked = true
		return lines, "The goal is in another region, so there is nothing to search."
	case step == 0:
		lines[startLine].Marked = true
		return lines, "The search begins with node " + t.Place(t.labels[0].Node) + " on the open list."
	}
	e, last := t.Expansion(step), step == t.Steps() && t.whole
	lines[takeLine].Marked, lines[openLine].Marked, lines[improveLine].Marked = true, e.Opened > 0, e.Improved+e.Reopened > 0
	lines[goalLine].Marked, lines[failLine].Marked = last && t.found, last && !t.found
	sentence = "It took node " + t.Place(e.Taken.Node) + t.reason(e.Taken) + ", "
	switch {
	case last && t.found && t.Order == scenario.FromBothEnds:
		return lines, sentence + "and no cheaper meeting is possible, so it returns the path."
	case last && t.found:
		return lines, sentence + "and that is the goal, so it follows the parents back to the start."
	case last:
		return lines, sentence + "and the open list is now empty, so there is no path."
	}
	var deeds []string
	for i, count := range []int{e.Opened, e.Improved, e.Reopened} {
		if count > 0 {
			deeds = append(deeds, fmt.Sprintf([]string{"opened %d", "found a cheaper way to %d", "reopened %d"}[i], count))
		}
	}
	if deeds == nil {
		return lines, sentence + "and found nothing new or cheaper."
	}
	return lines, sentence + "and of its successors " + strings.Join(deeds, " and ") + "."
}

// Clamp holds a step at the end of this search, which others on the same clock may outlast.
// A step that is still past [Ledger.Steps] is beyond what was kept.
func (t *Teller) Clamp(step int) int {
	if t.whole {
		return min(step, t.Steps())
	}
	return step
}

func (t *Teller) reason(taken search.Label) string {
	switch t.Order {
	case scenario.ByAge:
		return ", which had waited longest"
	case scenario.ByWalking:
		return ""
	}
	return ", whose " + t.key() + " of " + Number(taken.F) + " was the lowest"
}

// Verdict says why a guess is right or wrong.
func (t *Teller) Verdict(place string, g Guess) string {
	next, key := t.Place(g.Next.Node), t.key()
	switch {
	case g.Right && g.Entry.Node != g.Next.Node:
		return fmt.Sprintf("Right: %s ties at %s = %s with %s, which this search happens to take first.", place, key, Number(g.Next.F), next)
	case g.Right:
		return "Right: it took node " + next + t.reason(g.Next) + "."
	case !g.Reached && t.Order == scenario.FromBothEnds:
		return place + " is not on the open list of the side whose turn it is."
	case !g.Reached:
		return place + " is not on the open list: the search has not reached it yet."
	case g.Entry.Closed:
		return place + " has been expanded already, so it is no longer on the open list."
	case t.Order == scenario.ByAge:
		return place + " is on the open list, but " + next + " was put there before it."
	case Number(g.Entry.F) == Number(g.Next.F):
		return fmt.Sprintf("%s is close, at %s = %.5f, but %s has %.5f.", place, key, g.Entry.F, next, g.Next.F)
	}
	return fmt.Sprintf("%s has %s = %s, but %s has %s, which is lower.", place, key, Number(g.Entry.F), next, Number(g.Next.F))
}
