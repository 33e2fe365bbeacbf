package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchback/core/guards"
	"switchback/core/race"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/core/voxel"
)

// FieldError is a fault in one field of a scenario, named as in a link.
type FieldError struct {
	Field string
	Err   error
}

func (e *FieldError) Error() string { return fmt.Sprintf("%.40s: %v", e.Field, e.Err) }
func (e *FieldError) Unwrap() error { return e.Err }

// field ties a key of the link to a part of the scenario. Its set is the only check of
// that part, whichever door the value came in by.
type field struct {
	key   string
	scope scope
	// stated fields are written even when they hold the default, for people to change.
	stated bool
	access
}

// scope says which scenarios have a field.
type scope struct {
	name     string
	includes func(*Scenario) bool
}

var (
	everywhere  = scope{"", func(*Scenario) bool { return true }}
	onTerrain   = scope{"terrain (world=terrain)", func(s *Scenario) bool { return s.World == Terrain }}
	onGrid      = scope{"grids without weights (world=grid)", func(s *Scenario) bool { return s.World == Grid }}
	onGuards    = scope{"weighted maps (world=guards)", func(s *Scenario) bool { return s.World == Guards }}
	onVoxels    = scope{"voxel maps (world=voxel)", func(s *Scenario) bool { return s.World == Voxel }}
	onVoxelFile = scope{"a voxel map from a file", func(s *Scenario) bool { return s.World == Voxel && !s.Generated() }}
	generated   = scope{"a generated map", func(s *Scenario) bool { return s.Generated() }}
	seeded      = scope{"terrain or a generated map", func(s *Scenario) bool { return s.Generated() || s.World == Terrain }}
	withData    = scope{"a link with data", func(s *Scenario) bool { return s.Data != "" }}
	noData      = scope{"a link without data", func(s *Scenario) bool { return s.Data == "" }}
	addressed   = scope{"a map given by its address", func(s *Scenario) bool { return s.Data == "" && strings.Contains(s.Map, "/") }}
)

func inWorlds(worlds ...Kind) scope {
	var names []string
	for _, world := range worlds {
		names = append(names, "world="+string(world))
	}
	return scope{strings.Join(names, " or "), func(s *Scenario) bool { return slices.Contains(worlds, s.World) }}
}

// byWorld is a field that means something else in each of its worlds.
func byWorld(key string, meanings map[Kind]access) field {
	worlds := slices.DeleteFunc(Kinds(), func(world Kind) bool { return meanings[world].get == nil })
	return field{key, inWorlds(worlds...), false, access{
		func(s *Scenario) string { return meanings[s.World].get(s) },
		func(s *Scenario, value string) error { return meanings[s.World].set(s, value) },
	}}
}

func forPreset(name string) scope {
	return scope{"preset=" + name, func(s *Scenario) bool { return s.Generated() && s.Preset == name }}
}

