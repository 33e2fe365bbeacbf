package guards

import (
	"switchback/core/internal/plane"
	"switchback/core/internal/random"
	"switchback/core/search"
)

// Patrolled returns the map once every guard has taken so many steps. A guard paces to and
// fro along the row or the column of its post, as far as its range or a wall. Which way it
// sets out depends on the seed and the post alone, so moving one guard affects no other.
func (m *Map) Patrolled(steps int, seed uint64) *Map {
	moved := m.Clone()
	clear(moved.Seen)
	for i, post := range m.Guards {
		d := int(random.At(seed, uint64(post.Y*m.Width+post.X)) % 4)
		ahead, behind := m.freeSteps(post, d), m.freeSteps(post, plane.Opposite(d))
		offset := 0
		if beat := ahead + behind; beat > 0 {
			offset = ahead - plane.Abs((steps+behind)%(2*beat)-beat)
		}
		moved.Guards[i] = search.Point{X: post.X + offset*plane.DX[d], Y: post.Y + offset*plane.DY[d]}
		moved.watch(moved.Guards[i], 1)
	}
	moved.reweigh(moved.bounds())
	return moved
}

func (m *Map) freeSteps(from search.Point, d int) (steps int) {
	for steps < m.Range() && m.Passable(search.Point{X: from.X + (steps+1)*plane.DX[d], Y: from.Y + (steps+1)*plane.DY[d]}) {
		steps++
	}
	return steps
}
