package state

import (
	"slices"

	"switchback/core/mapfile"
	"switchback/core/scenario"
)

// openedImage is the last image that became a map. A link holds only what was made of it,
// so it is kept here to be read another way.
type openedImage struct {
	drop
	readings []scenario.Source
}

func (s *Session) keepImage(d drop, reading scenario.Source) {
	if len(d.others) != 1 || !mapfile.Detect(d.others[0].Data).IsImage() {
		return
	}
	if s.image.others == nil || !slices.Equal(s.image.others[0].Data, d.others[0].Data) {
		s.image.readings = nil
	}
	s.image.drop, s.image.readings = drop{others: d.others, yaml: d.yaml}, append(s.image.readings, reading)
}

func (s *Session) onImage() bool {
	now := s.Wanted()
	return slices.ContainsFunc(s.image.readings, func(r scenario.Source) bool { return r.Data == now.Data && r.Map == now.Map })
}

// imageActions offer the other ways to read the map's image.
func (s *Session) imageActions() (actions []Action) {
	if !s.onImage() {
		return nil
	}
	for _, way := range items("grid", "as walls", "terrain", "as heights", "race", "as a track") {
		if world, now := scenario.Kind(way.Value), s.Wanted().World; world != now && (world != scenario.Grid || now != scenario.Guards) {
			actions = append(actions, Action{"Read the image " + way.Label, func() { s.upload(s.image.drop, world, false) }})
		}
	}
	return actions
}
