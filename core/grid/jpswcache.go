package grid

import (
	"math"
	"slices"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// jpswCaches is what JPSW learns of a map as it searches. None of it depends on the query.
type jpswCaches struct {
	// uniform cells have the same weight as all eight of their neighbours.
	uniform []bool
	// known holds the complement of each cell's successors by direction of arrival. The
	// way back is never a successor, so 0 can mean "not worked out yet".
	known   [][8]uint8
	byBlock map[block]uint8
	// runs holds, by straight direction, the steps from a uniform cell to the first that is
	// not, below the version of its row or column at the time.
	runs     [4][]uint32
	versions [2][]uint32 // of rows, and of columns
	repairs  int
}

const (
	runBits = 12 // enough for MaxSide
	// maxBlocks bounds the successor cache on maps where no two blocks are alike.
	maxBlocks = 1 << 16
)

func (j *jpsw) resetCaches() {
	cells := j.layout.Cells()
	j.jpswCaches = jpswCaches{uniform: make([]bool, cells), known: make([][8]uint8, cells), byBlock: map[block]uint8{}}
	for d := range j.runs {
		j.runs[d] = make([]uint32, cells)
	}
	// Versions start at 1, so that a blank entry is never valid.
	j.versions = [2][]uint32{slices.Repeat([]uint32{1}, j.layout.Height), slices.Repeat([]uint32{1}, j.layout.Width)}
	for cell := range j.uniform {
		j.uniform[cell] = j.isUniform(cell)
	}
}

func (j *jpsw) isUniform(cell int) bool {
	if j.around[cell] != 0xff {
		return false
	}
	for _, offset := range &j.layout.Offset {
		if j.weights[cell+offset] != j.weights[cell] {
			return false
		}
	}
	return true
}

// repair forgets what was learnt within a cell of each weight that has changed.
func (j *jpsw) repair(before []int64) {
	for cell, weight := range j.weights {
		if weight == before[cell] {
			continue
		}
		if j.repairs++; j.repairs >= 1<<(32-runBits)-1 { // before any version can overflow
			j.resetCaches()
			return
		}
		p := j.layout.Point(cell)
		left, right := max(p.X-1, 0), min(p.X+1, j.layout.Width-1)
		for x := left; x <= right; x++ {
			j.versions[1][x]++
		}
		for y := max(p.Y-1, 0); y <= min(p.Y+1, j.layout.Height-1); y++ {
			j.versions[0][y]++
			for near := y*j.layout.Width + left; near <= y*j.layout.Width+right; near++ {
				j.uniform[near], j.known[near] = j.isUniform(near), [8]uint8{}
			}
		}
	}
}

// run returns the steps from a uniform cell, on the row or column of p, to the first cell
// in direction d that is not uniform.
func (j *jpsw) run(cell int, p search.Point, d int) int {
	version := j.versions[d&1][p.Y+(p.X-p.Y)*(d&1)]
	if entry := j.runs[d&3][cell]; entry>>runBits == version {
		return int(entry & (1<<runBits - 1))
	}
	return j.scanRun(cell, d, version)
}

// scanRun fills the entry of every cell that it passes, and ends early on one that is valid.
func (j *jpsw) scanRun(cell, d int, version uint32) int {
	runs, offset, end, steps := j.runs[d], j.layout.Offset[d], cell, uint32(0)
	for j.uniform[end] && runs[end]>>runBits != version {
		end += offset
	}
	if j.uniform[end] {
		steps = runs[end] & (1<<runBits - 1)
	}
	for end != cell {
		end, steps = end-offset, steps+1
		runs[end] = version<<runBits | steps
	}
	return int(steps)
}

// successors returns the directions worth taking from a cell entered in direction d.
func (j *jpsw) successors(cell, d int) uint8 {
	if j.known[cell][d&7] == 0 {
		j.learnSuccessors(cell, d)
	}
	return ^j.known[cell][d&7]
}

// block is the weights of a cell's neighbours by direction, then its own, turned so that
// it was entered heading east or south-east.
type block struct {
	weights [9]int64
	arrival int64
}

const centre = 8

func (j *jpsw) learnSuccessors(cell, d int) {
	turned := func(direction int) int { return direction&4 | (direction+d)&3 }
	b := block{arrival: int64(d & 4)}
	b.weights[centre] = j.weights[cell]
	for direction := range 8 {
		if actual := turned(direction); j.around[cell]>>actual&1 == 1 {
			b.weights[direction] = j.weights[cell+j.layout.Offset[actual]]
		}
	}
	successors, ok := j.byBlock[b]
	if !ok {
		if len(j.byBlock) == maxBlocks {
			clear(j.byBlock)
		}
		successors = b.successors()
		j.byBlock[b] = successors
	}
	var actual uint8
	for direction := range 8 {
		actual |= successors >> direction & 1 << turned(direction)
	}
	j.known[cell][d] = ^actual
}

// blockMove is a move within a block, with the four cells that it pays for.
type blockMove struct {
	from, to int
	sides    [2]int
	rate     int64
}

var blockMoves = func() (moves []blockMove) {
	place := func(x, y int) int {
		if x == 0 && y == 0 {
			return centre
		}
		return plane.Toward(x, y)
	}
	for i := range 9 * 8 {
		x, y, d := i/8%3-1, i/24-1, i%8
		if toX, toY := x+plane.DX[d], y+plane.DY[d]; max(toX*toX, toY*toY) <= 1 {
			moves = append(moves, blockMove{place(x, y), place(toX, toY), [2]int{place(toX, y), place(x, toY)}, moveCost[d]})
		}
	}
	return moves
}()

// successors keeps each neighbour to which the centre lies on a best path from the parent
// within the block. Of equal paths, one that ends in a straight move is preferred.
func (b *block) successors() (directions uint8) {
	const never = math.MaxInt64 / 2
	var costs [40]int64
	for i, move := range blockMoves {
		w := &b.weights
		if costs[i] = never; min(w[move.from], w[move.to], w[move.sides[0]], w[move.sides[1]]) > 0 {
			costs[i] = (w[move.from] + w[move.to] + w[move.sides[0]] + w[move.sides[1]]) * move.rate
		}
	}
	distance := [9]int64{never, never, never, never, never, never, never, never, never}
	distance[plane.Opposite(int(b.arrival))] = 0
	for improved := true; improved; { // with nine cells, no queue pays for itself
		improved = false
		for i, move := range blockMoves {
			if through := distance[move.from] + costs[i]; through < distance[move.to] {
				distance[move.to], improved = through, true
			}
		}
	}
	var endsStraight uint16
	for i, move := range blockMoves {
		if costs[i] == never || distance[move.from]+costs[i] != distance[move.to] {
			continue
		}
		if move.from == centre {
			directions |= 1 << move.to
		}
		if move.rate == straightCost {
			endsStraight |= 1 << move.to
		}
	}
	return directions &^ uint8(endsStraight&0xf0)
}
