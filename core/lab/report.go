package lab

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"switchback/core/lab/internal/chart"
)

// Report is what a set of trials shows. All its text is plain, but for the SVG.
type Report struct {
	// Trials counts the searches or races that it rests on.
	Trials   int
	Charts   []Chart
	Tables   []Table
	Claims   []Claim
	Advice   []Advice
	Problems []string
}

// Chart is a figure. Its SVG shows the title, and is whole as a file or within a page.
type Chart struct {
	// Name is unique in its report, and fit for a file.
	Name, Title, Caption, SVG string
}

// Table is rows of cells, each as long as the header.
type Table struct {
	Title  string
	Header []string
	Rows   [][]string
}

// Claim is something that a paper found, beside what this run did.
type Claim struct {
	Text, Measured string
	Verdict        Verdict
}

// Verdict says whether a run bears a claim out.
type Verdict string

// The verdicts.
const (
	Reproduced    Verdict = "reproduced"
	NotReproduced Verdict = "not reproduced"
	TooFew        Verdict = "too few trials yet"
)

// Advice says which algorithm to use on a map.
type Advice struct {
	Map, Text string
	// Link runs the auto algorithm on the map, with the models fitted to it.
	Link string
}

// analysis is a report in the making.
type analysis struct {
	Report
	experiment Experiment
	// searches are the trials of algorithms, and surveys those that measure a map.
	searches, surveys group
}

// Analyse reports on any of an experiment's trials, in any order. It leaves out repeats, and
// other experiments' trials. The settings give only the excess to accept, and which claims are
// still to come. So to chart a CSV alone, pass [New] of its trials' Experiment.
func Analyse(e Experiment, trials []Trial) Report {
	a := &analysis{experiment: e}
	seen := map[string]int{}
	for _, t := range e.ordered(trials) {
		switch {
		case t.Problem != "":
			text := t.Map + ": " + strings.TrimPrefix(t.Problem, t.Map+": ")
			if seen[text]++; seen[text] == 1 {
				a.Problems = append(a.Problems, text)
			}
		case t.Algorithm == "":
			a.surveys = append(a.surveys, t)
		default:
			a.searches = append(a.searches, t)
		}
	}
	a.Trials = len(a.searches)
	designs[e.kind].analyse(a)
	return a.Report
}

// ordered returns the experiment's trials in one order, each once.
func (e Experiment) ordered(trials []Trial) (g group) {
	for i := range trials {
		if trials[i].Experiment == e.Name() {
			g = append(g, &trials[i])
		}
	}
	slices.SortFunc(g, compare)
	return slices.CompactFunc(g, func(a, b *Trial) bool { return compare(a, b) == 0 })
}

func (a *analysis) chart(name, caption string, c chart.Chart) {
	a.Charts = append(a.Charts, Chart{name, c.Title, caption, c.SVG()})
}

// table starts a table, which row adds to.
func (a *analysis) table(title string, header ...string) {
	a.Tables = append(a.Tables, Table{Title: title, Header: header})
}

func (a *analysis) row(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = sprintf("%v", cell)
	}
	table := &a.Tables[len(a.Tables)-1]
	table.Rows = append(table.Rows, row)
}

// enoughTrials is the fewest that a verdict may rest on, for each size, map or number of guards.
const enoughTrials = 10

// claim gives no figure until there is enough to judge by.
func (a *analysis) claim(text string, enough, holds bool, measured string, values ...any) {
	c := Claim{text, sprintf(measured, values...), NotReproduced}
	if !enough {
		c.Measured, c.Verdict = "", TooFew
	} else if holds {
		c.Verdict = Reproduced
	}
	a.Claims = append(a.Claims, c)
}

// sprintf writes each float64, for %v, to three significant figures or as a whole number.
func sprintf(format string, values ...any) string {
	for i, value := range values {
		if number, ok := value.(float64); ok {
			values[i] = figure(number)
		}
	}
	return fmt.Sprintf(format, values...)
}

func fixed(value float64, decimals int) string { return strconv.FormatFloat(value, 'f', decimals, 64) }

func figure(value float64) string {
	switch size := math.Abs(value); {
	case math.IsNaN(value):
		return none
	case math.IsInf(value, 0):
		return "∞"
	case size < 1e-9:
		return "0"
	case size >= 1e12 || size < 1e-4:
		return strconv.FormatFloat(value, 'e', 2, 64)
	default:
		return strconv.FormatFloat(value, 'f', max(0, 2-int(math.Floor(math.Log10(size)))), 64)
	}
}

// none fills a cell that has no value.
const none = "–"
