package state

import (
	"fmt"
	"slices"
	"strconv"

	"switchback/core/grid"
	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/explain"
)

// Explanation is the panel that says what one run is doing at the moment shown.
type Explanation struct {
	// Controls choose the run, if there are several.
	Controls []Control
	Lines    []explain.Line
	Sentence string
	// OpenTitle is empty when the open list is not shown. Open has a row of headings first.
	OpenTitle string
	Open      [][]string
	Actions   []Action
}

const openListRows = 5

// CanExplain reports whether there is a search to explain.
func (s *Session) CanExplain() bool { return s.Current.Has("explain") }

// ToggleExplain opens or closes the explanation.
func (s *Session) ToggleExplain() {
	next := s.Wanted()
	next.View.Explain, next.View.Exercise = !next.View.Explain && !next.View.Exercise, false
	s.Change(next)
}

// Explaining reports whether the explanation is open.
func (s *Session) Explaining() bool { return s.Current.View.Explain || s.Current.View.Exercise }

// Explanation is nil unless it is open.
func (s *Session) Explanation() *Explanation {
	run := s.Scene.Focused()
	if !s.Explaining() || run == nil {
		return nil
	}
	teller, step := run.Teller(), s.Scene.StepOf(run)
	e := &Explanation{}
	e.Lines, e.Sentence = teller.Tell(step)
	if len(s.Scene.Runs) > 1 {
		focus := Control{ID: "focus", Label: "Run", Kind: Menu, Value: strconv.Itoa(slices.Index(s.Scene.Runs, run))}
		focus.Set = func(value string) {
			s.Scene.Focus, _ = strconv.Atoi(value)
			s.exercise = exercise{}
		}
		for i, other := range s.Scene.Runs {
			focus.Items = append(focus.Items, Item{Value: strconv.Itoa(i), Label: other.Label()})
		}
		e.Controls = []Control{focus}
	}
	if s.Exercising() { // the open list would give the answer away
		return e
	}
	if s.Current.Has("exercise") {
		e.Actions = []Action{{"Predict the next steps yourself", s.startExercise}}
	}
	if head, length := teller.Open(step, openListRows); step <= teller.Steps() {
		e.OpenTitle, e.Open = teller.OpenTitle(step)+": "+plural(length, "node"), openRows(teller, head)
	}
	return e
}

// openRows always has as many, so that the panel keeps still while the search plays.
func openRows(teller *explain.Teller, head []explain.Entry) [][]string {
	rows := [][]string{teller.Headings()}
	for _, entry := range head {
		rows = append(rows, teller.Row(entry))
	}
	for len(rows) <= openListRows {
		rows = append(rows, []string{"\u00a0", "", "", "", ""})
	}
	return rows
}

// heuristicPanel lets a student type h for the first A*, and reports on it.
func (s *Session) heuristicPanel() Panel {
	wanted := s.Wanted()
	index := slices.IndexFunc(wanted.Algorithms, func(c scenario.Choice) bool { return c.Formula != "" })
	field := Control{ID: "formula", Label: "h =", Kind: Lines, Disabled: s.Locked("algorithms"), Set: func(text string) { s.setFormula(index, text) }}
	panel := Panel{ID: "own-heuristic", Title: "Your own heuristic", Hint: "Try max(dx,dy) + 0.5*min(dx,dy), " +
		"where dx and dy are the distances to the goal. There are also x, y, gx, gy, abs, sqrt, floor, % and ^."}
	if index >= 0 {
		field.Value = string(wanted.Algorithms[index].Formula)
	}
	panel.Controls = []Control{field}
	run := s.Scene.Audited()
	if run == nil {
		return panel
	}
	audit := run.Audit
	share := func(cells int) string { return fmt.Sprintf("%s of %s cells", grouped(cells), grouped(audit.Cells)) }
	panel.Measures = []Measure{
		{ID: "overestimated", Label: "Overestimates at", Value: share(audit.Overestimated)},
		{ID: "inconsistent", Label: "Inconsistent at", Value: share(audit.Inconsistent)},
	}
	switch {
	case audit.Overestimated > 0:
		panel.Hint = fmt.Sprintf("It is not admissible: at %v it is %s too high. ", audit.Worst, explain.Number(audit.Excess))
	case audit.Inconsistent > 0:
		panel.Hint = "It is admissible, but falls by more than a move costs, so A* is sure of the optimum only if it reopens cells. "
	default:
		panel.Hint = "It is admissible and consistent for this goal. "
	}
	switch {
	case run.Gap > 0:
		panel.Hint += "The path costs " + gap(run.Outcome)[1:] + " more than the optimal one, which is drawn thin."
	case run.Found && !run.Optimal && !run.Choice.Smooth:
		panel.Hint += "The path is optimal all the same, by luck."
	}
	return panel
}

// setFormula gives a formula to the run at index, or else to a new A*. An empty one removes it.
func (s *Session) setFormula(index int, text string) {
	next, choice := s.Wanted(), scenario.Choice{Name: "astar"}
	if index >= len(next.Algorithms) {
		return // the field has outlived its scenario by a frame
	}
	if index >= 0 {
		choice = next.Algorithms[index]
	}
	if err := choice.Set(next.World, "h", text); err != nil {
		s.Refuse(err.Error())
		return
	}
	switch {
	case index < 0 && choice.Formula == "":
	case index < 0: // beside the others, or in place of the last
		s.Scene.Focus = min(len(next.Algorithms), scenario.MaxRuns-1)
		s.spliceChoices(s.Scene.Focus, len(next.Algorithms), choice)
	case choice.Formula == "" && len(next.Algorithms) > 1:
		s.spliceChoices(index, index+1)
	default:
		s.spliceChoices(index, index+1, choice)
	}
}

// auditReport says how a typed heuristic does at a cell.
func auditReport(audit *grid.Audit, cell int) string {
	if cell >= len(audit.Costs) || audit.Costs[cell] < 0 {
		return ""
	}
	return "\nTrue cost to the goal: " + explain.Number(float64(audit.Costs[cell])) +
		[...]string{"", "; your h is inconsistent here", "; your h overestimates", "; your h overestimates and is inconsistent"}[audit.Flaws[cell]]
}

// savePosthoc saves the trace of the run in focus.
func (s *Session) savePosthoc() {
	if run := s.Scene.Focused(); run != nil {
		width, _ := s.Scene.World.Size()
		s.host.Save(run.Choice.Name+".trace.json", mapfile.WritePosthoc(run.Trace, width, search.Query{From: s.Scene.From, To: s.Scene.To}, run.Found))
	}
}
