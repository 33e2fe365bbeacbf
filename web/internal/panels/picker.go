package panels

import (
	"fmt"
	"strconv"

	"switchback/web/internal/form"
	"switchback/web/internal/state"
	"switchback/web/internal/words"
)

// QueryPicker is the controls for choosing a query, and a caption for the one chosen.
type QueryPicker struct {
	Caption        string
	Number, Slider form.Control
	Previous, Next func() // nil at the ends of the file
}

// Picker is nil unless the current map has a .scen file loaded.
func Picker(s *state.Session) *QueryPicker {
	if !s.HasQueries() {
		return nil
	}
	id, exact := s.QueryID()
	list := s.Queries().List
	last := len(list) - 1
	picker := &QueryPicker{
		Caption: fmt.Sprintf("%s has queries 0 to %s.", s.Queries().Name, words.Grouped(last)),
		Number:  form.Control{ID: "query", Label: "Query", Set: s.PickQuery},
		Slider: form.Control{
			ID: "query-slider", Label: "Browse", Kind: form.Slider, Max: float64(last), Step: 1, Value: strconv.Itoa(id), Set: s.PickQuery,
			Reading: func(id float64) string { return fmt.Sprint("no. ", int(id)) },
		},
	}
	if exact {
		picker.Number.Value = strconv.Itoa(id)
	}
	picker.Previous = stepToQuery(s, id, -1)
	picker.Next = stepToQuery(s, id, +1)
	return picker
}

// stepToQuery returns an action that picks the next query in a direction, passing over any that
// the edits block. It is nil if there is none.
func stepToQuery(s *state.Session, from, step int) func() {
	list := s.Queries().List
	for id := from + step; id >= 0 && id < len(list); id += step {
		if list[id].Fits(s.Scene.World) {
			return func() { s.PickQuery(strconv.Itoa(id)) }
		}
	}
	return nil
}
