package state

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/web/internal/gallery"
)

// Queries is a .scen file that has been checked against a map.
type Queries struct {
	Name string
	List []mapfile.Query

	// file is the user's own, to be kept over a reload. The gallery's are fetched again.
	file   []byte
	number int
	source scenario.Source
	picked int
}

func readQueries(remote scenario.Remote, data []byte) (*Queries, error) {
	list, err := mapfile.ReadQueries(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path.Base(remote.Address), err)
	}
	return &Queries{Name: path.Base(remote.Address), List: list}, nil
}

// openOn checks the file against a map, and returns the query to show first. A file does not
// say whether it was made before the edits or after them, so it may fit the map either way.
func (q *Queries) openOn(base scenario.World, edits []scenario.Stroke) (id int, err error) {
	painter := newEditor(base)
	edited := painter.with(edits)
	err = checkQueries(q, edited)
	if err != nil && checkQueries(q, base) != nil {
		return 0, err
	}
	id = q.opening(edited)
	if id < 0 {
		return 0, errors.New("the edits block the start or the goal of every query")
	}
	return id, nil
}

// opening is the longest query that fits, or the first among voxels, where the longest takes
// seconds. It is -1 if none fits.
func (q *Queries) opening(world scenario.World) int {
	best := -1
	for id, query := range q.List {
		if !query.Fits(world) {
			continue
		}
		if best < 0 || !query.InVolume && query.Optimum.Value() > q.List[best].Optimum.Value() {
			best = id
		}
	}
	return best
}

func (q *Queries) apply(s scenario.Scenario, id int) scenario.Scenario {
	query := q.List[id]
	q.picked, s.From, s.To, s.Published = id, &query.From, &query.To, query.Optimum
	return s
}

func checkQueries(q *Queries, world scenario.World) error {
	if world.Track != nil {
		return errors.New("a race has no use for queries: open them together with their map")
	}
	if world.Terrain != nil && !q.List[0].InVolume {
		return errors.New("these queries are for a grid map, not for terrain: open them together with their map")
	}
	return mapfile.CheckQueries(q.List, world)
}

// queries returns the current map's .scen file, if one has been loaded.
func (s *Session) queries() *Queries {
	for _, q := range s.queryFiles {
		if q.source.SameGround(s.Current.Source) && s.Current.World != scenario.Terrain {
			return q
		}
	}
	return nil
}

// queriesOtherMap is the map that the loaded queries name, if that is not the current one.
func (s *Session) queriesOtherMap() string {
	if !s.HasQueries() || s.Current.Generated() {
		return ""
	}
	first := s.queries().List[0]
	if first.Map == s.Current.VolumeName() { // as the page names the map in a set that it makes
		return ""
	}
	return first.OtherMap(s.Current.Title())
}

// HasQueries reports whether the current map has a .scen file loaded.
func (s *Session) HasQueries() bool { return s.queries() != nil }

// QueryID returns the position in the file of the query with the current endpoints. If
// there is none, it returns the last one picked, and false.
func (s *Session) QueryID() (int, bool) {
	q := s.queries()
	matches := func(query mapfile.Query) bool { return query.From == s.Scene.From && query.To == s.Scene.To }
	if matches(q.List[q.picked]) {
		return q.picked, true
	}
	if id := slices.IndexFunc(q.List, matches); id >= 0 {
		q.picked = id
		return id, true
	}
	return q.picked, false
}

// PickQuery moves the endpoints to a query of the file.
func (s *Session) PickQuery(text string) {
	if !s.HasQueries() {
		return // the picker has outlived its map by a frame
	}
	id, err := strconv.Atoi(text)
	if last := len(s.queries().List) - 1; err != nil || id < 0 || id > last {
		s.Refuse(fmt.Sprintf("query: %.40q is not a whole number from 0 to %d", text, last))
		return
	}
	s.Change(s.queries().apply(s.Current, id))
}

// SetGallery takes the site's own sections of the gallery.
func (s *Session) SetGallery(sections []gallery.Section) {
	s.Gallery = sections
	s.findQueries()
	s.host.Changed()
}

// findQueries fetches the .scen file of a gallery map that was opened by a link. The
// scenario is whole without it, so a failure only leaves the query picker out.
func (s *Session) findQueries() {
	source := s.Current.Source
	if source.Map == "" || s.HasQueries() || source == s.queriesSought {
		return
	}
	published, _ := scenario.FindPublished(source.Map)
	remote := published.Queries
	for _, section := range s.Gallery {
		for _, entry := range section.Entries {
			if listed, err := scenario.Parse(entry.Link); err == nil && listed.Map == source.Map {
				remote = entry.Queries
			}
		}
	}
	if remote.Address == "" {
		return
	}
	s.queriesSought = source
	s.fetchVerified(remote, func(data []byte, err error) {
		if s.queriesSought = (scenario.Source{}); err != nil {
			s.queriesSought = source // not again for every change
		}
		if err != nil || s.Current.Source != source || s.HasQueries() {
			return
		}
		if queries, err := readQueries(remote, data); err == nil && checkQueries(queries, s.editor.base) == nil {
			s.keepQueries(queries, source)
			s.host.Changed()
		}
	})
}

// QueryPicker is the controls for choosing a query, and a caption for the one chosen.
type QueryPicker struct {
	Caption        string
	Number, Slider Control
	Previous, Next func() // nil at the ends of the file
}

// QueryPicker is nil unless the current map has a .scen file loaded.
func (s *Session) QueryPicker() *QueryPicker {
	if !s.HasQueries() {
		return nil
	}
	id, exact := s.QueryID()
	list := s.queries().List
	last := len(list) - 1
	picker := &QueryPicker{
		Caption: fmt.Sprintf("%s has queries 0 to %s.", s.queries().Name, grouped(last)),
		Number:  Control{ID: "query", Label: "Query", Set: s.PickQuery},
		Slider: Control{
			ID: "query-slider", Label: "Browse", Kind: Slider, Max: float64(last), Step: 1, Value: strconv.Itoa(id), Set: s.PickQuery,
			Reading: func(id float64) string { return fmt.Sprint("no. ", int(id)) },
		},
	}
	if exact {
		picker.Number.Value = strconv.Itoa(id)
	}
	picker.Previous = s.stepToQuery(id, -1)
	picker.Next = s.stepToQuery(id, +1)
	return picker
}

// stepToQuery returns an action that picks the next query in a direction, passing over any that
// the edits block. It is nil if there is none.
func (s *Session) stepToQuery(from, step int) func() {
	list := s.queries().List
	for id := from + step; id >= 0 && id < len(list); id += step {
		if list[id].Fits(s.Scene.World) {
			return func() { s.PickQuery(strconv.Itoa(id)) }
		}
	}
	return nil
}
