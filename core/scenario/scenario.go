// Package scenario defines the value that decides a result, writes it as a link, and
// runs it. The page, the command line and the JavaScript module all come through here.
package scenario

import (
	"path"

	"switchback/core/grid"
	"switchback/core/mapfile"
	"switchback/core/search"
	"switchback/core/terrain"
)

// Kind names a world.
type Kind string

// The worlds.
const (
	Terrain Kind = "terrain"
	Grid    Kind = "grid"
	// Guards is the world of weighted grids, with or without guards on them.
	Guards Kind = "guards"
	Voxel  Kind = "voxel"
	Race   Kind = "race"
)

// Kinds lists the worlds.
func Kinds() []Kind { return []Kind{Terrain, Grid, Guards, Voxel, Race} }

// MaxRuns is the number of searches that a scenario can compare.
const MaxRuns = 4

// MaxRuns is the number of algorithms that a scenario of this world can compare.
func (k Kind) MaxRuns() int {
	if k == Race {
		return len(drivers)
	}
	return MaxRuns
}

// Scenario holds all that decides a result. Start from [New] or [Parse]. Copies share
// their slices and pointers, so replace those rather than change them.
type Scenario struct {
	World Kind
	Source
	Edits []Stroke

	// From and To are the endpoints. Nil stands for opposite ends of the map. A race has none.
	From, To *search.Point

	// Rules apply to grids.
	Rules grid.Rules
	// Climb is the most levels that a step on terrain may rise or fall.
	Climb int
	// ChangeEvery is the steps after which a terrain's speeds are redrawn, or patrolling
	// guards are seen to have moved, and the agent plans again. 0 means never.
	ChangeEvery int
	// Memory is the MiB at which a search of a voxel map stops, or 0 for the default.
	Memory int
	Racing Racing

	Algorithms []Choice
	// Model is what the auto algorithm chooses by: a list of ALGORITHM:A:B:C, each a
	// model A·e^(B·WCF) + C of search time. Empty means the Guards paper's, for astar and jpsw.
	Model string

	// Published is the cost that a benchmark gives for these endpoints, to show beside
	// ours. Like View, it changes no result.
	Published mapfile.Cost
	View      View
}

// Source says what the map is before any edits. It is Data if there is any, or else Map,
// or else Curve, or else what Preset generates. Equal sources give equal maps.
type Source struct {
	Preset        string
	Seed          uint64
	Width, Height int
	// Depth is a generated voxel map's layers. Inverted exchanges a voxel file's solid and free.
	Depth    int
	Inverted bool
	// Corridor, Room and Density tune the presets maze, rooms and random.
	Corridor, Room, Density int
	// Speeds is how a terrain's speeds are drawn: "patches", "scattered", or "" for the preset's way.
	Speeds string

	// Map is a published map's name, or an address as in [Remote], pinned by SHA256.
	Map, SHA256 string
	// Data is a map file as [Pack] writes it, and Name is what that file was called.
	Data, Name string
	// Curve is a track drawn by hand, as [FormatCurve] writes it.
	Curve string
	// Pick is "x,y", a pixel of the road in an image of a track, or "" to find the road.
	Pick string

	Watch
}

// View is how the page shows a scenario.
type View struct {
	Blocks  bool // terrain in 3D
	Heights bool // terrain coloured by height, not speed
	Edges   bool // a weighted map by its edges, not its weights
	Slice   bool // one layer of a voxel map, from above
	Cells   bool // a voxel map with its octree's cells
	// Layers is how many of a voxel map's are shown, from the bottom, or 0 for all.
	Layers int
	// Explain opens the account of each step, and Exercise has the reader predict them.
	Explain, Exercise bool
	// Focus is the position in Algorithms of the run that is explained.
	Focus      int
	SideBySide bool
	Embedded   bool

	HideTrails, HideWaypoints, HideFeelers bool // the layers of a race

	Presentation
}

// New returns a world's scenario with the defaults of link format 1, which never change.
func New(world Kind) Scenario {
	s := Scenario{
		World:  world,
		Source: Source{Seed: 1, Width: 128, Height: 128, Corridor: 3, Room: 15, Density: 25, Watch: Watch{GuardSeed: 1}},
		Climb:  terrain.DefaultClimb,
		Racing: Racing{ObstacleSeed: 1},
	}
	switch world {
	case Terrain:
		s.Preset, s.Algorithms = "hills", []Choice{{Name: "astar"}, {Name: "timestar"}, {Name: "timestar-exact"}}
	case Grid:
		s.Preset, s.Algorithms = "caves", []Choice{{Name: "astar"}, {Name: "jps"}}
	case Guards:
		s.Preset, s.Algorithms = "caves", []Choice{{Name: "astar"}, {Name: "jpsw"}}
	case Voxel:
		s.Preset, s.Algorithms = "debris", []Choice{{Name: "astar"}, {Name: "jps"}}
		s.Depth = s.Width
	case Race:
		s.Preset = "circuit"
		s.Algorithms = []Choice{{Name: "waypoints"}, {Name: "line-of-sight"}, {Name: "forward"}, {Name: "feelers"}, {Name: "hybrid"}}
	}
	return s
}

// Generated reports whether the map comes from a preset, not a file or a drawing.
func (s Source) Generated() bool { return s.Map == "" && s.Data == "" && s.Curve == "" }

// Format writes a point as the world's links do.
func (k Kind) Format(p search.Point) string {
	if k == Voxel {
		return p.XYZ()
	}
	return p.String()
}

func (k Kind) parsePoint(text string) (search.Point, error) {
	if k == Voxel {
		return search.ParseVoxel(text)
	}
	return search.ParsePoint(text)
}

// SameGround reports whether two sources differ at most in their guards and terrain table.
func (s Source) SameGround(other Source) bool {
	s.Watch = other.Watch
	return s == other
}

// Title is a short name for the map.
func (s Source) Title() string {
	switch {
	case s.Data != "" && s.Name == "":
		return "map"
	case s.Data != "":
		return s.Name
	case s.Map != "":
		return path.Base(s.Map)
	case s.Curve != "":
		return "drawn track"
	}
	return s.Preset
}

// SpeedPattern says how a terrain draws its speeds.
func (s Source) SpeedPattern() terrain.Speeds {
	if s.Speeds == "scattered" || s.Speeds == "" && s.Generated() && s.Preset == "paper" {
		return terrain.Scattered
	}
	return terrain.Patches
}
