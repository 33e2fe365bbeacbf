package explain

import (
	"fmt"

	"switchback/core/scenario"
)

// Question asks for the expansion after a step, of the run that has this label.
func (t *Teller) Question(label string, step int) string {
	if t.twoWay {
		return "It is the turn of " + side(t.backwardAt(step)) + ". Which cell does " + label + " expand next?"
	}
	return "Which cell does " + label + " expand next?"
}

// Hint says how to read the map, so as to answer the question.
func (t *Teller) Hint() string {
	if t.Order == scenario.ByWalking {
		return "A walk keeps only one cell on the open list. It has a coloured outline."
	}
	return "The cells with a coloured outline are on the open list. Each shows its " + t.KeyName() + " at the top."
}

// Guess is what the open list says of a node that a student expects to go next.
type Guess struct {
	Node int
	// Entry is the guessed node's, if the side whose turn it is has Reached it.
	Entry          Entry
	Reached, Right bool
	// Next is the node that did go next.
	Next Entry
}

// Judge takes as right any open node whose cell shows the lowest key. Keys that differ by less
// than the rounding count as a tie, since the student cannot tell them apart. The step must be
// before the last.
func (t *Teller) Judge(node, step int) Guess {
	g := Guess{Node: node, Next: t.Expansion(step + 1).Taken}
	g.Entry, g.Reached = t.atOnSide(node, step, g.Next.Backward)
	g.Right = g.Reached && !g.Entry.Closed && t.Key(g.Entry) == t.Key(g.Next)
	return g
}

// Verdict says why a guess is right or wrong.
func (t *Teller) Verdict(g Guess) string {
	if g.Right {
		return "Right. " + t.whyRight(g)
	}
	guessed, next := t.Name(g.Node), t.Name(int(g.Next.Node))
	turn := side(g.Next.Backward)
	switch {
	case !g.Reached && t.twoWay:
		return guessed + " is not on the open list of " + turn + ", whose turn it is."
	case g.Entry.Closed && t.twoWay:
		return guessed + " has been expanded already on " + turn + ", whose turn it is."
	case !g.Reached:
		return guessed + " is not on the open list: the search has not reached it yet."
	case g.Entry.Closed:
		return guessed + " has been expanded already, so it is no longer on the open list."
	case t.Order == scenario.ByAge:
		return fmt.Sprintf("%s joined the queue as %s, but %s joined before it, as %s.", guessed, t.Key(g.Entry), next, t.Key(g.Next))
	}
	return fmt.Sprintf("%s%s has %s = %s, but %s has %s, which is lower.", t.onSideOf(g), guessed, t.KeyName(), t.Key(g.Entry), next, t.Key(g.Next))
}

func (t *Teller) whyRight(g Guess) string {
	if g.Entry.Node == g.Next.Node {
		return t.choice(g.Next)
	}
	next := t.Name(int(g.Next.Node))
	both := t.onSideOf(g) + t.Name(g.Node) + " and " + next
	if g.Entry.F == g.Next.F {
		return fmt.Sprintf("%s tie at %s = %s. This search happens to take %s first.", both, t.KeyName(), t.Key(g.Next), next)
	}
	return fmt.Sprintf("%s both round to %s = %s. The search takes %s, which is slightly lower.", both, t.KeyName(), t.Key(g.Next), next)
}

// onSideOf begins a sentence about a guess, if the search has two sides.
func (t *Teller) onSideOf(g Guess) string {
	if t.twoWay {
		return "On " + side(g.Next.Backward) + ", "
	}
	return ""
}
