package scenario

import (
	"cmp"
	"image"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/search"
)

// paintWeights works out the guards' sight once for all the strokes. Once for each would take
// their number times the map's area.
func paintWeights(m, unedited *guards.Map, strokes []Stroke) {
	if len(strokes) == 0 {
		return
	}
	var area image.Rectangle
	for _, s := range strokes {
		for _, p := range s.Points {
			if s.Tool != Guard && s.Tool != Unguard {
				area = area.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1).Inset(-s.Radius))
			}
		}
	}
	guardsAfter := newRoster(m.Guards)
	uneditedPosts := map[search.Point]bool{}
	if unedited != nil {
		for _, post := range unedited.Guards {
			uneditedPosts[post] = true
		}
	}
	m.Edit(area, func() {
		for _, s := range strokes {
			if s.Tool == Restore {
				s.restoreGround(m, unedited)
				s.restoreGuards(guardsAfter, uneditedPosts)
			} else {
				s.paintGround(m, guardsAfter)
			}
		}
	})
	guardsAfter.apply(m)
}

func (s Stroke) paintGround(m *guards.Map, r *roster) {
	if s.Tool == Guard || s.Tool == Unguard {
		for _, p := range s.Points {
			if s.Tool == Unguard {
				delete(r.standing, p)
			} else if p.X < m.Width && p.Y < m.Height && m.Ground[p.Y*m.Width+p.X] != 0 {
				r.add(p)
			}
		}
		return
	}
	plain := plainWeight(m)
	s.cover(func(x, y int) {
		switch cell := y*m.Width + x; {
		case x < 0 || y < 0 || x >= m.Width || y >= m.Height:
		case s.Tool == Erase:
			m.Tiles[cell], m.Ground[cell] = grid.Ground, plain
		case s.Tool == Wall:
			if m.Ground[cell] != 0 {
				delete(r.standing, search.Point{X: x, Y: y})
			}
			m.Tiles[cell], m.Ground[cell] = grid.Wall, 0
		case m.Ground[cell] != 0:
			m.Tiles[cell], m.Ground[cell] = grid.Ground, s.Amount
		}
	})
}

// plainWeight is the weight of a cell that has been cleared.
func plainWeight(m *guards.Map) float64 {
	plain, _ := m.Table.Find(grid.Ground)
	return cmp.Or(plain.Weight, 1)
}

// restoreGround gives each cell its unedited letter and weight, or clears it if that is a wall.
func (s Stroke) restoreGround(m, unedited *guards.Map) {
	plain := plainWeight(m)
	s.cover(func(x, y int) {
		switch cell := y*m.Width + x; {
		case x < 0 || y < 0 || x >= m.Width || y >= m.Height:
		case unedited.Ground[cell] == 0:
			m.Tiles[cell], m.Ground[cell] = grid.Ground, plain
		default:
			m.Tiles[cell], m.Ground[cell] = unedited.Tiles[cell], unedited.Ground[cell]
		}
	})
}

// restoreGuards leaves a guard on just those cells that have one in the unedited map.
func (s Stroke) restoreGuards(r *roster, uneditedPosts map[search.Point]bool) {
	s.cover(func(x, y int) {
		p := search.Point{X: x, Y: y}
		if uneditedPosts[p] {
			r.add(p)
		} else {
			delete(r.standing, p)
		}
	})
}

// roster follows the guards through some strokes.
type roster struct {
	// posts has every guard there has been, starting with the map's own.
	posts []search.Point
	own   int
	// standing gives the position in posts of each that is still there.
	standing map[search.Point]int
}

func newRoster(own []search.Point) *roster {
	r := &roster{own: len(own), standing: map[search.Point]int{}}
	for _, p := range own {
		r.add(p)
	}
	return r
}

func (r *roster) add(p search.Point) {
	if _, taken := r.standing[p]; !taken && len(r.standing) < guards.MaxGuards {
		r.standing[p], r.posts = len(r.posts), append(r.posts, p)
	}
}

func (r *roster) apply(m *guards.Map) {
	for i, p := range r.posts {
		position, stands := r.standing[p]
		switch stands = stands && position == i; {
		case i < r.own && !stands:
			m.Remove(p)
		case i >= r.own && stands:
			m.Add(p)
		}
	}
}