// fields is in the order of a link. The long ones, the tail, come last.
var fields = []field{
	{"map", noData, false, text(func(s *Scenario) *string { return &s.Map }, checkMapName)},
	{"sha256", addressed, false, text(func(s *Scenario) *string { return &s.SHA256 }, checkDigest)},
	{"name", withData, false, text(func(s *Scenario) *string { return &s.Name }, checkName)},
	{"preset", generated, true, access{func(s *Scenario) string { return s.Preset }, setPreset}},
	{"seed", seeded, true, seed(func(s *Scenario) *uint64 { return &s.Seed })},
	{"size", sized, true, access{func(s *Scenario) string { return formatSize(s.Width, s.Height, s.Depth) }, setSize}},
	{"corridor", forPreset("maze"), false, whole(func(s *Scenario) *int { return &s.Corridor }, 1, 64)},
	{"room", forPreset("rooms"), false, whole(func(s *Scenario) *int { return &s.Room }, 2, 256)},
	{"density", forPreset("random"), false, whole(func(s *Scenario) *int { return &s.Density }, 0, 90)},
	{"speeds", onTerrain, false, text(func(s *Scenario) *string { return &s.Speeds }, checkSpeeds)},
	{"climb", onTerrain, false, whole(func(s *Scenario) *int { return &s.Climb }, 0, terrain.Levels-1)},
	{"change", onTerrain, false, whole(func(s *Scenario) *int { return &s.ChangeEvery }, 0, 10000)},
	{"table", onGuards, false, access{func(s *Scenario) string { return s.Table }, setTable}},
	{"guards", onGuards, true, whole(func(s *Scenario) *int { return &s.Guards }, 0, guards.MaxGuards)},
	{"pick", onTrackFile, false, access{func(s *Scenario) string { return s.Pick }, setPick}},
	{"start", onTrack, false, endpoint(func(s *Scenario) **search.Point { return &s.Racing.Start })},
	{"reverse", onTrack, false, either(func(s *Scenario) *bool { return &s.Racing.Reverse }, "0", "1")},
	{"cell", onTrack, false, wholeOr(strconv.Itoa(race.DefaultCell), func(s *Scenario) *int { return &s.Racing.Cell }, 1, race.MaxCell)},
	{"obstacles", onTrack, false, whole(func(s *Scenario) *int { return &s.Racing.Obstacles }, 0, race.MaxObstacles)},
	byWorld("placement", map[Kind]access{
		Guards: seed(func(s *Scenario) *uint64 { return &s.GuardSeed }),
		Race:   seed(func(s *Scenario) *uint64 { return &s.Racing.ObstacleSeed }),
	}),
	{"range", onGuards, false, wholeOr("auto", func(s *Scenario) *int { return &s.Range }, 2, guards.MaxRange)},
	{"cap", onGuards, false, wholeOr("1048576", func(s *Scenario) *int { return &s.Cap }, 1, 1<<23)},
	{"weighting", onGuards, false, either(func(s *Scenario) *bool { return &s.Linear }, "exponential", "linear")},
	{"patrol", onGuards, false, whole(func(s *Scenario) *int { return &s.ChangeEvery }, 0, 10000)},
	{"moves", onGrid, false, either(func(s *Scenario) *bool { return &s.Rules.FourNeighbours }, "8", "4")},
	{"corners", onGrid, false, access{func(s *Scenario) string { return nameAt(int(s.Rules.Corners), cornerNames) }, setCorners}},
	{"invert", onVoxelFile, false, either(func(s *Scenario) *bool { return &s.Inverted }, "0", "1")},
	{"memory", onVoxels, false, wholeOr(strconv.Itoa(voxel.DefaultBudget>>20), func(s *Scenario) *int { return &s.Memory }, 1, 2048)},
	{"from", withEnds, false, endpoint(func(s *Scenario) **search.Point { return &s.From })},
	{"to", withEnds, false, endpoint(func(s *Scenario) **search.Point { return &s.To })},
	{"alg", everywhere, true, access{func(s *Scenario) string { return formatChoices(s.Algorithms) }, setAlgorithms}},
	{"model", onGuards, false, text(func(s *Scenario) *string { return &s.Model }, checkModel)},
	{"published", inWorlds(Grid, Guards, Voxel), false, text(func(s *Scenario) *string { return (*string)(&s.Published) }, checkCost)},
	byWorld("view", map[Kind]access{
		Terrain: either(func(s *Scenario) *bool { return &s.View.Blocks }, "2d", "3d"),
		Voxel:   either(func(s *Scenario) *bool { return &s.View.Slice }, "3d", "slice"),
	}),
	byWorld("layer", map[Kind]access{
		Terrain: either(func(s *Scenario) *bool { return &s.View.Heights }, "speed", "height"),
		Guards:  either(func(s *Scenario) *bool { return &s.View.Edges }, "weight", "edges"),
		Voxel:   either(func(s *Scenario) *bool { return &s.View.Cells }, "voxels", "octree"),
	}),
	{"cut", onVoxels, false, access{getCut, setCut}},
	{"trails", onTrack, false, either(func(s *Scenario) *bool { return &s.View.HideTrails }, "1", "0")},
	{"waypoints", onTrack, false, either(func(s *Scenario) *bool { return &s.View.HideWaypoints }, "1", "0")},
	{"feelers", onTrack, false, either(func(s *Scenario) *bool { return &s.View.HideFeelers }, "1", "0")},
	{"explain", withEnds, false, either(func(s *Scenario) *bool { return &s.View.Explain }, "0", "1")},
	{"exercise", inWorlds(Terrain, Grid, Guards), false, either(func(s *Scenario) *bool { return &s.View.Exercise }, "0", "1")},
	{"focus", withEnds, false, access{getFocus, setFocus}},
	{"layout", everywhere, false, either(func(s *Scenario) *bool { return &s.View.SideBySide }, "overlay", "side")},
	{"embed", everywhere, false, either(func(s *Scenario) *bool { return &s.View.Embedded }, "0", "1")},
	{"controls", everywhere, false, subset(func(s *Scenario) *string { return &s.View.Controls }, ControlNames(), "")},
	{"lock", everywhere, false, subset(func(s *Scenario) *string { return &s.View.Lock }, LockNames(), "none")},
	{"step", everywhere, false, text(func(s *Scenario) *string { return &s.View.Step }, checkStep)},
	{"autoplay", everywhere, false, text(func(s *Scenario) *string { return &s.View.Autoplay }, checkAutoplay)},
	{"caption", everywhere, false, text(func(s *Scenario) *string { return &s.View.Caption }, checkCaption)},
	{"question", everywhere, false, text(func(s *Scenario) *string { return &s.View.Question }, checkCaption)},
	{"edits", everywhere, false, access{func(s *Scenario) string { return formatStrokes(s.Edits, s.World) }, setEdits}},
	{"curve", drawable, false, access{func(s *Scenario) string { return s.Curve }, setCurve}},
	{"data", everywhere, false, text(func(s *Scenario) *string { return &s.Data }, func(string) error { return nil })},
}

