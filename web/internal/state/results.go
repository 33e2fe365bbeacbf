package state

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"switchback/core/scenario"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// ResultRow is one run in the table of results.
type ResultRow struct {
	Title, Variant string
	Pen            paint.Pen
	Optimal        bool

	// Figures has one for each of the columns.
	Figures []string
	Notes   []string
}

// ResultColumns head the table of results: the Value is a title, and the Label its unit.
func (s *Session) ResultColumns() []Item {
	cost, gap, length := "cells", "to best", "cells"
	switch s.Current.World {
	case scenario.Race:
		return raceColumns
	case scenario.Terrain:
		cost, length = "trip, ms", "voxels"
	case scenario.Guards:
		cost = "weighted"
	case scenario.Voxel:
		cost, length = "voxels", "voxels"
	}
	if s.Scene.Changes() {
		gap = "see below"
	}
	return items("Cost", cost, "Gap", gap, "Length", length, "Expanded", "nodes", "Search", "time")
}

// ResultRows describes the runs on the stage.
func (s *Session) ResultRows() (rows []ResultRow) {
	if s.Scene.World.Track != nil {
		return s.raceRows()
	}
	for _, run := range s.Scene.Runs {
		row := ResultRow{
			Title: run.Algorithm.Title, Variant: scene.Variant(run.Choice), Pen: run.Pen, Optimal: run.Optimal,
			Figures: []string{decimal(run.Cost), gap(run.Outcome), decimal(run.Length), count(run.Expanded), duration(run.SearchTime)},
		}
		if !run.Found {
			row.Figures[0], row.Figures[2] = "–", "–"
		}
		if run.Chosen.Name != "" {
			row.Notes = append(row.Notes, "By this map’s WCF it chose "+run.Chosen.String()+".")
		}
		switch {
		case run.Stopped() && run.World == scenario.Voxel:
			row.Notes = append(row.Notes, Sentence(run.Caveat)+", which More can raise.")
		case run.Stopped():
			row.Notes = append(row.Notes, Sentence(run.Caveat)+".")
		case run.Caveat != "":
			row.Notes = append(row.Notes, "No guarantee: "+run.Caveat+".")
		}
		if run.Found && run.World == scenario.Terrain {
			row.Notes = append(row.Notes, "Paper cost "+decimal(run.PaperCost)+".")
		}
		if work := run.Preparation; work.Bytes > 0 {
			row.Notes = append(row.Notes, fmt.Sprintf("Prepared once in %s, %s.", duration(work.Time), memory(work.Bytes)))
		}
		if run.Trace.Truncated {
			row.Notes = append(row.Notes, "The animation shows the first "+plural(run.Player.Steps, "expansion")+".")
		}
		rows = append(rows, row)
	}
	return rows
}

func gap(run scenario.Outcome) string {
	switch percent := 100 * run.Gap; {
	case run.Stopped():
		return "stopped"
	case !run.Found:
		return "no path"
	case run.GapUnknown:
		return "unknown"
	case run.Optimal:
		return "optimal"
	case percent == 0:
		return "+0%"
	case math.Abs(percent) < 0.05:
		return minus(fmt.Sprintf("%+.1g%%", percent))
	case percent >= 900:
		return "×" + count(int(math.Round(1+run.Gap)))
	default:
		return minus(fmt.Sprintf("%+.1f%%", percent))
	}
}

func minus(number string) string { return strings.Replace(number, "-", "−", 1) }

// Verdict says what the table means, in a sentence or two.
func (s *Session) Verdict() string {
	switch runs := s.Scene.Runs; {
	case s.Scene.World.Track != nil:
		return "Every car has the same speed and turn rate, and a hit halves its speed. Lap time is frames at 60 to the second."
	case !slices.ContainsFunc(runs, func(run *scene.Run) bool { return run.Found }):
		return ""
	case s.Scene.Changes() && runs[0].World == scenario.Guards:
		return "The guards patrol and each agent replans, so no route is sure to be cheapest. Gaps are to the journey of plain A*."
	case runs[0].World == scenario.Guards:
		return "A move costs its length times the mean weight of its cells. The gap is to the cheapest path."
	case s.Scene.Changes():
		return "Speeds change every " + plural(s.Scene.Scenario.ChangeEvery, "step") + " and each agent replans, so no route is sure to be quickest. Gaps are to Dijkstra-Time’s journey."
	case runs[0].World == scenario.Terrain:
		return "Cost is the agent’s travel time, and the gap is to the quickest route. Paper cost is the Time* paper’s sum of speed × distance."
	case runs[0].World == scenario.Voxel:
		return "The gap is to the shortest path by the 26 moves. Any-angle and octree paths can beat it."
	}
	return "The gap is to the shortest path along the grid. Any-angle and smoothed paths can beat it."
}

// NoPath reports whether a search has shown that there is no way. One that stopped has not.
func (s *Session) NoPath() bool {
	if s.Scene.World.Track != nil || s.Scene.Stale {
		return false
	}
	return slices.ContainsFunc(s.Scene.Runs, func(run *scene.Run) bool { return !run.Found && !run.Stopped() })
}
