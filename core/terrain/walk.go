package terrain

import (
	"math"
	"math/bits"

	"switchback/core/search"
)

// Procedure chooses between the paper's two accounts of how its algorithms search.
type Procedure uint8

const (
	// BestFirst is the standard A* procedure, which the paper's prose describes.
	BestFirst Procedure = iota
	// Walk is what its Algorithms 1 to 4 print: step to the best neighbour not yet
	// visited, and back up from a dead end. It finds a path if there is one, but keeps
	// none of an algorithm's other guarantees.
	Walk
)

// walkOn opens just one cell: the best neighbour of the latest cell on the way here
// that still has one.
func (s *Solver) walkOn(cell int, model costModel) {
	for t := &s.memory.Forward; ; cell = t.Parent(cell) {
		if next, ok := s.bestNeighbour(cell, model); ok {
			t.Open(next, cell, 0, 0)
			return
		}
		if t.Parent(cell) == cell {
			return
		}
	}
}

// bestNeighbour returns the unvisited neighbour with the lowest edge cost plus h. As in
// the paper, the last of equals wins.
func (s *Solver) bestNeighbour(cell int, model costModel) (best int, ok bool) {
	lowest := int64(math.MaxInt64)
	for moves := s.moves[cell]; moves != 0; moves &= moves - 1 {
		d := bits.TrailingZeros8(moves)
		next := cell + s.layout.Offset[d]
		if s.memory.Forward.Closed(next) {
			continue
		}
		cost := model.edge(s.m.Columns[cell], s.m.Columns[next], d)
		if model.h != nil {
			cost += model.h(cell, next)
		}
		if cost <= lowest {
			lowest, best, ok = cost, next, true
		}
	}
	return best, ok
}

// WalkScript is the pseudocode of any algorithm as a [Walk].
func WalkScript() search.Script {
	ranking := search.Ranking{
		Because: "the only open cell",
		Hint:    "A walk keeps only one cell on the open list. It has a coloured outline.",
	}
	return search.Script{Ranking: ranking, Lines: []search.Line{
		{Text: "open ← the start", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← step to the one open cell", Does: search.Expand},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "back up from n to a cell with unvisited neighbours:"},
		{Indent: 2, Text: "open the one with the lowest cost + h", Does: search.Open},
		{Indent: 2, Text: "forget the others"},
		{Text: "return no path", Does: search.Fail},
	}}
}
