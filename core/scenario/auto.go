package scenario

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"switchback/core/guards"
)

// auto is the algorithm that hands a weighted map to whichever of several others is
// predicted to be quickest at its WCF, as the Guards paper proposes.
const auto = "auto"

// paperModel is that paper's Table 8, for its two optimal algorithms. It is part of link format 1.
const paperModel = "astar:0.57:4.3:4.1,jpsw:0.3:5.16:0.64"

// maxCandidates is as many as the Lab compares.
const maxCandidates = 16

// candidate is an algorithm with the model of its search time.
type candidate struct {
	choice Choice
	model  guards.Model
}

// parseModel reads a list of ALGORITHM:A:B:C, in which an algorithm may have options.
func parseModel(text string) (candidates []candidate, err error) {
	if strings.Count(text, ",") >= maxCandidates {
		return nil, fmt.Errorf("it has more than the limit of %d algorithms", maxCandidates)
	}
	for entry := range strings.SplitSeq(text, ",") {
		parts := strings.Split(entry, ":")
		first := len(parts) - 3
		if first < 1 || strings.TrimSpace(parts[0]) == auto {
			return nil, fmt.Errorf("%.40q is not another algorithm and its three coefficients, such as astar:0.57:4.3:4.1", entry)
		}
		choices, err := ParseChoices(Guards, strings.Join(parts[:first], ":"))
		if err != nil {
			return nil, err
		}
		var numbers [3]float64
		for i, limit := range [...]float64{1e30, guards.MaxExponent, 1e30} {
			if numbers[i], err = strconv.ParseFloat(parts[first+i], 64); err != nil || !(math.Abs(numbers[i]) <= limit) {
				return nil, fmt.Errorf("%s's %c: %.40q is not a number from -%v to %[4]v", choices[0].Name, 'A'+i, parts[first+i], limit)
			}
		}
		candidates = append(candidates, candidate{choices[0], guards.Model{A: numbers[0], B: numbers[1], C: numbers[2]}})
	}
	return candidates, nil
}

func checkModel(text string) error {
	_, err := parseModel(text)
	return err
}

// quickest returns auto's choice for the solver's map. A tie goes to the earlier in the model.
func (s *solver) quickest() (Algorithm, Choice, error) {
	candidates, err := parseModel(cmp.Or(s.scenario.Model, paperModel))
	if err != nil {
		return Algorithm{}, Choice{}, err
	}
	best := candidates[0]
	for _, c := range candidates {
		if c.model.Time(*s.wcf) < best.model.Time(*s.wcf) {
			best = c
		}
	}
	algorithm, err := FindAlgorithm(Guards, best.choice.Name)
	return algorithm, best.choice, err
}
