package state

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"switchback/core/grid"
	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/web/internal/scene"
)

// Comparison sets a published optimum beside ours.
type Comparison struct {
	Label, Published, Ours, Verdict string
	Matches                         bool
}

// Comparison is nil unless the endpoints are a benchmark's query.
func (s *Session) Comparison() *Comparison {
	wanted := s.Wanted()
	if wanted.Published == "" || len(s.Scene.Runs) == 0 {
		return nil
	}
	query := mapfile.Query{From: s.Scene.From, To: s.Scene.To, Optimum: wanted.Published}
	run := s.comparedRun()
	optimum := run.Cost / (1 + run.Gap)

	c := &Comparison{Label: "Published optimum", Published: string(query.Optimum), Ours: "no path"}
	if wanted.World == scenario.Guards {
		c.Label = "Listed in the file"
	}
	if run.Found {
		c.Ours = formatBeside(query.Optimum, optimum)
	}
	switch {
	case s.Scene.Stale:
		c.Ours = "…"
		c.Verdict = "Searching…"
	case run.Stopped() || run.GapUnknown:
		c.Ours = "unknown"
		c.Verdict = "The search for it stopped at its budget."
	case run.Found && !query.GivesCost():
		c.Verdict = "The file’s 0 means that it gives no cost for this query."
	case whyIncomparable(wanted) != "":
		c.Verdict = whyIncomparable(wanted)
	case query.Compare(run.Found, optimum) == mapfile.Differs:
		c.Verdict = "They differ." + s.causeOfDifference(query, optimum)
	case !run.Found:
		c.Matches = true
		c.Verdict = "They match: the file’s 0 means that there is no path."
	default:
		c.Matches = true
		c.Verdict = "They match."
	}
	return c
}

// comparedRun is the first run that found a path, whose gap then gives the optimum. Failing
// that, it is one that has shown that there is no path.
func (s *Session) comparedRun() *scene.Run {
	runs := s.Scene.Runs
	chosen := slices.IndexFunc(runs, func(run *scene.Run) bool { return run.Found })
	if chosen < 0 {
		chosen = slices.IndexFunc(runs, func(run *scene.Run) bool { return !run.Stopped() })
	}
	return runs[max(chosen, 0)]
}

// formatBeside writes a cost with the decimals of a published one that it matches. Any other
// cost gets up to six, since rounding it further could hide the difference or overstate it.
func formatBeside(published mapfile.Cost, cost float64) string {
	if !published.Matches(cost) {
		return strconv.FormatFloat(math.Round(cost*1e6)/1e6, 'f', -1, 64)
	}
	_, decimals, _ := strings.Cut(string(published), ".")
	return strconv.FormatFloat(cost, 'f', min(len(decimals), 6), 64)
}

// whyIncomparable is empty if the scenario poses the problem that its published cost is for.
func whyIncomparable(s scenario.Scenario) string {
	switch {
	case s.World == scenario.Guards:
		return "The file’s cost is the optimum without weights, so the two are not expected to agree."
	case s.Rules != grid.Rules{}:
		return "The published cost is for 8 neighbours and no corner cutting."
	}
	return ""
}

// causeOfDifference is a sentence to follow "They differ.", if there is a likely cause. Neither
// a file nor a link says which edits a cost was found with, so edits are only ever a likely one.
func (s *Session) causeOfDifference(query mapfile.Query, optimum float64) string {
	shown := s.Wanted()
	switch {
	case s.queriesOtherMap() != "":
		return " The queries are for another map, " + s.queriesOtherMap() + "."
	case len(shown.Edits) > 0:
		return " The map has been edited, and the published cost may date from before an edit."
	case shown.Inverted:
		return " The map is inverted, and the published cost may be for the map as it was."
	case shown.World == scenario.Voxel && !shown.Generated() && query.Optimum.Value() < optimum:
		return " " + mapfile.CornerCuttingEdition
	}
	return ""
}
