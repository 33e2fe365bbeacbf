package state

import (
	"cmp"
	"fmt"
	"slices"

	"switchback/core/scenario"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// AlgorithmRow is a line of the list of algorithms. An algorithm that is chosen several
// times, with different options, has a row for each.
type AlgorithmRow struct {
	scenario.Algorithm
	ID     string
	Pen    paint.Pen
	Chosen bool
	// Locked rows cannot be toggled: the last one chosen, a fifth, or any under the author's lock.
	Locked   bool
	Variant  string
	Controls []Control
	Toggle   func()
	// Duplicate adds a run of the same algorithm. It is nil if there is no room.
	Duplicate func()
}

// AlgorithmRows lists the world's algorithms in the order of the table.
func (s *Session) AlgorithmRows() (rows []AlgorithmRow) {
	wanted := s.Wanted()
	pens, full := paint.Pens(wanted.World, wanted.Algorithms), len(wanted.Algorithms) == wanted.World.MaxRuns()
	locked := s.Locked("algorithms")
	for _, algorithm := range scenario.Algorithms(wanted.World) {
		copies := 0
		for i, choice := range wanted.Algorithms {
			if choice.Name != algorithm.Name {
				continue
			}
			row := AlgorithmRow{Algorithm: algorithm, ID: "alg-" + algorithm.Name, Pen: pens[i], Chosen: true, Locked: locked || len(pens) == 1, Variant: scene.Variant(choice)}
			if choice.Walk {
				row.Summary = "Steps to the best neighbour by this cost and backs out of dead ends; promises only to arrive."
			}
			if copies++; copies > 1 {
				row.ID, row.Summary = fmt.Sprint(row.ID, "-", copies), ""
			}
			row.Toggle, row.Controls = func() { s.spliceChoices(i, i+1) }, s.optionControls(row, i, choice)
			if !full && !locked {
				row.Duplicate = func() { s.spliceChoices(i+1, i+1, choice) }
			}
			rows = append(rows, row)
		}
		if copies == 0 {
			rows = append(rows, AlgorithmRow{
				Algorithm: algorithm, ID: "alg-" + algorithm.Name, Pen: paint.PenOf(algorithm), Locked: locked || full,
				Toggle: func() { s.spliceChoices(len(pens), len(pens), scenario.Choice{Name: algorithm.Name}) },
			})
		}
	}
	return rows
}

// valueLabels explain the options' values that are not standard terms.
var valueLabels = map[string]string{
	"patchy": "Patchy: inconsistent", "zero": "Zero: as Dijkstra",
	"newest": "Newest cell", "oldest": "Oldest cell", "nearest": "Lowest h", "farthest": "Highest h",
}

func (s *Session) optionControls(row AlgorithmRow, index int, choice scenario.Choice) (controls []Control) {
	for _, option := range row.Options {
		control := Control{ID: row.ID + "-" + option.Key, Label: option.Label, Value: choice.Get(option.Key), Set: func(value string) {
			changed := choice
			if err := changed.Set(row.World, option.Key, value); err != nil {
				s.Refuse(err.Error())
				return
			}
			s.spliceChoices(index, index+1, changed)
		}}
		control.Disabled = s.Locked("algorithms")
		for _, value := range option.Values {
			control.Kind, control.Items = Menu, append(control.Items, Item{Value: value, Label: cmp.Or(valueLabels[value], Sentence(value))})
		}
		if option.Key == "h" {
			control.Kind = Lines
		}
		if option.Switch() {
			control.Kind = Switch
		}
		controls = append(controls, control)
	}
	return controls
}

// spliceChoices replaces some of the runs. The focus stays with its run, if that is left.
func (s *Session) spliceChoices(from, to int, with ...scenario.Choice) {
	next := s.Wanted()
	if to > len(next.Algorithms) { // a row can outlive its scenario by a frame
		return
	}
	next.Algorithms = slices.Replace(slices.Clone(next.Algorithms), from, to, with...)
	switch focus := next.View.Focus; {
	case focus >= to:
		next.View.Focus += len(with) - (to - from)
	case focus >= from+len(with):
		next.View.Focus = 0
	}
	s.Change(next)
}
