package guardsview

import (
	"switchback/core/world/guardsworld"
	"switchback/web/internal/form"
)

// A grid that has had costs painted on it is in this world, but stays under the Grid tab. There
// the page says nothing of guards.

func (w *World) onGridTab() bool { return w.Session.Wanted().View.Tab != "" }

// MapActions implements [state.Settings].
func (w *World) MapActions() []form.Action {
	if !w.onGridTab() || w.Session.Locked("algorithms") {
		return nil
	}
	return []form.Action{form.Button("Put guards on this map", w.putGuards), form.Button("Remove the costs", w.removeCosts)}
}

func (w *World) putGuards() {
	s, next := w.Session, w.Session.Wanted()
	if !s.OnCurrentMap(next) {
		s.Refuse("guards can be put on a grid once it is shown")
		return
	}
	next.View.Tab = ""
	next.Guards = guardsworld.UsualCount(&s.Unedited().Guards.Weighted)
	s.Change(next)
}

func (w *World) removeCosts() { w.Session.Change(w.Session.Wanted().Uncosted()) }
