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
	return m.Patrolling(steps, seed)(len(m.Guards))
}

// Patrolling is [Map.Patrolled] in slices. Each call of advance moves so many more guards,
// and returns nil until all have moved.
func (m *Map) Patrolling(steps int, seed uint64) (advance func(count int) *Map) {
	moved, next := m.Clone(), 0
	clear(moved.Seen)
	return func(count int) *Map {
		for ; next < len(m.Guards); next++ {
			if count--; count < 0 {
				return nil
			}
			moved.Guards[next] = m.placeAfter(m.Guards[next], steps, seed)
			moved.watch(moved.Guards[next], 1)
		}
		moved.reweigh(moved.bounds())
		return moved
	}
}

func (m *Map) placeAfter(post search.Point, steps int, seed uint64) search.Point {
	d := int(random.At(seed, uint64(post.Y*m.Width+post.X)) % 4)
	ahead, behind := m.freeSteps(post, d), m.freeSteps(post, plane.Opposite(d))
	offset := 0
	if beat := ahead + behind; beat > 0 {
		offset = ahead - plane.Abs((steps+behind)%(2*beat)-beat)
	}
	return search.Point{X: post.X + offset*plane.DX[d], Y: post.Y + offset*plane.DY[d]}
}

func (m *Map) freeSteps(from search.Point, d int) (steps int) {
	for steps < m.Range() && m.Passable(search.Point{X: from.X + (steps+1)*plane.DX[d], Y: from.Y + (steps+1)*plane.DY[d]}) {
		steps++
	}
	return steps
}
