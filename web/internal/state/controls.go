package state

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"switchback/core/race"
	"switchback/core/scenario"
	"switchback/core/terrain"
	"switchback/web/internal/gallery"
)

// ControlKind says how a control looks.
type ControlKind uint8

// The kinds of control.
const (
	Text ControlKind = iota
	Menu
	Switch
	Slider
	Segments
	// Lines is Text for a long value.
	Lines
)

// Control is a form field as data, so that one component can show them all.
type Control struct {
	ID, Label string
	Help      string // shown under it
	Disabled  bool
	Kind      ControlKind
	Value     string
	Items     []Item // of a Menu or Segments
	Other     string // the label of a value from a link that is not among the Items
	// Min, Max and Step are a Slider's, and Reading puts a value of it in words.
	Min, Max, Step float64
	Reading        func(value float64) string
	Set            func(value string)
	// Live text is Set on every keystroke, not only when the user leaves the field.
	Live bool
	// Preview, if set, hears of a Slider's value while it is still being dragged.
	Preview func(value string)
}

// Item is one thing that a control can be set to.
type Item struct {
	Value, Label string
	Disabled     bool
}

// items reads pairs of a value and its label.
func items(pairs ...string) (list []Item) {
	for pair := range slices.Chunk(pairs, 2) {
		list = append(list, Item{Value: pair[0], Label: pair[1]})
	}
	return list
}

func reading(format string) func(float64) string {
	return func(value float64) string { return fmt.Sprintf(format, value) }
}

func counting(noun string) func(float64) string {
	return func(value float64) string { return plural(int(value), noun) }
}

func brushWidth(radius float64) string { return plural(2*int(radius)+1, "cell") }

// SetField changes a field of the link, and clears whatever no longer goes with it.
func (s *Session) SetField(key, value string) {
	before := s.Wanted()
	next := before
	if key == "preset" {
		next.Map, next.SHA256, next.Data, next.Name, next.Inverted = "", "", "", "", false
		next.Curve, next.Pick = "", ""
	}
	if err := next.Set(key, strings.TrimSpace(value)); err != nil {
		s.Refuse(err.Error())
		return
	}
	if key == "from" || key == "to" {
		next.Published = ""
	}
	if next.Guards != before.Guards || next.GuardSeed != before.GuardSeed {
		next.Edits = scenario.WithoutGuards(next.Edits) // they refer to guards who are gone
	}
	s.carryOver(before, &next)
	s.propose(&change{scenario: next, looseEnds: next.Source != before.Source && next.World != scenario.Race})
}

// carryOver drops from a changed scenario what no longer applies to its map.
func (s *Session) carryOver(before scenario.Scenario, next *scenario.Scenario) {
	resized := next.Width != before.Width || next.Height != before.Height || next.Depth != before.Depth
	// Every terrain preset is open ground, on which the same drawing makes sense.
	otherKind := next.Generated() != before.Generated() || next.Inverted != before.Inverted ||
		next.Preset != before.Preset && next.World != scenario.Terrain
	if otherKind {
		next.Edits = nil
	}
	if resized || otherKind {
		next.View.Layers = 0
		if s.wantedNotes().DefaultEnds || s.Locked("endpoints") { // the lock then refuses the change
			next.From, next.To = nil, nil
		}
	}
	if !next.SameGround(before.Source) {
		next.Published = ""
	}
	if next.World == scenario.Race && next.Source != before.Source {
		next.Edits, next.Racing.Start = nil, nil
	}
}

// Shuffle puts another seed in a field.
func (s *Session) Shuffle(key string) { s.SetField(key, strconv.Itoa(1+rand.IntN(99999))) }

// ClearEdits takes all the strokes off the map.
func (s *Session) ClearEdits() {
	next, ground := s.Current, s.editor.base
	if next.Edits = nil; next.From != nil && (!ground.Passable(*next.From) || !ground.Passable(*next.To)) {
		next.From, next.To = nil, nil
	}
	s.Change(next)
}

// fields binds each control to the link's field that its ID names, leaving out those
// that the scenario does not have.
func (s *Session) fields(controls ...Control) (bound []Control) {
	wanted := s.Wanted()
	for _, control := range controls {
		if key := control.ID; wanted.Has(key) {
			control.Value, control.Set = cmp.Or(control.Value, wanted.Get(key)), func(value string) { s.SetField(key, value) }
			control.Disabled = s.FieldLocked(key)
			if control.Kind == Menu && !slices.ContainsFunc(control.Items, func(item Item) bool { return item.Value == control.Value }) {
				control.Items = append(control.Items, Item{Value: control.Value, Label: cmp.Or(control.Other, control.Value)})
			}
			bound = append(bound, control)
		}
	}
	return bound
}

// mapControl chooses a generator, or shows the file in use.
func (s *Session) mapControl() Control {
	wanted := s.Wanted()
	control := Control{ID: "preset", Label: "Map", Kind: Menu, Value: wanted.Preset, Set: func(value string) { s.SetField("preset", value) }}
	control.Disabled = s.FieldLocked("preset")
	if !wanted.Generated() {
		control.Value, control.Items = "file", []Item{{Value: "file", Label: fmt.Sprintf("%.80s", wanted.Title())}}
	}
	for _, preset := range scenario.Presets(wanted.World) {
		control.Items = append(control.Items, Item{Value: preset.Name, Label: preset.Title})
	}
	return control
}

