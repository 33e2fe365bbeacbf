package scenario

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchback/core/grid"
	"switchback/core/internal/formula"
	"switchback/core/mapfile"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/core/voxel"
)

// access reads and writes one field of a scenario as text.
type access struct {
	get func(*Scenario) string
	set func(*Scenario, string) error
}

// text is a string field that may be empty.
func text(target func(*Scenario) *string, check func(string) error) access {
	return access{
		func(s *Scenario) string { return *target(s) },
		func(s *Scenario, value string) error {
			if *target(s) = value; value == "" {
				return nil
			}
			return check(value)
		},
	}
}

func whole(target func(*Scenario) *int, lowest, highest int) access {
	return access{
		func(s *Scenario) string { return strconv.Itoa(*target(s)) },
		func(s *Scenario, value string) (err error) {
			*target(s), err = parseWhole(value, lowest, highest)
			return err
		},
	}
}

// wholeOr is a number whose zero value is the default, and is written as that.
func wholeOr(byDefault string, target func(*Scenario) *int, lowest, highest int) access {
	number := whole(target, lowest, highest)
	return access{
		func(s *Scenario) string {
			if *target(s) == 0 {
				return byDefault
			}
			return number.get(s)
		},
		func(s *Scenario, value string) error {
			if *target(s) = 0; value == byDefault {
				return nil
			}
			return number.set(s, value)
		},
	}
}

func seed(target func(*Scenario) *uint64) access {
	return access{
		func(s *Scenario) string { return strconv.FormatUint(*target(s), 10) },
		func(s *Scenario, value string) (err error) {
			if *target(s), err = strconv.ParseUint(value, 10, 64); err != nil {
				return fmt.Errorf("%.40q is not a whole number from 0 to 18446744073709551615", value)
			}
			return nil
		},
	}
}

func either(target func(*Scenario) *bool, off, on string) access {
	names := []string{off, on}
	return access{
		func(s *Scenario) string {
			if *target(s) {
				return on
			}
			return off
		},
		func(s *Scenario, value string) error {
			*target(s) = value == on
			_, err := parseName(value, names)
			return err
		},
	}
}

func endpoint(target func(*Scenario) **search.Point) access {
	return access{
		func(s *Scenario) string {
			if *target(s) == nil {
				return ""
			}
			return s.World.Format(**target(s))
		},
		func(s *Scenario, value string) error {
			if *target(s) = nil; value == "" {
				return nil
			}
			p, err := s.World.parsePoint(value)
			*target(s) = &p
			return err
		},
	}
}

func checkDigest(value string) error {
	if sum, err := hex.DecodeString(value); err != nil || len(sum) != 32 || value != strings.ToLower(value) {
		return fmt.Errorf("%.70q is not 64 lower-case hexadecimal digits", value)
	}
	return nil
}

// MaxNameBytes is the length of the longest [Source.Name].
const MaxNameBytes = 1024

func checkName(value string) error {
	if len(value) > MaxNameBytes {
		return fmt.Errorf("it is longer than the limit of %d bytes", MaxNameBytes)
	}
	return nil
}

func checkSpeeds(value string) error {
	_, err := parseName(value, []string{"patches", "scattered"})
	return err
}

func checkCost(value string) error {
	_, err := mapfile.ParseCost(value)
	return err
}

func setPreset(s *Scenario, value string) error {
	var names []string
	for _, preset := range Presets(s.World) {
		names = append(names, preset.Name)
	}
	s.Preset = value
	_, err := parseName(value, names)
	return err
}

func setTable(s *Scenario, value string) error {
	if value == "" {
		s.Table = ""
		return nil
	}
	table, err := parseTable(value)
	s.Table = FormatTable(table)
	return err
}

func setSize(s *Scenario, value string) (err error) {
	if s.Width, s.Height, s.Depth, err = parseSize(value, s.World); err != nil {
		return err
	}
	smallest, largest := 1, grid.MaxSide
	switch s.World {
	case Terrain:
		smallest, largest = 16, terrain.MaxSide
	case Voxel:
		if min(s.Width, s.Height, s.Depth) < voxel.MinGeneratedSide {
			return fmt.Errorf("%.40s is too small: each side of a generated voxel map must be at least %d", value, voxel.MinGeneratedSide)
		}
		return voxel.CheckSize(s.Width, s.Height, s.Depth)
	case Guards:
		largest = grid.MaxWeightedSide
	}
	if sides := []int{s.Width, s.Height}; slices.Min(sides) < smallest || slices.Max(sides) > largest {
		return fmt.Errorf("%.40s is out of range: each side of a %s map must be from %d to %d", value, s.World, smallest, largest)
	}
	return nil
}

// The cut is the highest layer shown.
func getCut(s *Scenario) string {
	if s.View.Layers == 0 {
		return "none"
	}
	return strconv.Itoa(s.View.Layers - 1)
}

func setCut(s *Scenario, value string) error {
	if s.View.Layers = 0; value == "none" {
		return nil
	}
	cut, err := parseWhole(value, 0, voxel.MaxSide-1)
	s.View.Layers = cut + 1
	return err
}

var cornerNames = []string{grid.AvoidCorners: "avoid", grid.CutCorners: "cut", grid.SqueezeCorners: "squeeze"}

func setCorners(s *Scenario, value string) error {
	corners, err := parseName(value, cornerNames)
	s.Rules.Corners = grid.Corners(corners)
	return err
}

func setAlgorithms(s *Scenario, value string) (err error) {
	if commas := strings.Count(value, ","); commas > s.World.MaxRuns()*formula.MaxLength { // more than even formulas can hold
		return fmt.Errorf("a scenario compares at most %d algorithms, not %d", s.World.MaxRuns(), commas+1)
	}
	if s.Algorithms, err = ParseChoices(s.World, value); len(s.Algorithms) > s.World.MaxRuns() {
		return fmt.Errorf("a scenario compares at most %d algorithms, not %d", s.World.MaxRuns(), len(s.Algorithms))
	}
	for _, choice := range s.Algorithms {
		if algorithm, _ := FindAlgorithm(s.World, choice.Name); algorithm.defaultRulesOnly && s.Rules != (grid.Rules{}) {
			return fmt.Errorf("%s needs 8 neighbours and no corner cutting; jps takes any rules", choice.Name)
		}
	}
	return err
}

// getFocus counts from 1. A focus whose run has been taken away falls to the last one.
func getFocus(s *Scenario) string {
	return strconv.Itoa(min(s.View.Focus+1, max(len(s.Algorithms), 1)))
}

func setFocus(s *Scenario, value string) error {
	run, err := parseWhole(value, 1, len(s.Algorithms))
	s.View.Focus = run - 1
	return err
}

func setEdits(s *Scenario, value string) (err error) {
	s.Edits, err = parseStrokes(value, s.World)
	return err
}
