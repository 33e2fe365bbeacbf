package state

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/job"
)

// StageControls lie over a corner of the map. Among voxels, one slider moves the cutting
// plane, or the slice.
func (s *Session) StageControls() []Control {
	stage := &s.Scene
	if stage.World.Voxels == nil || stage.Sheet != nil {
		return nil
	}
	top := stage.World.Depth() - 1
	cut := Control{ID: "cut", Label: "Slice", Kind: Slider, Max: float64(top), Step: 1, Value: strconv.Itoa(stage.Layer()), Reading: reading("z = %.0f")}
	field := func(value string) string { return value }
	if stage.Blocks {
		// One notch past the top layer is no cut at all.
		cut.Label, cut.Max = "Cut", float64(top+1)
		if stage.Scenario.View.Layers == 0 {
			cut.Value = strconv.Itoa(top + 1)
		}
		field = func(value string) string {
			if value == strconv.Itoa(top+1) {
				return "none"
			}
			return value
		}
		cut.Reading = func(z float64) string { return strings.Replace("z ≤ "+field(fmt.Sprint(z)), "z ≤ none", "none", 1) }
	}
	cut.Set = func(value string) { s.SetField("cut", field(value)) }
	cut.Preview = func(value string) { _ = stage.Scenario.Set("cut", field(value)) } // the slider keeps it in range
	return []Control{cut}
}

// StageActions go beside the stage's controls.
func (s *Session) StageActions() []Action {
	stage := &s.Scene
	switch {
	case stage.World.Track != nil || stage.Sheet != nil:
		return s.raceActions()
	case !stage.InVolume() || stage.CameraLocked():
		return nil
	case stage.Flying:
		return []Action{{"Stop flying", stage.Fit}}
	}
	return []Action{Action{"Fly the path", stage.Fly}.onlyIf(!stage.Stale && stage.Leader() != nil)}
}

// difficulty is what has been measured of one query.
type difficulty struct {
	query shownQuery
	info  scenario.Info
}

type shownQuery struct {
	world    scenario.World
	from, to search.Point
}

func (s *Session) queryShown() shownQuery { return shownQuery{s.Scene.World, s.Scene.From, s.Scene.To} }

func (s *Session) difficultyPanel() Panel {
	panel := Panel{ID: "difficulty", Title: "How hard is this query?"}
	info := s.difficulty.info
	if s.difficulty.query != s.queryShown() {
		panel.Measures = []Measure{{ID: "measures", Label: "The benchmarks’ measures", Start: s.taskAction("Measure this query", job.MeasureQuery)}}
		return panel
	}
	add := func(id, label, value string) {
		panel.Measures = append(panel.Measures, Measure{ID: id, Label: label, Value: value})
	}
	add("volume", "Voxels in the map", grouped(info.Width*info.Height*info.Depth))
	if add("region", "Traversable from the start", grouped(info.Query.Region)); info.Query.Found {
		add("heuristic-error", "Heuristic error", fmt.Sprintf("%.3f", info.Query.HeuristicError))
		add("expansions", "A* expansions", grouped(info.Query.Expanded))
		add("bias", "Directional bias", minus(fmt.Sprintf("%+.2f", info.Query.DirectionalBias)))
		add("frontier", "Frontier ratio", fmt.Sprintf("%.2f", info.Query.FrontierRatio))
		panel.Hint = "Heuristic error is the optimum over the estimate. Bias is how many times harder the query is backwards, or if negative easier. " +
			"The frontier ratio is voxels generated over voxels expanded."
	}
	return panel
}

func (s *Session) problemPanel() Panel {
	set := &s.problemSet
	number := func(id, label string, value uint64, store func(uint64)) Control {
		return Control{ID: id, Label: label, Value: strconv.FormatUint(value, 10), Set: func(text string) {
			n, err := strconv.ParseUint(strings.ReplaceAll(strings.TrimSpace(text), ",", ""), 10, 53)
			if err != nil {
				s.Refuse(fmt.Sprintf("%s: %.40q is not a whole number", strings.ToLower(label), text))
				return
			}
			store(n)
		}}
	}
	method := Control{
		ID: "method", Label: "Method", Kind: Menu, Value: cmp.Or(set.Domain, set.Method),
		Items: items("warframe", "Warframe: near obstacles", "free", "Representative: free space", "interior", "Representative: interior", "surface", "Representative: surfaces"),
		Set: func(value string) {
			if set.Method, set.Domain = "representative", value; value == "warframe" {
				set.Method, set.Domain, set.Sample = value, "", 0
			}
		},
	}
	panel := Panel{
		ID: "problems", Title: "Problem set",
		Controls: []Control{method, number("problem-count", "Count", uint64(set.Count), func(n uint64) { set.Count = int(n) })},
		Actions:  []Action{s.taskAction("Make a .3dscen", job.MakeProblems), s.taskAction("Save the map", job.ExportVolume)},
	}
	if set.Domain != "" {
		panel.Controls = append(panel.Controls, number("sample", "Sample", uint64(cmp.Or(set.Sample, 10*set.Count)), func(n uint64) { set.Sample = int(n) }))
	}
	panel.Controls = append(panel.Controls, number("problem-seed", "Seed", set.Seed, func(n uint64) { set.Seed = n }))
	return panel
}
