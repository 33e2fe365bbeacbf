// Package raceworld is the world of race tracks. Its algorithms are drivers, and it has laps
// in place of searches.
package raceworld

import (
	"switchback/core/edition"
	"switchback/core/race"
	"switchback/core/search"
	"switchback/core/world"
)

// Name is the world's name in a link.
const Name = "race"

// Define returns the world.
func Define() *world.Definition {
	traits := world.Traits{MaxSide: race.MaxSide, MaxRuns: len(drivers), Raced: true, ReadsShades: true}
	d := &world.Definition{
		Name:   Name,
		Traits: traits,
		Defaults: func(s *world.Setup) {
			s.Preset = "circuit"
			s.Algorithms = []world.Choice{{Name: "waypoints"}, {Name: "line-of-sight"}, {Name: "forward"}, {Name: "feelers"}, {Name: "hybrid"}}
		},
		Fields:     fields(traits),
		ViewFields: viewFields(),
		TailFields: []world.Field{curveField()},
		Presets:    []world.Preset{{Name: "circuit", Title: "Seeded circuit", Generate: seededCircuit}},
		Shortcut:   drawnTrack,
		Model:      modelOf,
		Brushes:    []world.Brush{{Tool: world.Obstacle, Most: lastFrame}, {Tool: world.Erase}},
		ParseEdit:  parseEdit,
		NewSolver:  newSolver,
	}
	for _, driver := range drivers {
		d.Algorithms = append(d.Algorithms, driver.Algorithm)
	}
	if edition.Full {
		d.Files = files()
	}
	return d
}

func seededCircuit(s world.Source, _ search.Checkpoint) (world.Map, error) {
	return world.Map{Track: race.Circuit(s.Seed)}, nil
}

func drawnTrack(s *world.Setup, _ world.Map, _ world.Source) (m world.Map, made bool, err error) {
	if s.Curve == "" || hasFile(s) {
		return m, false, nil
	}
	points, err := parseCurve(s.Curve)
	if err == nil {
		m.Track, err = race.FromCurve(points)
	}
	if err != nil {
		return world.Map{}, false, &world.FieldError{Field: "curve", Err: err}
	}
	return m, true, nil
}

// model is never painted: obstacles stand on the road, and do not change it.
type model struct{ *race.Track }

func modelOf(m world.Map) world.Model {
	if m.Track == nil {
		return nil
	}
	return model{m.Track}
}

func (m model) Copy() world.Map { return world.Map{Track: m.Track} }

func (m model) Paint(world.Map, []world.Stroke) error { return nil }

func (m model) Detach() (world.Map, [][]byte) {
	shell := *m.Track
	shell.Road = nil
	return world.Map{Track: &shell}, [][]byte{m.Road}
}

func (m model) Attach(buffers [][]byte) { m.Road = buffers[0] }
