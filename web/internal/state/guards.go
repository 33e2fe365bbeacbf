package state

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/job"
)

// guardPanel places the guards and says what they do.
func (s *Session) guardPanel() Panel {
	panel := Panel{ID: "watch", Title: "Guards", Controls: s.fields(
		Control{ID: "guards", Label: "Count"},
		Control{ID: "placement", Label: "Seed"},
		Control{ID: "range", Label: "Range"},
		Control{
			ID: "patrol", Label: "Patrol", Kind: Menu, Other: "Replan every " + plural(s.Wanted().ChangeEvery, "step"),
			Items: items("0", "No", "1", "Replan each step", "4", "Replan every 4", "16", "Replan every 16"),
		},
	)}
	if m := s.Scene.World.Guards; m != nil {
		panel.Hint = "Each guard watches a square " + plural(m.Range(), "cell") + " across, as far as walls allow."
	}
	return panel
}

// Weigh takes the current grid into the guards world, and puts guards on it.
func (s *Session) Weigh() {
	if s.editor.base.Grid == nil || !s.onCurrentMap(s.Wanted()) {
		s.Refuse("guards can be put on a grid once it is shown")
		return
	}
	now := s.Wanted()
	c := &change{scenario: now.Guarded(s.editor.base.Grid)}
	if now.Rules != (grid.Rules{}) {
		c.remark = "Among guards there are 8 neighbours, and no corner is cut. "
	}
	if c.scenario.Get("alg") != now.Get("alg") {
		c.remark += "The algorithms are now ones that take weights."
	}
	s.propose(c)
}

// TableRow is a line of the terrain table's editor.
type TableRow struct {
	Letter, Name, Colour string
	Weight, Sight        Control
}

var terrainNames = map[byte]string{grid.Ground: "ground", grid.Tree: "trees", grid.Swamp: "swamp", grid.Water: "water", grid.Wall: "wall"}

// TableRows edit the terrain table.
func (s *Session) TableRows() (rows []TableRow) {
	table := s.Wanted().TerrainTable()
	for _, terrain := range table {
		letter := string(terrain.Letter)
		cells := []string{letter, mapfile.FormatWeight(terrain.Weight), fmt.Sprint(terrain.Sight), fmt.Sprintf("%06x", terrain.Colour)}
		control := func(name string, column int) Control {
			return Control{ID: fmt.Sprint(name, "-", terrain.Letter), Label: name + " of " + letter, Value: cells[column], Disabled: s.Locked("map"), Set: func(value string) {
				s.setTerrain(slices.Replace(slices.Clone(cells), column, column+1, strings.TrimSpace(value)))
			}}
		}
		rows = append(rows, TableRow{letter, terrainNames[terrain.Letter], "#" + cells[3], control("Weight", 1), control("Sight", 2)})
	}
	return rows
}

// LetterControl adds a row to the terrain table.
func (s *Session) LetterControl() Control {
	return Control{ID: "letter", Label: "New letter", Disabled: s.Locked("map"), Set: func(letter string) {
		letter = strings.TrimSpace(letter)
		if !slices.ContainsFunc(s.TableRows(), func(row TableRow) bool { return row.Letter == letter }) {
			s.setTerrain([]string{letter, "1", "1"})
		}
	}}
}

func (s *Session) setTerrain(cells []string) {
	terrain, err := mapfile.ParseTerrain(cells)
	if err != nil {
		s.Refuse(err.Error())
		return
	}
	s.SetField("table", scenario.FormatTable(s.Wanted().TerrainTable().With(terrain)))
}

// withGuardMoved returns edits that also take a guard from one cell to another. Either may
// be nil. A guard that the last stroke placed is just placed elsewhere, so that links do
// not grow with every drag.
func withGuardMoved(edits []scenario.Stroke, from, to *search.Point) []scenario.Stroke {
	stroke := func(tool scenario.Tool, p *search.Point) scenario.Stroke {
		return scenario.Stroke{Tool: tool, Points: []search.Point{*p}}
	}
	edits = slices.Clip(edits)
	if last := len(edits) - 1; from != nil && last >= 0 && edits[last].Equal(stroke(scenario.Guard, from)) {
		edits = edits[:last:last]
	} else if from != nil {
		edits = append(edits, stroke(scenario.Unguard, from))
	}
	if to != nil {
		edits = append(edits, stroke(scenario.Guard, to))
	}
	return edits
}

// dragGuard previews a guard's move to a free cell.
func (s *Session) dragGuard(post, to search.Point) {
	if m := s.Scene.World.Guards; m != nil && m.Passable(to) && !slices.Contains(m.Guards, to) {
		next := s.Current
		next.Edits = withGuardMoved(next.Edits, &post, &to)
		s.preview(next)
	}
}

// toggleGuard removes the guard on a cell, or else adds one.
func (s *Session) toggleGuard(p search.Point) {
	switch m, next := s.Scene.World.Guards, s.Current; {
	case m == nil || !m.Passable(p):
		return
	case slices.Contains(m.Guards, p):
		next.Edits = withGuardMoved(next.Edits, &p, nil)
		s.preview(next)
	default:
		next.Edits = withGuardMoved(next.Edits, nil, &p)
		s.preview(next)
	}
	s.endDrag(true)
}

// measures are what has been worked out about one weighted map.
type measures struct {
	world      scenario.World
	complexity map[job.Task]guards.Complexity
}

func (s *Session) complexityPanel() Panel {
	return Panel{
		ID: "complexity", Title: "How hard is this map?", Measures: s.Measures(),
		Hint: "The weight correlation factor is roughly the share of cells where the weight changes: the higher, the less JPSW gains. " +
			"Complexity is how many times fewer the equally good paths are for the weights.",
		Actions: []Action{s.taskAction("Export as zip", job.Export), s.taskAction("Export 0 to 2,048 guards", job.ExportSeries)},
	}
}

// Measures are a weighted map's WCF and weight complexities.
func (s *Session) Measures() []Measure {
	if s.Scene.World.Guards == nil {
		return nil
	}
	list := []Measure{{ID: "guard-count", Label: "Guards", Value: grouped(len(s.Scene.World.Guards.Guards))}, {ID: "wcf", Label: "WCF", Value: "…"}}
	if s.Scene.Changes() {
		list[1].Label = "WCF, with guards at their posts"
	}
	if s.wcf != nil {
		list[1].Value = fmt.Sprintf("%.4f", *s.wcf)
	}
	for _, task := range []job.Task{job.Chunked, job.Exact} {
		measure := Measure{ID: string(task), Label: Sentence(string(task)) + " complexity"}
		switch c, ok := s.measures.complexity[task]; {
		case task == job.Exact && guards.Passable(&s.Scene.World.Guards.Weighted) > guards.MaxExactCells:
			measure.Value = "map too large"
		case !ok || s.measures.world != s.Scene.World:
			measure.Start = s.taskAction("Measure "+string(task)+" complexity", task)
		case math.IsInf(c.Ratio(), 1):
			measure.Value = "infinite"
		default:
			measure.Value = fmt.Sprintf("%.4g", c.Ratio())
		}
		list = append(list, measure)
	}
	return list
}

func (s *Session) keepComplexity(counts []uint64) {
	if s.measures.world != s.Scene.World {
		s.measures = measures{s.Scene.World, map[job.Task]guards.Complexity{}}
	}
	s.measures.complexity[s.task] = guards.Complexity{Uniform: math.Float64frombits(counts[0]), Weighted: math.Float64frombits(counts[1])}
}
