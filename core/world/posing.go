package world

import (
	"slices"

	"switchback/core/search"
	"switchback/core/textbook"
)

// Poser is a solver that can pose a query as a problem for the algorithms of package textbook.
type Poser interface {
	// Pose takes from the choice the options that belong to the problem, such as the heuristic.
	Pose(Choice, search.Query) (textbook.Problem, error)
}

// Posing describes the problems of a world whose solver is a [Poser].
type Posing struct {
	// Options are those of heuristic, h and smooth that the world has.
	Options []Option
	// Reversible says that its problems are [textbook.Reversible].
	Reversible bool
	// EqualCosts, if there is one, reports whether all of a scenario's moves cost the same.
	EqualCosts func(*Setup) bool
	// Tuned has the world's quicker versions of general algorithms, by name.
	Tuned map[string]Start
}

// problemOptions are the options that a world must offer before a general algorithm takes them.
var problemOptions = []Option{HeuristicOption, FormulaOption, SmoothOption}

// With returns the general algorithms as this world has them, and then its own. One of its own
// takes the place of a general one of the same name.
func (p Posing) With(own ...Algorithm) (list []Algorithm) {
	for _, algorithm := range general(p) {
		replaced := slices.ContainsFunc(own, func(a Algorithm) bool { return a.Name == algorithm.Name })
		if replaced || algorithm.Reverses && !p.Reversible {
			continue
		}
		algorithm.Options = slices.DeleteFunc(algorithm.Options, p.lacks)
		tuned, isTuned := p.Tuned[algorithm.Name]
		if isTuned {
			algorithm.Start = tuned
		}
		list = append(list, algorithm)
	}
	return append(list, own...)
}

func (p Posing) lacks(option Option) bool {
	_, needed := findOption(problemOptions, option.Key)
	_, offered := findOption(p.Options, option.Key)
	return needed && !offered
}

// onProblem is the [Start] of a general algorithm.
func onProblem(start func(textbook.Problem, Choice) search.Search) Start {
	return StartOn(func(poser Poser, c Choice, q search.Query) (search.Search, error) {
		p, err := poser.Pose(c, q)
		if err != nil {
			return nil, err
		}
		return start(p, c), nil
	})
}
