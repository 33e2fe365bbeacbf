package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"switchback/core/grid"
	"switchback/core/terrain"
)

// Choice is an algorithm with its options, written "astar:weight=1.5:reopen". The zero
// value of each option is its default.
type Choice struct {
	Name string
	grid.AStarOptions
	// Smooth applies line-of-sight smoothing to a grid path.
	Smooth bool
	// Walk runs a terrain algorithm as the paper's best-neighbour walk.
	Walk bool
	// Probe is how far ahead the feelers driver feels, in pixels.
	Probe int
}

// Option is a setting that some algorithms take.
type Option struct {
	Key, Label string
	// Values lists what it can be, the default first. A switch has "0" and "1", and a
	// number has none.
	Values []string

	get func(*Choice) string
	set func(*Choice, string) error
}

// Switch reports whether the option is just on or off.
func (o Option) Switch() bool { return slices.Equal(o.Values, switchValues) }

var switchValues = []string{"0", "1"}

var (
	heuristicOption = named("heuristic", "Heuristic", func(c *Choice) *grid.Heuristic { return &c.Heuristic }, []string{
		grid.Natural: "auto", grid.Octile: "octile", grid.Euclidean: "euclidean", grid.Manhattan: "manhattan",
		grid.Chebyshev: "chebyshev", grid.Zero: "zero", grid.Patchy: "patchy",
	})
	tieOption = named("tie", "Ties go to", func(c *Choice) *grid.Tie { return &c.Tie }, []string{
		grid.Newest: "newest", grid.Oldest: "oldest", grid.Nearest: "nearest", grid.Farthest: "farthest",
	})
	weightOption = Option{
		Key: "weight", Label: "Weight of h",
		get: func(c *Choice) string { return formatNumber(cmp.Or(c.Weight, 1)) },
		set: func(c *Choice, value string) (err error) {
			if c.Weight, err = parseDecimal(value, 0.001, grid.MaxWeight, 3); c.Weight == 1 {
				c.Weight = 0 // so that equal choices compare equal
			}
			return err
		},
	}
	formulaOption = Option{
		Key: "h", Label: "Or a formula in dx and dy",
		get: func(c *Choice) string { return string(c.Formula) },
		set: func(c *Choice, value string) (err error) {
			if c.Formula = ""; strings.TrimSpace(value) != "" {
				c.Formula, err = grid.ParseFormula(value)
			}
			return err
		},
	}
	reopenOption = toggle("reopen", "Reopen closed cells", func(c *Choice) *bool { return &c.Reopen })
	smoothOption = toggle("smooth", "Smooth the path", func(c *Choice) *bool { return &c.Smooth })
	walkOption   = toggle("walk", "Walk, as the paper prints it", func(c *Choice) *bool { return &c.Walk })

	options = []Option{heuristicOption, formulaOption, weightOption, tieOption, reopenOption, smoothOption, walkOption, probeOption}
)

func named[T ~uint8](key, label string, target func(*Choice) *T, names []string) Option {
	return Option{
		Key: key, Label: label, Values: names,
		get: func(c *Choice) string { return nameAt(int(*target(c)), names) },
		set: func(c *Choice, value string) error {
			position, err := parseName(value, names)
			*target(c) = T(position)
			return err
		},
	}
}

func toggle(key, label string, target func(*Choice) *bool) Option {
	return Option{
		Key: key, Label: label, Values: switchValues,
		get: func(c *Choice) string {
			if *target(c) {
				return "1"
			}
			return "0"
		},
		set: func(c *Choice, value string) error {
			*target(c) = value == "1"
			_, err := parseName(value, switchValues)
			return err
		},
	}
}

// Get returns an option's value as a link writes it.
func (c Choice) Get(key string) string {
	if option, ok := find(options, func(o Option) bool { return o.Key == key }); ok {
		return option.get(&c)
	}
	return ""
}

// Set changes an option, if the algorithm takes it in this world. On an error, c is
// left as it was.
func (c *Choice) Set(world Kind, key, value string) error {
	algorithm, err := FindAlgorithm(world, c.Name)
	if err != nil {
		return err
	}
	option, ok := find(algorithm.Options, func(o Option) bool { return o.Key == key })
	if !ok {
		keys := []string{}
		for _, o := range algorithm.Options {
			keys = append(keys, o.Key)
		}
		return fmt.Errorf("%s has no option %.40q in the %s world; it takes %s", c.Name, key, world, cmp.Or(strings.Join(keys, ", "), "none"))
	}
	changed := *c
	if err := option.set(&changed, value); err != nil {
		return fmt.Errorf("%s's %s: %w", c.Name, key, err)
	}
	*c = changed
	return nil
}

// String writes the choice as [ParseChoices] reads it, leaving out defaults.
func (c Choice) String() string {
	text, plain := c.Name, Choice{Name: c.Name}
	if c == plain {
		return text
	}
	for _, option := range options {
		switch value := option.get(&c); {
		case value == option.get(&plain):
		case option.Switch():
			text += ":" + option.Key
		default:
			text += ":" + option.Key + "=" + value
		}
	}
	return text
}

// SplitList cuts a list at its commas, except those within the brackets of a formula.
func SplitList(text string) (parts []string) {
	start, depth := 0, 0
	for i, c := range text {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth = max(depth-1, 0)
		case c == ',' && depth == 0:
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}

// ParseChoices reads a list such as "astar:weight=1.5,jps:smooth".
func ParseChoices(world Kind, text string) (choices []Choice, err error) {
	if text == "" {
		return nil, errors.New("name at least one algorithm")
	}
	for _, part := range SplitList(text) {
		settings := strings.Split(strings.TrimSpace(part), ":")
		choice := Choice{Name: settings[0]}
		if _, err := FindAlgorithm(world, choice.Name); err != nil {
			return nil, err
		}
		for _, setting := range settings[1:] {
			key, value, hasValue := strings.Cut(setting, "=")
			if !hasValue && key != formulaOption.Key && key != weightOption.Key && key != probeOption.Key {
				value = "1"
			}
			if err := choice.Set(world, key, value); err != nil {
				return nil, err
			}
		}
		choices = append(choices, choice)
	}
	return choices, nil
}

func formatChoices(choices []Choice) string {
	parts := make([]string, len(choices))
	for i, choice := range choices {
		parts[i] = choice.String()
	}
	return strings.Join(parts, ",")
}

func (c Choice) procedure() terrain.Procedure {
	if c.Walk {
		return terrain.Walk
	}
	return terrain.BestFirst
}
