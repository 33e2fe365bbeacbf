package state

import (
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
	c, run := &Comparison{Label: "Published optimum", Published: string(wanted.Published), Ours: "no path", Verdict: "They differ."}, s.Scene.Runs[0]
	if found := slices.IndexFunc(s.Scene.Runs, func(run *scene.Run) bool { return run.Found }); found >= 0 {
		run = s.Scene.Runs[found]
	}
	optimum := run.Cost / (1 + run.Gap)
	if run.Found {
		_, decimals, _ := strings.Cut(c.Published, ".")
		c.Ours, c.Matches = strconv.FormatFloat(optimum, 'f', min(len(decimals), 6), 64), wanted.Published.Matches(optimum)
	}
	if wanted.World == scenario.Guards {
		c.Label, c.Matches = "Listed in the file", false
		c.Verdict = "The file’s cost is the optimum without weights, so the two are not expected to agree."
	}
	switch {
	case s.Scene.Stale:
		c.Ours, c.Verdict, c.Matches = "…", "Searching…", false
	case wanted.World == scenario.Guards:
	case run.OutOfMemory || run.GapUnknown:
		c.Ours, c.Verdict, c.Matches = "unknown", "The search for it stopped at the memory budget.", false
	case (len(wanted.Edits) > 0 || wanted.Inverted) && wanted.World == scenario.Voxel:
		c.Verdict, c.Matches = "The published cost is for the unedited map.", false
	case len(wanted.Edits) > 0 || wanted.Rules != grid.Rules{}:
		c.Verdict, c.Matches = "The published cost is for the unedited map, with 8 neighbours and no corner cutting.", false
	case c.Matches:
		c.Verdict = "They match."
	case s.queriesOtherMap() != "":
		c.Verdict += " The queries are for another map, " + s.queriesOtherMap() + "."
	case wanted.World == scenario.Voxel && wanted.Published.Value() < optimum:
		c.Verdict += " " + mapfile.CornerCuttingEdition
	}
	return c
}
