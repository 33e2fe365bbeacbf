package scenario

import (
	"math/bits"
	"slices"

	"switchback/core/grid"
	"switchback/core/guards"
)

// Guarded returns a grid scenario in the guards world, with guards on its unedited map. The
// map, edits, endpoints and view stay, and so do the algorithms that take weights.
func (s Scenario) Guarded(unedited *grid.Map) Scenario {
	next := New(Guards)
	next.Source, next.Edits, next.From, next.To = s.Source, s.Edits, s.From, s.To
	next.Published, next.View = s.Published, s.View
	next.Guards = guardCount(unedited)

	var choices []Choice
	for _, choice := range s.Algorithms {
		weighted, ok := forWeights(choice)
		if ok && !slices.Contains(choices, weighted) {
			choices = append(choices, weighted)
		}
	}
	if len(choices) > 0 {
		next.Algorithms = choices
	}
	return next
}

// guardCount is enough guards to watch about half of the open ground, so that they shape the
// path and leave a choice of ways. Like the dataset's counts, it is a power of two.
func guardCount(m *grid.Map) int {
	open := guards.Passable(m.Weighted())
	if open == 0 {
		return 0
	}
	side := guards.DefaultRange(m.Width, m.Height)
	count := min(max(open/(side*side), 1), guards.MaxGuards)
	return 1 << (bits.Len(uint(count)) - 1)
}

// forWeights returns the guards world's form of a grid algorithm, with the options that it has.
func forWeights(choice Choice) (Choice, bool) {
	weighted := Choice{Name: choice.Name}
	if choice.Name == "jps" || choice.Name == "jps-plus" {
		weighted.Name = "jpsw"
	}
	algorithm, err := FindAlgorithm(Guards, weighted.Name)
	if err != nil {
		return Choice{}, false
	}
	for _, option := range algorithm.Options {
		_ = Guards.SetOption(&weighted, option.Key, option.Of(choice)) // a value that it cannot take is left out
	}
	return weighted, true
}
