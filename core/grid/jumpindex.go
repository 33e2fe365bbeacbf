package grid

import (
	"math/bits"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// jumpIndex lets a straight jump cross 64 cells at a time. It keeps a bitmap of the
// map for each straight direction, laid out so that the direction runs towards
// higher bits. Each bit depends only on its cell's 3×3 block.
type jumpIndex struct {
	solver  *Solver
	natural [8]uint8      // successors by direction of arrival
	forced  [8][256]uint8 // by direction of arrival and surroundings

	words []jumpWord
	axes  [4]axis

	goal  int
	saved [4]jumpWord // the goal's words as they were before it was marked
}

type jumpWord struct {
	stop  uint64 // a jump ends on this cell
	point uint64 // and it is a jump point, not a dead end
}

// axis places the cell x,y at bit origin + x*perX + y*perY.
type axis struct{ origin, perX, perY int }

func (a *axis) bit(p search.Point) int { return a.origin + p.X*a.perX + p.Y*a.perY }

func newJumpIndex(s *Solver) *jumpIndex {
	width, height := s.layout.Width, s.layout.Height
	size := (width*height + 64) &^ 63
	index := &jumpIndex{solver: s, goal: -1, words: make([]jumpWord, 4*size/64), axes: [4]axis{
		plane.East:  {0, 1, width},
		plane.South: {size, height, 1},
		plane.West:  {3*size - 2, -1, -width},
		plane.North: {4*size - 2, -height, -1},
	}}
	for d := range 8 {
		index.natural[d] = s.rules.naturalSuccessors(d)
		for around := range 256 {
			index.forced[d][around] = s.rules.forcedSuccessors(d, uint8(around))
		}
	}
	for cell, around := range s.around {
		if around == 0 || around == 255 {
			continue // no jump reaches the one, or stops at the other
		}
		for d := range index.axes {
			bit := index.axes[d].bit(s.layout.Point(cell))
			if index.forced[d][around] != 0 {
				index.markPoint(bit)
			} else if around>>d&1 == 0 {
				index.words[bit>>6].stop |= 1 << (bit & 63)
			}
		}
	}
	return index
}

func (j *jumpIndex) markPoint(bit int) {
	j.words[bit>>6].stop |= 1 << (bit & 63)
	j.words[bit>>6].point |= 1 << (bit & 63)
}

// setGoal makes the goal a jump point in place of the last one, so that no scan has
// to look out for it.
func (j *jumpIndex) setGoal(goal search.Point) {
	layout := &j.solver.layout
	for d := range j.axes {
		if j.goal >= 0 {
			j.words[j.axes[d].bit(layout.Point(j.goal))>>6] = j.saved[d]
		}
		bit := j.axes[d].bit(goal)
		j.saved[d] = j.words[bit>>6]
		j.markPoint(bit)
	}
	j.goal = layout.Cell(goal)
}

// scan returns the distance from a bit to the next jump point, or 0 if a dead end
// comes first. The first move must be legal: then some cell ahead has a stop bit.
func scan(words []jumpWord, from int) int {
	bit := from + 1
	for words[bit>>6].stop>>(bit&63) == 0 {
		bit = bit | 63 + 1
	}
	bit += bits.TrailingZeros64(words[bit>>6].stop >> (bit & 63))
	return (bit - from) * int(words[bit>>6].point>>(bit&63)&1)
}

// jump returns the number of steps from p in the legal direction d to the next jump
// point, or 0 if there is none.
func (j *jumpIndex) jump(p search.Point, d int) int {
	s, words := j.solver, j.words
	if !s.rules.sweeps(d) {
		return scan(words, j.axes[d&3].bit(p))
	}
	a, b := branches(d)
	cell, bitA, bitB := s.layout.Cell(p), j.axes[a].bit(p), j.axes[b].bit(p)
	stepA := plane.DX[d]*j.axes[a].perX + plane.DY[d]*j.axes[a].perY
	stepB := plane.DX[d]*j.axes[b].perX + plane.DY[d]*j.axes[b].perY
	for steps := 1; ; steps++ {
		cell, bitA, bitB = cell+s.layout.Offset[d], bitA+stepA, bitB+stepB
		around := s.around[cell]
		if cell == j.goal || j.forced[d][around] != 0 ||
			around>>a&1 == 1 && scan(words, bitA) > 0 || around>>b&1 == 1 && scan(words, bitB) > 0 {
			return steps
		}
		if s.moves[around]>>d&1 == 0 {
			return 0
		}
	}
}
