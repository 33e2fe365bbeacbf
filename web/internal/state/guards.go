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

// GuardControls place the guards and say what they do.
func (s *Session) GuardControls() []Control {
	wanted := s.Wanted()
	return s.fields(
		Control{ID: "guards", Label: "Count"},
		Control{ID: "placement", Label: "Seed"},
		Control{ID: "range", Label: "Range"},
		Control{
			ID: "patrol", Label: "Patrol", Kind: Menu, Other: "Replan every " + plural(wanted.ChangeEvery, "step"),
			Items: items("0", "No", "1", "Replan each step", "4", "Replan every 4", "16", "Replan every 16"),
		},
	)
}

// GuardHint says what the range comes to.
func (s *Session) GuardHint() string {
	if s.Scene.World.Guards == nil {
		return ""
	}
	return "Each guard watches a square " + plural(s.Scene.World.Guards.Range(), "cell") + " across, as far as walls allow."
}

// Weigh takes the current grid into the guards world.
func (s *Session) Weigh() {
	now, next := s.Wanted(), scenario.New(scenario.Guards)
	next.Source, next.Edits, next.From, next.To, next.View = now.Source, now.Edits, now.From, now.To, now.View
	s.Change(next)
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
			return Control{ID: fmt.Sprint(name, "-", terrain.Letter), Label: name + " of " + letter, Value: cells[column], Set: func(value string) {
				s.setTerrain(slices.Replace(slices.Clone(cells), column, column+1, strings.TrimSpace(value)))
			}}
		}
		rows = append(rows, TableRow{letter, terrainNames[terrain.Letter], "#" + cells[3], control("Weight", 1), control("Sight", 2)})
	}
	return rows
}

// LetterControl adds a row to the terrain table.
func (s *Session) LetterControl() Control {
	return Control{ID: "letter", Label: "New letter", Set: func(letter string) {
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

// Measure is a line of the panel that says how hard a map is.
type Measure struct {
	ID, Label, Value string
	// Start is set in place of a Value that has not been worked out.
	Start func()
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
			measure.Start = func() { s.Perform(task) }
		case math.IsInf(c.Ratio(), 1):
			measure.Value = "infinite"
		default:
			measure.Value = fmt.Sprintf("%.4g", c.Ratio())
		}
		list = append(list, measure)
	}
	return list
}

// Perform has the worker measure or export the current map, leaving its results as they are.
func (s *Session) Perform(task job.Task) {
	if s.Busy() || s.draft != nil {
		return
	}
	request := job.Request{Link: s.Current.Link(), Task: task}
	if q := s.queries(); q != nil && mapfile.CheckQueries(q.List, s.Scene.World) == nil {
		request.Queries = string(mapfile.WriteQueries(q.List))
	}
	if remote, needed := s.Current.Remote(); needed {
		s.files.attach(remote, &request)
	}
	s.Problem = ""
	s.send(request)
}

func (s *Session) performed(reply job.Reply) {
	if reply.Download != "" {
		s.host.Save(reply.Download, reply.File)
		s.Problem = reply.LeftOut
	} else {
		if s.measures.world != s.Scene.World {
			s.measures = measures{s.Scene.World, map[job.Task]guards.Complexity{}}
		}
		s.measures.complexity[s.task] = guards.Complexity{Uniform: math.Float64frombits(reply.Complexity[0]), Weighted: math.Float64frombits(reply.Complexity[1])}
	}
	s.working, s.Progress = false, nil
	s.settle()
}
