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
func paintWeights(m *guards.Map, strokes []Stroke) {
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
	m.Edit(area, func() {
		for _, s := range strokes {
			s.paintGround(m, guardsAfter)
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
	plain, _ := m.Table.Find(grid.Ground)
	s.cover(func(x, y int) {
		switch cell := y*m.Width + x; {
		case x < 0 || y < 0 || x >= m.Width || y >= m.Height:
		case s.Tool == Erase:
			m.Tiles[cell], m.Ground[cell] = grid.Ground, cmp.Or(plain.Weight, 1)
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
