package lab

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"switchback/core/lab/internal/chart"
	"switchback/core/scenario"
)

// Report is what a set of trials shows. All its text is plain, but for the SVG.
type Report struct {
	// Trials counts the searches or races that it rests on.
	Trials int
	Charts []Chart
	Tables []Table
	Claims []Claim
	Advice []Advice
	// Mismatches are results: maps on which our optimum differs from a published cost.
	Mismatches []string
	// Problems say what could not be run.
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
	// searches are the trials of algorithms that ran to their end, and surveys those that measure a map.
	searches, surveys group
	// attempts are the searches, and those that stopped at a budget. A stopped one's time and
	// counts would pass for a quick answer.
	attempts group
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
			a.attempts = append(a.attempts, t)
		}
	}
	a.searches = a.attempts.finished()
	a.Trials = len(a.attempts)
	a.reportStopped()
	e.method().analyse(a)
	return a.Report
}

func (a *analysis) reportStopped() {
	maps := a.attempts.where((*Trial).stopped).byMap()
	for _, name := range maps.names {
		algorithms := maps.groups[name].by(func(t *Trial) string { return t.Algorithm })
		for _, algorithm := range algorithms.names {
			g := algorithms.groups[algorithm]
			a.Problems = append(a.Problems, sprintf("%s: %s stopped at its budget on %d of its queries, such as number %d. They are in no chart or verdict.",
				name, algorithm, len(g), g[0].Query))
		}
	}
}

// ChartNames lists every name that the charts of the experiment's report can have.
func (e Experiment) ChartNames() (names []string) {
	a := &analysis{experiment: e}
	if e.Name() == suiteDesign.name { // its maps' worlds are not known until they are read
		for _, world := range scenario.Kinds() {
			chartSuite(a, string(world), nil, "")
		}
	} else {
		e.method().analyse(a)
	}
	for _, c := range a.Charts {
		names = append(names, c.Name)
	}
	return names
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

// unless names the first of some algorithms that a run with results lacks, or else returns "".
func (a *analysis) unless(algorithms ...string) string {
	for _, name := range algorithms {
		hasRun := slices.ContainsFunc(a.attempts, func(t *Trial) bool { return t.Algorithm == name })
		if len(a.attempts) > 0 && !hasRun {
			return "it needs the algorithm " + name
		}
	}
	return ""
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
