package explain

import (
	"cmp"
	"strings"

	"switchback/core/scenario"
)

// Teller puts one run's ledger into words.
type Teller struct {
	*Ledger
	Order scenario.Order

	// successors follows "for each" in the pseudocode, and successor is the noun for one.
	successors, successor string
	weight                string
	reopens, found        bool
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
		Ledger:     NewLedger(run.Trace),
		Order:      algorithm.Order,
		successors: cmp.Or(algorithm.Successors, "neighbour m of n"),
		successor:  "neighbour",
		reopens:    choice.Reopen,
		found:      run.Found,
		whole:      !run.Trace.Truncated && !run.Trace.LabelsTruncated && !run.Stopped(),
		place:      func(node int) string { return run.World.Format(run.Trace.Point(node, width)) },
	}
	if algorithm.Jumps {
		t.successor = "jump point"
	}
	if choice.Walk {
		t.Order = scenario.ByWalking
	}
	if choice.Weight != 0 {
		t.weight = choice.Get("weight") + "·"
	}
	return t
}

// Name writes a node as a sentence does: (3, 4).
func (t *Teller) Name(node int) string {
	return "(" + strings.ReplaceAll(t.place(node), ",", ", ") + ")"
}

// side names a side of a two-way search.
func side(backward bool) string {
	if backward {
		return "the goal’s side"
	}
	return "the start’s side"
}

// Describe gives the state, numbers and parent of a node that has been reached. Where both
// sides of a two-way search have reached it, it gives both.
func (t *Teller) Describe(node, step int) (text string, reached bool) {
	var sides []string
	for _, backward := range []bool{false, true} {
		entry, ok := t.atOnSide(node, step, backward)
		if ok {
			sides = append(sides, t.describeEntry(entry))
		}
	}
	return strings.Join(sides, "; "), sides != nil
}

func (t *Teller) describeEntry(e Entry) string {
	text := "on the frontier"
	if e.Closed {
		text = "expanded"
	}
	if t.twoWay {
		text += " on " + side(e.Backward)
	}
	add := func(name, value string) {
		if value != "" {
			text += ", " + name + "\u00a0" + value
		}
	}
	g, h, f := t.figures(e)
	add("g", g)
	add(t.weight+"h", h)
	add("f", f)
	if t.Order == scenario.ByAge {
		add("queued", t.Key(e))
	}
	if e.Parent != e.Node {
		add("parent", t.place(int(e.Parent)))
	}
	return text
}

// OpenTitle names the open list whose turn comes after a step.
func (t *Teller) OpenTitle(step int) string {
	if t.twoWay {
		return "Open list of " + side(t.backwardAt(step))
	}
	return "Open list"
}

// Headings are those of the open list as a table.
func (t *Teller) Headings() []string {
	if t.Order == scenario.ByAge {
		return []string{"Next", "g", "", "Queued", "Parent"}
	}
	return []string{"Next", "g", "h", "f", "Parent"}
}

// Row goes under the [Teller.Headings].
func (t *Teller) Row(e Entry) []string {
	g, h, f := t.figures(e)
	if t.Order == scenario.ByAge {
		f = t.Key(e)
	}
	parent := "none"
	if e.Parent != e.Node {
		parent = t.place(int(e.Parent))
	}
	return []string{t.place(int(e.Node)), g, h, f, parent}
}