// WorldControls tune the generator.
func (s *Session) WorldControls() []Control {
	wanted, offered := s.Wanted(), "16 32 64 128 256 512 1024"
	if wanted.World == scenario.Voxel {
		offered = "32 64 96x96x64 128 192x192x96 256 400"
	}
	var sizes []Item
	for size := range strings.FieldsSeq(offered) {
		sample := scenario.New(wanted.World)
		if sample.Set("size", size) == nil {
			sizes = append(sizes, Item{Value: size, Label: gallery.Dimensions(sample.Width, sample.Height, sample.Depth)})
		}
	}
	controls := s.fields(
		Control{ID: "size", Label: "Size", Kind: Menu, Items: sizes, Other: gallery.Dimensions(wanted.Width, wanted.Height, wanted.Depth)},
		Control{ID: "invert", Label: "Exchange solid and free", Kind: Switch},
		Control{ID: "seed", Label: "Seed"},
		Control{ID: "corridor", Label: "Corridor", Kind: Slider, Min: 1, Max: 16, Step: 1, Reading: counting("cell")},
		Control{ID: "room", Label: "Room", Kind: Slider, Min: 2, Max: 48, Step: 1, Reading: counting("cell")},
		Control{ID: "density", Label: "Blocked", Kind: Slider, Max: 60, Step: 1, Reading: reading("%.0f%%")},
	)
	return slices.DeleteFunc(controls, func(c Control) bool { return c.ID == "seed" && s.Wanted().Preset == "empty" })
}

// RuleControls are the settings that most users never need.
func (s *Session) RuleControls() []Control {
	speeds := [...]string{terrain.Patches: "patches", terrain.Scattered: "scattered"}[s.Wanted().SpeedPattern()]
	var ends []Control
	if s.Wanted().World != scenario.Voxel { // there they have a panel of their own
		ends = []Control{{ID: "from", Label: "Start x,y"}, {ID: "to", Label: "Goal x,y"}}
	}
	return s.fields(append(ends,
		Control{ID: "start", Label: "Start x,y"},
		Control{ID: "reverse", Label: "Race the other way round", Kind: Switch},
		Control{ID: "cell", Label: "Planning cell", Kind: Slider, Min: 1, Max: race.MaxCell, Step: 1, Reading: reading("%.0f px")},
		Control{ID: "memory", Label: "Memory, MiB"},
		Control{ID: "moves", Label: "Neighbours", Kind: Menu, Items: items("8", "8", "4", "4")},
		Control{ID: "corners", Label: "Corners", Kind: Menu, Items: items("avoid", "Never cut", "cut", "Cut past one wall", "squeeze", "Slip between two")},
		Control{ID: "speeds", Label: "Speeds", Kind: Menu, Value: speeds, Items: items("patches", "In patches", "scattered", "Cell by cell")},
		Control{ID: "change", Label: "They change", Kind: Menu, Other: "Every " + plural(s.Wanted().ChangeEvery, "step"),
			Items: items("0", "Never", "1", "Every step", "5", "Every 5 steps", "20", "Every 20 steps", "100", "Every 100 steps")},
		Control{ID: "weighting", Label: "Each guard", Kind: Menu, Items: items("exponential", "Doubles weight", "linear", "Adds weight")},
		Control{ID: "cap", Label: "Weight cap"},
		Control{ID: "climb", Label: "Highest step", Kind: Slider, Max: terrain.Levels - 1, Step: 1, Reading: counting("level")},
	)...)
}

// ViewControls choose how the stage shows the runs.
func (s *Session) ViewControls() []Control {
	wanted := s.Wanted()
	view := Control{ID: "view", Label: "View", Kind: Segments, Items: items("2d", "Map", "3d", "3D")}
	layer := Control{ID: "layer", Label: "Colour", Kind: Segments, Items: items("speed", "Speeds", "height", "Heights")}
	flat, solid := 0, 1
	switch wanted.World {
	case scenario.Guards:
		layer.Items = items("weight", "Weights", "edges", "Edges")
	case scenario.Voxel:
		view.Items, flat, solid = items("3d", "3D", "slice", "Slice"), 1, 0
		layer.Label, layer.Items = "Show", items("voxels", "Voxels", "octree", "Octree")
	}
	if wanted.View.Exercise && wanted.World == scenario.Terrain {
		view.Value = view.Items[flat].Value
		view.Items[solid].Disabled = true
	}
	if s.FlatOnly {
		view.Value, view.Items[solid] = view.Items[flat].Value, Item{Value: "3d", Label: "3D needs WebGL2", Disabled: true}
	}
	controls := []Control{view, layer}
	if len(wanted.Algorithms) > 1 { // one run has nothing to lie beside
		controls = append(controls, Control{ID: "layout", Label: "Layout", Kind: Segments, Items: items("overlay", "Overlaid", "side", "Side by side")})
	}
	return s.fields(append(controls,
		Control{ID: "trails", Label: "Trails", Kind: Switch},
		Control{ID: "waypoints", Label: "Waypoints", Kind: Switch},
		Control{ID: "feelers", Label: "Feelers", Kind: Switch},
	)...)
}

// RateControl sets the pace of the animation.
func (s *Session) RateControl() Control {
	timeline := &s.Scene.Timeline
	return Control{
		ID: "rate", Label: "Playback speed", Kind: Menu, Value: fmt.Sprint(timeline.Rate),
		Items: items("0.01", "0.01×", "0.1", "0.1×", "0.25", "0.25×", "0.5", "0.5×", "1", "1×", "2", "2×", "4", "4×"),
		Set:   func(value string) { timeline.Rate, _ = strconv.ParseFloat(value, 64) },
	}
}