func findField(key string) (field, error) {
	if f, ok := find(fields, func(f field) bool { return f.key == key }); ok {
		return f, nil
	}
	return field{}, &FieldError{key, errors.New("there is no such field; it is misspelt, or from a newer version of Switchback")}
}

// Has reports whether a link's field applies to this scenario.
func (s Scenario) Has(key string) bool {
	f, err := findField(key)
	return err == nil && f.scope.includes(&s)
}

// Get returns a field as a link writes it, before any escaping, or "" if it does not apply.
func (s Scenario) Get(key string) string {
	if f, err := findField(key); err == nil && f.scope.includes(&s) {
		return f.get(&s)
	}
	return ""
}

// Set changes a field as a link would. On a [*FieldError], s is left as it was.
func (s *Scenario) Set(key, value string) error {
	f, err := findField(key)
	if err != nil {
		return err
	}
	if !f.scope.includes(s) {
		return &FieldError{key, fmt.Errorf("this field applies only to %s", f.scope.name)}
	}
	changed := *s
	if err := f.set(&changed, value); err != nil {
		return &FieldError{key, err}
	}
	*s = changed
	return nil
}

// Check returns a [*FieldError] if s holds a value that no link could.
func (s Scenario) Check() error {
	if err := checkWorld(s.World); err != nil {
		return err
	}
	for _, f := range fields {
		if f.scope.includes(&s) {
			if err := f.set(&s, f.get(&s)); err != nil {
				return &FieldError{f.key, err}
			}
		}
	}
	return s.checkEndpoints()
}

// checkEndpoints refuses a start without a goal, the mark of a link cut between the two.
func (s Scenario) checkEndpoints() error {
	if s.From != nil && s.To == nil {
		return &FieldError{"from", errors.New("a scenario that gives from must also give to")}
	}
	return nil
}

func checkWorld(world Kind) error {
	if slices.Contains(Kinds(), world) {
		return nil
	}
	var names []string
	for _, kind := range Kinds() {
		names = append(names, string(kind))
	}
	_, err := parseName(string(world), names)
	return &FieldError{"world", err}
}
