package grid

import (
	"slices"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// laneTable says how much each move raises f, so that lanes.go never evaluates h.
type laneTable struct {
	count int
	rise  [maxLanes]int64 // ascending from 0, and shifted as labels are
	lane  [64][8]uint8    // by sector and direction
}

// sector sorts the goal's offset into 45 classes. The heuristics that fit lanes are
// linear between the axes and the diagonals, so within a class a move always changes
// h by the same amount.
func sector(dx, dy int) int {
	signX, signY := plane.Sign(dx), plane.Sign(dy)
	lead := min(2, max(-2, dx*signX-dy*signY))
	return 15*signX + 5*signY + lead + 22
}

func newLaneTable(h Heuristic, rules Rules) *laneTable {
	directions := 8
	if rules.FourNeighbours {
		directions = 4
	}
	var rises [64][8]int64
	distinct := []int64{0}
	for dy := -3; dy <= 3; dy++ { // offsets this small meet every sector
		for dx := -3; dx <= 3; dx++ {
			goal := search.Point{X: dx, Y: dy}
			for d := range directions {
				next := search.Point{X: plane.DX[d], Y: plane.DY[d]}
				rise := (moveCost[d] + h.estimate(next, goal) - h.estimate(search.Point{}, goal)) << 4
				rises[sector(dx, dy)][d] = rise
				distinct = append(distinct, rise)
			}
		}
	}
	slices.Sort(distinct)
	distinct = slices.Compact(distinct)

	table := &laneTable{count: len(distinct)}
	copy(table.rise[:], distinct)
	for s := range rises {
		for d, rise := range rises[s] {
			table.lane[s][d] = uint8(slices.Index(distinct, rise))
		}
	}
	return table
}

// usefulMoves gives, by direction of arrival and surroundings, the moves that might
// improve a neighbour. Any cell that the parent reaches in one move already has a
// better offer, which leaves three moves of eight after a straight arrival.
func usefulMoves(moves *[256]uint8) (useful [16][256]uint8) {
	useful[atStart] = *moves
	for arrival := range 8 {
		parentX, parentY := -plane.DX[arrival], -plane.DY[arrival]
		for around := range 256 {
			passable := func(x, y int) bool { return x == 0 && y == 0 || around>>plane.Toward(x, y)&1 == 1 }
			var besideParent uint8 // as far as it shares this cell's 3×3 block
			for d := range 8 {
				if x, y := parentX+plane.DX[d], parentY+plane.DY[d]; max(x*x, y*y) <= 1 && passable(x, y) {
					besideParent |= 1 << d
				}
			}
			left := moves[around] &^ (1 << plane.Opposite(arrival))
			for d := range 8 {
				if moves[besideParent]>>d&1 == 1 && d != arrival {
					left &^= 1 << plane.Toward(parentX+plane.DX[d], parentY+plane.DY[d])
				}
			}
			useful[arrival][around] = left
		}
	}
	return useful
}
