package grid

import (
	"switchback/core/internal/plane"
	"switchback/core/search"
)

// jumps holds, for each direction from a cell, the steps to the next jump point. If there is
// none, it holds minus the steps that can be taken.
type jumps [8]int16

const jumpsBytes = 16

type jumpTable struct {
	solver *Solver
	cells  []jumps
	sweeps uint8 // the directions that do
	found  []way // room for the successors of any cell
}

// PrepareJPSPlus makes the table of jumps, unless it is at hand, and returns its size in bytes.
// Its only error is the checkpoint's.
func (s *Solver) PrepareJPSPlus(checkpoint search.Checkpoint) (bytes int, err error) {
	if s.jumpTable == nil {
		table := &jumpTable{solver: s, cells: make([]jumps, s.layout.Cells()), found: make([]way, 4*(s.layout.Width+s.layout.Height)+16)}
		// A sweep stops where a jump along one of its branches would, so those come first.
		order := [...]int{plane.East, plane.West, plane.South, plane.North, plane.SouthEast, plane.SouthWest, plane.NorthWest, plane.NorthEast}
		for done, d := range order {
			if err := checkpoint.Reach(done, len(order)); err != nil {
				return 0, err
			}
			if s.fillJumps(table.cells, d); s.rules.sweeps(d) {
				table.sweeps |= 1 << d
			}
		}
		s.jumpTable = table
	}
	return len(s.jumpTable.cells) * jumpsBytes, nil
}

// fillJumps goes against direction d, so that each jump is one step longer than the next cell's.
func (s *Solver) fillJumps(table []jumps, d int) {
	offset, forced, sweeps, sides := s.layout.Offset[d], &s.prunings().forced[d], s.rules.sweeps(d), branches(d)
	cell, stride := 0, 1
	if offset > 0 {
		cell, stride = len(table)-1, -1
	}
	for ; uint(cell) < uint(len(table)); cell += stride {
		if s.moves[s.around[cell]]>>d&1 == 0 {
			continue
		}
		switch next := &table[cell+offset]; {
		case forced[s.around[cell+offset]] != 0, sweeps && (next[sides[0]] > 0 || next[sides[1]] > 0):
			table[cell][d] = 1
		case next[d] > 0:
			table[cell][d] = next[d] + 1
		default:
			table[cell][d] = next[d] - 1
		}
	}
}
