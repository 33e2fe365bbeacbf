package lab

import (
	"cmp"
	"strings"

	"switchback/core/lab/internal/stats"
)

// Claim is something that a paper found, beside what this run did.
type Claim struct {
	Text string
	// Measured gives the estimate with its interval in brackets, or says what is missing.
	Measured string
	// Needs is the bar that the whole interval must clear.
	Needs   string
	Verdict Verdict
}

// Verdict says whether a run bears a claim out.
type Verdict string

// A claim is reproduced if the whole interval clears its bar, and not reproduced if none of it
// does. It is undecided if the interval spans the bar, or the trials are too few to give one.
const (
	Reproduced    Verdict = "reproduced"
	NotReproduced Verdict = "not reproduced"
	Undecided     Verdict = "undecided"
)

// VerdictRule tells a reader how to take the claims.
const VerdictRule = "Brackets hold 99% confidence intervals. A claim is undecided unless its whole interval lies on one side of what it needs."

// bar is what a claim needs of its measure. docs/lab.md gives the source of each.
type bar struct {
	text string
	// clears must be true of all the values on one side of a limit, and of no others.
	clears func(value float64) bool
}

func above(limit float64) bar {
	return bar{text: sprintf("above %g", exactly(limit)), clears: func(value float64) bool { return value > limit }}
}

func below(limit float64) bar {
	return bar{text: sprintf("below %g", exactly(limit)), clears: func(value float64) bool { return value < limit }}
}

// exactly keeps sprintf from rounding a number.
type exactly float64

// called gives a bar other words, such as the paper's figure as it was printed.
func (b bar) called(text string) bar {
	b.text = text
	return b
}

func (b bar) judge(i stats.Interval) Verdict {
	switch {
	case !i.Bounded() || b.clears(i.Low) != b.clears(i.High):
		return Undecided
	case b.clears(i.Low):
		return Reproduced
	}
	return NotReproduced
}

// finding is a measure, with the words that go round it.
type finding struct {
	stats.Interval
	// phrase has a %s where the estimate and its interval go, and unit follows each number.
	phrase, unit string
	// decimals is for figures that need more than three significant digits.
	decimals int
	// beside is more for the reader, which the verdict does not rest on.
	beside string
	// missing says why there is no interval, if that is not just too few trials.
	missing string
	// withheld, if set, says why even the interval does not settle the claim.
	withheld string
}

func (f finding) String() string {
	var parts []string
	if stats.Finite(f.Value) {
		estimate := f.number(f.Value)
		if f.Bounded() {
			estimate += " (" + f.number(f.Low) + " to " + f.number(f.High) + ")"
		}
		parts = append(parts, sprintf(f.phrase, estimate))
	}
	if !f.Bounded() {
		parts = append(parts, cmp.Or(f.missing, "too few trials"))
	} else if f.withheld != "" {
		parts = append(parts, f.withheld)
	}
	if f.beside != "" {
		parts = append(parts, f.beside)
	}
	return strings.Join(parts, "; ")
}

// aside is the finding as another's beside. Without an interval it is left unsaid.
func (f finding) aside() string {
	if !f.Bounded() {
		return ""
	}
	return f.String()
}

func (f finding) number(value float64) string {
	if f.decimals > 0 {
		return fixed(value, f.decimals) + f.unit
	}
	return figure(value) + f.unit
}

func (a *analysis) claim(text string, needs bar, f finding) {
	verdict := needs.judge(f.Interval)
	if f.withheld != "" {
		verdict = Undecided
	}
	a.Claims = append(a.Claims, Claim{Text: text, Measured: f.String(), Needs: needs.text, Verdict: verdict})
}

// needsMaps withholds a verdict on a measure that differs too much between maps for one to settle it.
var needsMaps = sprintf("this differs from map to map, so a verdict needs %d maps", stats.MinFolds)

func percent(share float64) float64 { return 100 * share }
