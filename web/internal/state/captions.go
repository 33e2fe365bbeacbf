package state

import (
	"cmp"
	"fmt"
	"slices"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/web/internal/job"
)

// The words round the stage.

// Moment says where the timeline stands.
func (s *Session) Moment() string {
	stage := &s.Scene
	shown, total := stage.Timeline.Steps()
	cost, travelling := stage.Timeline.Travelled()
	switch {
	case s.raceMoment() != "":
		return s.raceMoment()
	case total == 0:
		return ""
	case !travelling || cost == 0:
		return fmt.Sprintf("Expansion %s of %s", grouped(shown), grouped(total))
	case stage.World.Grid != nil:
		return "Travelled " + decimal(cost) + " cells"
	case stage.World.Voxels != nil:
		return "Travelled " + decimal(cost) + " voxels"
	}
	text, changing := "Travelling for "+decimal(cost)+" ms", "speeds"
	if stage.World.Guards != nil {
		text, changing = "Cost so far "+decimal(cost), "guards"
	}
	if stage.Changes() {
		text += " · " + changing + " as " + stage.Runs[0].Algorithm.Title + " meets them"
	}
	return text
}

// Legend explains the map's marks: the Value is a class of layout.css.
func (s *Session) Legend() []Item {
	stage, keys := &s.Scene, items("frontier", "Frontier", "closed", "Expanded")
	switch {
	case stage.World.Track != nil:
		return items("obstacle", "Obstacle", "obstacle hit", "Has been hit")
	case stage.Audited() != nil:
		return append(keys, items("overestimated", "h too high", "inconsistent", "h inconsistent")...)
	case stage.World.Grid != nil:
		return append(keys, items("wall", "Blocked")...)
	case stage.World.Guards != nil && (stage.Scenario.View.Edges || !slices.ContainsFunc(stage.World.Guards.Weights, cheap)):
		return append(keys, items("guard", "Guard")...)
	case stage.World.Guards != nil:
		return append(keys, items("guard", "Guard", "cheap", "Cheap")...)
	case stage.World.Voxels == nil:
		return keys
	case !stage.Blocks:
		return append(keys, items("wall", "Solid", "wall closed", "Solid just below")...)
	}
	material := "Solid"
	if stage.Dense {
		material = "Free space, seen from outside"
	}
	if stage.Coarseness > 1 {
		material += fmt.Sprintf(", in blocks of %d³", stage.Coarseness)
	}
	return append(keys, items("wall", material)...)
}

func cheap(weight float64) bool { return weight > 0 && weight < 1 }

// CellNoun is what the world is made of.
func (s *Session) CellNoun() string {
	return cmp.Or(map[scenario.Kind]string{scenario.Voxel: "voxel", scenario.Race: "pixel"}[s.Current.World], "cell")
}

// CellReport describes the cell under the cursor, a fact to a line.
func (s *Session) CellReport() string {
	stage := &s.Scene
	if stage.Cursor == nil {
		return "Point at a " + s.CellNoun() + " to inspect it."
	}
	p, world := *stage.Cursor, stage.Shown()
	width, _ := world.Size()
	cell, text := p.Y*width+p.X, "Cell "+p.String()+": "
	switch {
	case world.Track != nil && world.Passable(p):
		return "Pixel " + p.String() + ": road"
	case world.Track != nil:
		return "Pixel " + p.String() + ": off the road"
	case world.Voxels != nil && world.Passable(p):
		text = "Voxel " + p.XYZ() + ": free"
	case world.Voxels != nil:
		text = "Voxel " + p.XYZ() + ": solid"
	case world.Guards != nil && world.Passable(p):
		text += "weight " + mapfile.FormatWeight(world.Guards.Weights[cell]) + ", seen by " + plural(int(world.Guards.Seen[cell]), "guard")
	case world.Grid != nil:
		if text += terrainNames[world.Grid.Tiles[cell]]; !world.Passable(p) {
			text += ", blocked"
		}
	case !world.Passable(p):
		text += "blocked"
	default:
		text += fmt.Sprintf("level %d, %.2f voxels/ms", world.Terrain.At(p).Level, float64(world.Terrain.At(p).Speed)/100)
	}
	for _, run := range stage.Runs {
		text += "\n" + run.Label() + ": " + stage.Describe(run, p)
	}
	if run := stage.Audited(); run != nil {
		text += auditReport(run.Audit, cell)
	}
	return text
}

// ProgressText says what the worker is doing.
func (s *Session) ProgressText() string {
	switch p := s.Progress; {
	case p == nil:
		return ""
	case p.Plans > 0:
		return p.Task + ": " + plural(p.Steps, "step") + " travelled, " + plural(p.Plans, "plan") + " made"
	case p.Total == 0 && p.Done > 0:
		return p.Task + ": " + plural(p.Done, "expansion")
	case p.Total > 0 && s.task == job.MakeProblems:
		return p.Task + ": " + grouped(p.Done) + " of " + grouped(p.Total)
	default:
		return p.Task + "…"
	}
}

// ProgressShare is from 0 to 1, or nil if the work has no known end.
func (s *Session) ProgressShare() any {
	if p := s.Progress; p != nil && p.Total > 0 {
		return float64(p.Done) / float64(p.Total)
	}
	return nil
}
