package main

import (
	"encoding/csv"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"switchback/core/internal/shareddata"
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
