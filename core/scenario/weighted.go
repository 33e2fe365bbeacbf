package scenario

import (
	"slices"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/world"
	"switchback/core/world/guardsworld"
)

// Guarded returns a grid scenario in the guards world, with guards on its unedited map. The
// map, edits, endpoints, rules and view stay, and so do the algorithms that take weights.
func (s Scenario) Guarded(unedited *grid.Map) Scenario {
	next := s.movedTo(Guards)
	next.Guards = guardsworld.UsualCount(unedited.Weighted())
	return next
}

// Costed is like [Scenario.Guarded], for a grid that is to have costs painted on it. It has no
// guards, every move costs what it did, and the page keeps it under the grid's tab.
func (s Scenario) Costed() Scenario {
	next := s.movedTo(Guards)
	next.View.Tab = string(Grid)
	if !s.Generated() { // a file may have trees and swamp, which the usual table weighs
		table := guards.DefaultTable()
		trees, _ := table.Find(grid.Tree)
		swamp, _ := table.Find(grid.Swamp)
		trees.Weight, swamp.Weight = 0, 1
		next.Table = world.FormatTable(table.With(trees, swamp))
	}
	return next
}

// Uncosted undoes [Scenario.Costed], and takes off the costs that were painted since.
func (s Scenario) Uncosted() Scenario {
	next := s.movedTo(Grid)
	next.Guarding, next.View.Tab, next.View.Edges = New(Grid).Guarding, "", false
	next.Rules.Charge = grid.ChargeMean
	next.Edits = slices.DeleteFunc(guardsworld.WithoutGuards(s.Edits), func(edit Stroke) bool { return edit.Tool == Cost })
	return next
}

// movedTo carries a scenario between the two worlds of flat grids.
func (s Scenario) movedTo(kind Kind) Scenario {
	next := Scenario{World: kind, Setup: s.Setup}
	next.ChangeEvery, next.Model, next.Algorithms = 0, "", nil
	for _, choice := range s.Algorithms {
		moved, ok := kind.counterpart(choice)
		if ok && !slices.Contains(next.Algorithms, moved) {
			next.Algorithms = append(next.Algorithms, moved)
		}
	}
	return next.WithSoundAlgorithms()
}

// counterpart returns this world's form of another's algorithm, with the options that it has here.
func (k Kind) counterpart(choice Choice) (Choice, bool) {
	moved := Choice{Name: choice.Name}
	algorithm, err := FindAlgorithm(k, moved.Name)
	if err != nil && (choice.Name == "jps" || choice.Name == "jps-plus") {
		moved.Name = "jpsw"
		algorithm, err = FindAlgorithm(k, moved.Name)
	}
	if err != nil {
		return Choice{}, false
	}
	for _, option := range algorithm.Options {
		_ = k.SetOption(&moved, option.Key, option.Of(choice)) // a value that it cannot take is left out
	}
	return moved, true
}
