package grid

import (
	"math/bits"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// JPS is jump point search (Harabor and Grastien, 2011, 2012 and 2014): A* that follows
// only one of each family of equal paths, and opens only the cells where that path
// may turn. The path is optimal under every set of rules, and is returned cell by cell.
func (s *Solver) JPS(q search.Query) (search.Search, error) {
	if s.jumps == nil {
		s.jumps = newJumpIndex(s)
	}
	t, index := &s.forward, s.jumps
	saving := int64(2*straightCost - diagonalCost) // of a diagonal over two straight moves
	if s.rules.FourNeighbours {
		saving = 0
	}
	jps, err := s.bestFirst(q, ranking{straightCost, Natural.under(s.rules).estimate(q.From, q.To), 1}, func(cell int) {
		p, around, gHere := s.layout.Point(cell), s.around[cell], t.G(cell)
		directions := s.moves[around]
		if parent := t.Parent(cell); parent != cell {
			from := s.layout.Point(parent)
			arrival := plane.Toward(p.X-from.X, p.Y-from.Y) & 7
			directions = directions&index.natural[arrival] | index.forced[arrival][around]
		}
		for ; directions != 0; directions &= directions - 1 {
			d, steps := bits.TrailingZeros8(directions)&7, 0
			if index.natural[d] == 1<<d {
				steps = scan(index.words, index.axes[d&3].bit(p))
			} else {
				steps = index.sweep(cell, p, d)
			}
			// A failed jump lands on cell itself, which it cannot improve.
			next, g := cell+steps*s.layout.Offset[d], gHere+int64(steps)*moveCost[d]
			if g < t.G(next) {
				dx, dy := int64(plane.Abs(q.To.X-p.X-steps*plane.DX[d])), int64(plane.Abs(q.To.Y-p.Y-steps*plane.DY[d]))
				t.Open(next, cell, g, g+(dx+dy)*straightCost-min(dx, dy)*saving)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	index.setGoal(q.To)
	return unpacked{jps}, nil
}

// sweeps reports whether a jump in direction d looks to both sides at every step.
// The preferred path makes such moves first: diagonals, or with four neighbours verticals.
func (r Rules) sweeps(d int) bool {
	return plane.Diagonal(d) || r.FourNeighbours && plane.DX[d] == 0
}

// branches returns the two directions that a sweep in direction d looks along.
func branches(d int) [2]int {
	if plane.Diagonal(d) {
		return plane.Sides(d)
	}
	return [2]int{plane.East, plane.West}
}

// naturalSuccessors are the directions that continue an arrival on open ground.
func (r Rules) naturalSuccessors(arrival int) uint8 {
	if !r.sweeps(arrival) {
		return 1 << arrival
	}
	return 1<<arrival | 1<<branches(arrival)[0] | 1<<branches(arrival)[1]
}

// forcedSuccessors are the turns that a wall makes necessary: the parent would reach
// those neighbours at least as cheaply by another way, were that way not blocked.
func (r Rules) forcedSuccessors(arrival int, around uint8) (forced uint8) {
	dx, dy := plane.DX[arrival], plane.DY[arrival]
	bit := func(x, y int) uint8 { return 1 << plane.Toward(x, y) }
	force := func(ifBlocked, turns uint8) {
		if around&ifBlocked == 0 {
			forced |= turns
		}
	}
	cutting := !r.FourNeighbours && r.Corners != AvoidCorners
	for _, hand := range [2]int{-1, 1} {
		sideX, sideY := -hand*dy, hand*dx
		switch {
		case cutting && plane.Diagonal(arrival):
			force(bit(sideX-dx, sideY-dy), bit(sideX, sideY))
		case cutting:
			force(bit(sideX, sideY), bit(sideX+dx, sideY+dy))
		case !r.sweeps(arrival):
			force(bit(sideX-dx, sideY-dy), bit(sideX, sideY)|bit(sideX+dx, sideY+dy))
		}
	}
	return forced & r.moves(around)
}

// unpacked fills in the cells between the jump points of a search's path, diagonals first.
type unpacked struct{ search.Search }

func (u unpacked) Result() search.Result {
	result := u.Search.Result()
	if !result.Found {
		return result
	}
	points, length := result.Path, 1
	for i, p := range points[1:] {
		length += max(plane.Abs(p.X-points[i].X), plane.Abs(p.Y-points[i].Y))
	}
	p := points[0]
	result.Path = append(make([]search.Point, 0, length), p)
	for _, target := range points[1:] {
		for p != target {
			p.X, p.Y = p.X+plane.Sign(target.X-p.X), p.Y+plane.Sign(target.Y-p.Y)
			result.Path = append(result.Path, p)
		}
	}
	return result
}
