package explain

import (
	"fmt"
	"strings"

	"switchback/core/scenario"
)

// Tell returns the pseudocode with a step marked in it, and says that step in words.
func (t *Teller) Tell(step int) (lines []Line, words string) {
	lines = t.pseudocode()
	step = t.Clamp(step)
	switch {
	case step > t.Steps():
		return lines, fmt.Sprintf("The numbers are kept for only the first %d expansions.", t.Steps())
	case t.Steps() == 0:
		lines[failLine].Marked = true
		return lines, "The goal is in another region, so there is nothing to search."
	case step == 0:
		lines[startLine].Marked = true
		return lines, t.beginning()
	}
	e := t.Expansion(step)
	last := step == t.Steps() && t.whole
	lines[takeLine].Marked = true
	lines[openLine].Marked = e.Opened > 0
	lines[improveLine].Marked = e.Improved+e.Reopened > 0
	lines[goalLine].Marked = last && t.found
	lines[failLine].Marked = last && !t.found
	if last {
		return lines, t.choice(e.Taken) + " " + t.ending()
	}
	return lines, t.choice(e.Taken) + " " + t.effects(e)
}

// Clamp holds a step at the end of this search, which others on the same clock may outlast.
// A step that is still past [Ledger.Steps] is beyond what was kept.
func (t *Teller) Clamp(step int) int {
	if t.whole {
		return min(step, t.Steps())
	}
	return step
}

func (t *Teller) beginning() string {
	start := t.Name(int(t.labels[0].Node))
	if t.twoWay {
		goal := t.Name(int(t.labels[1].Node))
		return "The start’s side begins with " + start + " on its open list, and the goal’s side with " + goal + "."
	}
	return "The search begins with " + start + " on the open list."
}

// choice says which node was expanded, and why.
func (t *Teller) choice(taken Entry) string {
	text := "Expanded " + t.Name(int(taken.Node))
	if t.twoWay {
		text = "On " + side(taken.Backward) + ", expanded " + t.Name(int(taken.Node))
	}
	switch t.Order {
	case scenario.ByAge:
		return text + ", which had waited longest in the queue, as " + t.Key(taken) + "."
	case scenario.ByWalking:
		return text + ", the only open cell."
	}
	return text + ", which had the lowest " + t.KeyName() + ", " + t.Key(taken) + "."
}

// effects says what an expansion did to the open list.
func (t *Teller) effects(e Expansion) string {
	list := "the open list"
	if t.twoWay {
		list = "that side’s open list"
	}
	var sentences []string
	if e.Opened > 0 {
		sentences = append(sentences, "Added "+t.counted(e.Opened)+" to "+list+".")
	}
	if e.Improved > 0 {
		sentences = append(sentences, "Found a cheaper way to "+t.counted(e.Improved)+".")
	}
	if e.Reopened > 0 {
		sentences = append(sentences, "Reopened "+t.counted(e.Reopened)+".")
	}
	if sentences == nil {
		return "Found nothing new or cheaper."
	}
	return strings.Join(sentences, " ")
}

func (t *Teller) counted(successors int) string {
	if successors == 1 {
		return "1 " + t.successor
	}
	return fmt.Sprintf("%d %ss", successors, t.successor)
}

func (t *Teller) ending() string {
	switch {
	case !t.found:
		return "The open list is now empty, so there is no path."
	case t.twoWay:
		return "The two sides have met, and no cheaper meeting is possible, so the search returns the path."
	}
	return "That is the goal, so the search follows the parents back to the start."
}
