package main

import (
	"encoding/csv"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"switchback/core/internal/shareddata"
	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
)

// benchSummary returns the cells of the first algorithm's row, and what went to standard error.
func benchSummary(t *testing.T, args ...string) (cells []string, warnings string) {
	t.Helper()
	stdout, stderr, err := execute(append([]string{"bench"}, args...)...)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`  +`).Split(strings.Split(stdout, "\n")[1], -1), stderr
}

func benchRows(t *testing.T, args ...string) [][]string {
	t.Helper()
	stdout := succeed(t, append([]string{"bench", "--csv"}, args...)...)
	rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

func TestAsPublishedCountsTheAlgorithmsOwnCosts(t *testing.T) {
	arena := shareddata.Path(t, "grid/arena.map")
	for _, algorithm := range []string{"astar", "greedy", "theta"} {
		matched := 0
		for _, row := range benchRows(t, arena, arena+".scen", "--alg", algorithm) {
			cost, _ := strconv.ParseFloat(row[3], 64)
			expected, _ := strconv.ParseFloat(row[4], 64)
			if math.Abs(cost-expected) < 1e-3 {
				matched++
			}
		}
		if (matched == 160) != (algorithm == "astar") {
			t.Errorf("%s matches %d of 160", algorithm, matched)
		}
		cells, warnings := benchSummary(t, arena, arena+".scen", "--alg", algorithm)
		if cells[2] != strconv.Itoa(matched) || warnings != "" {
			t.Errorf("%s matches %d, but the summary is %q and the warnings are %q", algorithm, matched, cells, warnings)
		}
	}
}

func TestAZeroCostIsNoPath(t *testing.T) {
	lak := shareddata.Path(t, "grid/unreachable/lak203d.map")
	cells, warnings := benchSummary(t, lak, lak+".scen")
	if cells[2] != cells[1] || warnings != "" {
		t.Errorf("the summary is %q and the warnings are %q", cells, warnings)
	}
	first := benchRows(t, lak, lak+".scen", "--every", "1000")[0]
	if first[2] != "false" || first[3] != "" || first[4] != "" {
		t.Errorf("the row of a query without a path is %q", first)
	}
}

func TestAZeroCostIsNoCostGiven(t *testing.T) {
	lane, queries := shareddata.Path(t, "user-files/lane.map"), shareddata.Path(t, "user-files/lane.scen")
	cells, warnings := benchSummary(t, lane, queries)
	if cells[2] != "not compared" || warnings != "The file gives no cost for 2 of 2 queries, so those are not compared.\n" {
		t.Errorf("the summary is %q and the warnings are %q", cells, warnings)
	}
	stdout, _, err := execute("bench", lane, queries, "--csv")
	if err != nil || !strings.Contains(stdout, "true,5.00000000,,") || !strings.Contains(stdout, "true,3.00000000,,") {
		t.Errorf("%v: %s", err, stdout)
	}
}

func TestAStoppedSearchIsNeitherNoPathNorAMatch(t *testing.T) {
	withoutPath := mapfile.Query{To: search.Point{X: 1}, Optimum: "0"}
	for _, result := range []search.Result{{OutOfWork: true}, {OutOfMemory: true}} {
		run := scenario.Outcome{World: scenario.Grid, Choice: scenario.Choice{Name: "astar"}, Result: result}
		b := benchmark{scenario: scenario.New(scenario.Grid), tallies: make([]tally, 1)}
		b.tallies[0].add(run, withoutPath)
		row := benchRow(0, run, withoutPath)
		if row[2] != "stopped" || b.tallies[0].asPublished > 0 || b.tallies[0].mismatches > 0 || b.unfinished() == nil {
			t.Errorf("%+v: the row is %q and the tally is %+v", result, row, b.tallies[0])
		}

		var printed strings.Builder
		cmd := newSolveCommand()
		cmd.SetOut(&printed)
		err := printResults(cmd, &scenario.Report{Scenario: b.scenario, Runs: []scenario.Outcome{run}}, false, nil)
		if err == nil || !strings.Contains(printed.String(), "stopped") || strings.Contains(printed.String(), "no path") {
			t.Errorf("%+v: solve and run print %q, and end with %v", result, printed.String(), err)
		}
	}
}
