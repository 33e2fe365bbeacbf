package lab

import (
	"slices"
	"strings"
	"testing"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
)

// result returns a cell of the suite's first table.
func result(t *testing.T, report Report, algorithm, column string) string {
	t.Helper()
	table := report.Tables[0]
	row := slices.IndexFunc(table.Rows, func(row []string) bool { return row[1] == algorithm })
	if row < 0 || !slices.Contains(table.Header, column) {
		t.Fatalf("there is no %q for %s in %v", column, algorithm, table)
	}
	return table.Rows[row][slices.Index(table.Header, column)]
}

func TestAPublishedZeroIsNeverAMismatch(t *testing.T) {
	const queries = "version 1\n" +
		"0\tx.map\t5\t2\t0\t0\t4\t0\t0\n" + // no path
		"0\tx.map\t5\t2\t0\t0\t2\t0\t0.00000000\n" + // no cost given
		"0\tx.map\t5\t2\t1\t1\t1\t1\t0\n" // one cell
	e := mustParse(t, "lab=suite&alg=astar&maps=file:x.map,file:x.map.scen")
	trials := runAll(t, e, folder{"x.map": corridor, "x.map.scen": queries})
	if len(trials) != 3 || slices.ContainsFunc(trials, func(t Trial) bool { return t.Mismatch }) {
		t.Fatalf("%+v", trials)
	}
	trials[0].Mismatch, trials[1].Mismatch = true, true // as the first release wrote them
	report := Analyse(e, trials)
	asPublished, mismatches := result(t, report, "A*", "Cost as published"), result(t, report, "A*", "Optimum not as published")
	if report.Mismatches != nil || asPublished != "2 of 2" || mismatches != "0 of 2" {
		t.Errorf("%s as published, %s not: %q", asPublished, mismatches, report.Mismatches)
	}
}

func TestOnlyAPathOfThePublishedCostCountsAsPublished(t *testing.T) {
	optimal := Trial{Experiment: "suite", World: "grid", Map: "m", Algorithm: "astar", Found: true, Cost: 10, Published: "10", Timing: Timing{Micros: 100}}
	dearer, stopped := optimal, optimal
	dearer.Algorithm, dearer.Cost, dearer.Excess = "astar:weight=2", 12, 0.2
	stopped.Algorithm, stopped.Found, stopped.Cost, stopped.Note, stopped.Micros = "dijkstra", false, 0, outOfMemory, 1
	report := Analyse(mustParse(t, "lab=suite"), []Trial{optimal, dearer, stopped})
	checkReport(t, report)
	for _, c := range [][3]string{
		{"A*", "Cost as published", "1 of 1"},
		{"A*, W = 2", "Cost as published", "0 of 1"},
		{"A*, W = 2", "Optimum not as published", "0 of 1"},
		{"Dijkstra", "Cost as published", "0 of 1"},
		{"Dijkstra", "Optimum not as published", "not compared"},
		{"Dijkstra", "Stopped", "1"},
		{"Dijkstra", "Speed-up over A*", none},
	} {
		if got := result(t, report, c[0], c[1]); got != c[2] {
			t.Errorf("%q gave %q", c, got)
		}
	}
	if report.Mismatches != nil || len(report.Problems) != 1 || !strings.Contains(report.Problems[0], "dijkstra stopped at its budget") {
		t.Errorf("the mismatches are %q, and the problems %q", report.Mismatches, report.Problems)
	}
}

func TestASearchThatStopsAtItsBudgetIsNotNoPath(t *testing.T) {
	e := mustParse(t, "lab=suite")
	w := shift{stamp: Trial{Experiment: "suite", World: scenario.Grid, Map: "m"}}
	for note, stop := range map[string]search.Result{"out of work": {OutOfWork: true}, "out of memory": {OutOfMemory: true}} {
		run := scenario.Outcome{Choice: scenario.Choice{Name: "astar"}, Result: stop}
		trials, err := ReadCSV(e.CSV([]Trial{w.record(&run, mapfile.Query{To: search.Point{X: 3}, Optimum: "3"})}))
		if err != nil || trials[0].Note != note || trials[0].Mismatch {
			t.Fatal(trials, err)
		}
		report := Analyse(e, trials)
		checkReport(t, report)
		if report.Mismatches != nil || len(report.Problems) != 1 || !strings.Contains(report.Problems[0], "stopped at its budget on 1 of") {
			t.Errorf("the mismatches are %q, and the problems %q", report.Mismatches, report.Problems)
		}
	}
}
