package race

import (
	"switchback/core/internal/plane"
	"switchback/core/search"
)

// lattice is a grid over the track, cut at the start line so that the only way from one side
// of the line to the other is a lap. Only cells with room enough become nodes, which keeps
// the searches' memory in proportion to the road and not to the picture.
type lattice struct {
	plane.Layout
	side   int     // of a cell, in pixels
	nodeAt []int32 // for each cell, its node or none
	cellOf []int32
	// moves has bit d set if a node's neighbour in direction d can be reached.
	moves []uint8
	// start and goal are next to the middle of the line: one ahead, one behind.
	start, goal int
}

const none = -1

func newLattice(f *field, g gate, side int, clearance int64) *lattice {
	l := &lattice{Layout: plane.NewLayout((f.width+side-1)/side, (f.height+side-1)/side), side: side, start: none, goal: none}
	l.nodeAt = make([]int32, l.Cells())
	around := l.Surroundings(func(y int, row []uint8) {
		for x := range row {
			cell := y*l.Width + x
			row[x], l.nodeAt[cell] = 0, none
			if f.clearance(l.centre(search.Point{X: x, Y: y})) >= clearance {
				row[x], l.nodeAt[cell], l.cellOf = 1, int32(len(l.cellOf)), append(l.cellOf, int32(cell))
			}
		}
	})
	l.moves = make([]uint8, len(l.cellOf))
	for node, cell := range l.cellOf {
		l.moves[node] = plane.WithoutCornerCuts(around[cell])
	}
	l.cutAt(g)
	return l
}

func (l *lattice) cutAt(g gate) {
	side := int64(l.side) * px
	nearGate := g.from.distance(g.to) + 2*side
	for node := range l.cellOf {
		p := l.place(node)
		if !p.within(nearGate, g.centre) {
			continue
		}
		for d := range 8 {
			if g.passage(p, p.plus(vec{int64(plane.DX[d]) * side, int64(plane.DY[d]) * side})) != 0 {
				l.moves[node] &^= 1 << d
			}
		}
		end := &l.goal
		if g.leftOf(p) {
			end = &l.start
		}
		if p.within(side*3/2+2*px, g.centre) && (*end == none || p.distance(g.centre) < l.place(*end).distance(g.centre)) {
			*end = node
		}
	}
}

func (l *lattice) centre(cell search.Point) vec {
	return centreOf(search.Point{X: cell.X*l.side + l.side/2, Y: cell.Y*l.side + l.side/2})
}

func (l *lattice) place(node int) vec { return l.centre(l.Point(int(l.cellOf[node]))) }

func (l *lattice) can(node, d int) bool { return l.moves[node]>>d&1 != 0 }

func (l *lattice) next(node, d int) int { return int(l.nodeAt[int(l.cellOf[node])+l.Offset[d]]) }

// nodeNear returns the node of the cell that holds p, which must be on the road, or none.
func (l *lattice) nodeNear(p vec) int {
	q := p.pixel()
	return int(l.nodeAt[q.Y/l.side*l.Width+q.X/l.side])
}

// flood gives each node's distance in pixels from the sources by straight moves, or none,
// and the node that is farthest.
func (l *lattice) flood(sources ...int) (distances []int32, farthest int) {
	distances = make([]int32, len(l.cellOf))
	for node := range distances {
		distances[node] = none
	}
	queue := append(make([]int, 0, len(distances)), sources...)
	for _, node := range queue {
		distances[node] = 0
	}
	for i := 0; i < len(queue); i++ {
		farthest = queue[i]
		for d := range 4 {
			if !l.can(farthest, d) {
				continue
			}
			if next := l.next(farthest, d); distances[next] == none {
				distances[next], queue = distances[farthest]+int32(l.side), append(queue, next)
			}
		}
	}
	return distances, farthest
}
