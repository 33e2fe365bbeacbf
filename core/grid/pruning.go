package grid

import "switchback/core/internal/plane"

// pruning is the rule of jump point search for where a path may go on, by its direction of arrival.
type pruning struct {
	natural  [8]uint8
	forced   [8][256]uint8 // and by the cell's surroundings
	branches [8][2]int
}

func (s *Solver) prunings() *pruning {
	if s.pruning == nil {
		s.pruning = new(pruning)
		for d := range 8 {
			s.pruning.natural[d], s.pruning.branches[d] = s.rules.naturalSuccessors(d), branches(d)
			for around := range 256 {
				s.pruning.forced[d][around] = s.rules.forcedSuccessors(d, uint8(around))
			}
		}
	}
	return s.pruning
}

// successors returns the directions worth taking, where they are legal.
func (r *pruning) successors(arrival int, around uint8) uint8 {
	return r.natural[arrival&7] | r.forced[arrival&7][around]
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
