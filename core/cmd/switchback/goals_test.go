package main

import "testing"

func TestSolveTakesSeveralGoalsAndACharge(t *testing.T) {
	costs := write(t, "costs.csv", "1,9,1\n2,1,1\n3,4,1\n")
	solve := []string{"solve", costs, "--moves", "4", "--charge", "enter", "--from", "0,0", "--to", "1,0"}
	expect(t, decode(t, solve...), map[string]any{"cost": 9.0})
	expect(t, decode(t, append(solve, "--to", "2,1", "--to", "1,2")...), map[string]any{"cost": 4.0, "optimal": true})
	expect(t, decode(t, append(solve, "--to", "2,1", "--alg", "bfs")...), map[string]any{"cost": 9.0, "optimal": false})
}

func TestBenchTakesOtherRulesOnAWeightedMap(t *testing.T) {
	costs := write(t, "costs.csv", "1,9,1\n2,1,1\n3,4,1\n")
	queries := write(t, "costs.scen", "version 1\n0 costs.csv 3 3 0 0 2 2 1\n")
	cells, _ := benchSummary(t, costs, queries, "--moves", "4")
	if cells[0] != "astar" || cells[1] != "1" {
		t.Errorf("the summary is %v", cells)
	}
}
