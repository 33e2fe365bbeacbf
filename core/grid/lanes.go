package grid

import (
	"math"
	"math/bits"
	"slices"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// This file is A* for its usual options, without a heap. It expands the same cells
// in the same order as [textbook.AStar].
//
// With a heuristic such as octile, a move raises f by one of at most six amounts.
// The f being expanded never falls, so the cells opened with one amount arrive
// already sorted: each amount gets a plain queue, its lane. Lane 0, where f does not
// rise, is a stack of the cells that tie for best, newest on top.

const (
	maxLanes            = 8
	initialLaneCapacity = 2048
	// A label is f<<4 | the direction of arrival, above a base that falls by labelSpan
	// with every query. Older labels then look infinitely bad, and need no clearing.
	labelSpan = 1 << 49
	atStart   = 8 // the start's direction of arrival
)

func fitsLanes(o AStarOptions, rules Rules) bool {
	return o.Formula == "" && o.thousandths() == 1000 && o.Tie == Newest && o.Heuristic != Euclidean && o.Heuristic.Consistent(rules)
}

type laneSearch struct {
	solver *Solver
	useful [16][256]uint8 // see usefulMoves
	tables [Patchy]*laneTable
	labels []int64
	base   int64

	// Lane i is the ring entries[i*capacity:][:capacity]. An entry holds the low half
	// of its label above its cell, which is enough to order labels this close together.
	entries    []uint64
	capacity   int
	head, tail [maxLanes]int

	h      Heuristic
	table  *laneTable
	query  search.Query
	best   int64 // the label of the cells in lane 0, without a direction
	done   bool
	result search.Result
}

func (s *Solver) laneAStar(q search.Query, h Heuristic) (search.Search, error) {
	if err := q.Check(s.m); err != nil {
		return nil, err
	}
	if s.lanes == nil {
		s.lanes = &laneSearch{solver: s, useful: usefulMoves(&s.moves), labels: make([]int64, s.layout.Cells())}
		s.lanes.grow()
	}
	l := s.lanes
	if l.base < labelSpan {
		for cell := range l.labels {
			l.labels[cell] = math.MaxInt64
		}
		l.base = math.MaxInt64 &^ (labelSpan - 1)
	}
	if l.tables[h] == nil {
		l.tables[h] = newLaneTable(h, s.rules)
	}
	l.base -= labelSpan
	l.h, l.table, l.query, l.best = h, l.tables[h], q, l.base
	l.done, l.result = false, search.Result{Generated: 1}

	start := s.layout.Cell(q.From)
	l.labels[start], l.entries[0] = l.base|atStart, uint64(start)
	l.head, l.tail = [maxLanes]int{}, [maxLanes]int{1}
	if q.Trace != nil {
		l.arrive(search.Open, start, start, l.base)
	}
	return l, nil
}

// Step implements [search.Search].
func (l *laneSearch) Step(budget int) bool {
	for budget > 0 && !l.done {
		// Room is made here, for a batch, so that the loop need not look for it.
		waiting := 0
		for lane := range maxLanes {
			waiting += l.tail[lane] - l.head[lane]
		}
		if waiting > l.capacity/2 {
			l.grow()
		}
		batch := min(budget, l.capacity/16)
		l.expand(batch)
		budget -= batch
	}
	return l.done
}

// expand is the hot loop. Go's WebAssembly pays dearly for calls and taken branches,
// so it works on locals and opens a neighbour by arithmetic: the entry is always
// written, and the lane's tail moves past it only if the label improved.
func (l *laneSearch) expand(budget int) {
	layout, around, labels, entries := &l.solver.layout, l.solver.around, l.labels, l.entries
	table, trace, capacity := l.table, l.query.Trace, l.capacity
	goal := layout.Cell(l.query.To)
	expanded, generated := 0, 0
	for expanded < budget {
		if l.tail[0] == 0 && !l.advance() {
			l.done = true
			break
		}
		l.tail[0]--
		cell := int(uint32(entries[l.tail[0]]))
		label, best := labels[cell], l.best
		if label < best {
			continue // improved, and so expanded, since this entry was made
		}
		expanded++
		if cell == goal {
			l.done, l.result.Found = true, true
			if trace != nil {
				trace.Expand(cell, cell, false)
			}
			break
		}
		moves := l.useful[label&15][around[cell]]
		if trace != nil {
			l.record(cell, moves)
		}
		p := layout.Point(cell)
		lanes := &table.lane[sector(l.query.To.X-p.X, l.query.To.Y-p.Y)&63]
		for ; moves != 0; moves &= moves - 1 {
			d := bits.TrailingZeros8(moves) & 7
			lane, next := int(lanes[d]&7), cell+layout.Offset[d]
			offer, old := best+table.rise[lane], labels[next]
			improved := (offer + 15 - old) >> 63 // all ones or all zeros
			labels[next] = old ^ (old^(offer|int64(d)))&improved
			entries[lane*capacity+l.tail[lane]&(capacity-1)] = uint64(offer)<<32 | uint64(next)
			l.tail[lane] -= int(improved)
			generated -= int(improved)
		}
	}
	l.result.Expanded += expanded
	l.result.Generated += generated
}

// record traces the expansion of cell, before it is made.
func (l *laneSearch) record(cell int, moves uint8) {
	l.query.Trace.Expand(cell, cell, false)
	p := l.solver.layout.Point(cell)
	lanes := &l.table.lane[sector(l.query.To.X-p.X, l.query.To.Y-p.Y)&63]
	for ; moves != 0; moves &= moves - 1 {
		d := bits.TrailingZeros8(moves) & 7
		next := cell + l.solver.layout.Offset[d]
		offer := l.best + l.table.rise[lanes[d]&7]
		switch {
		case l.labels[next] >= l.base+labelSpan:
			l.arrive(search.Open, next, cell, offer)
		case offer+15 < l.labels[next]:
			l.arrive(search.Improve, next, cell, offer)
		}
	}
}

// arrive traces an offer that a cell takes. Offers count f from the start's.
func (l *laneSearch) arrive(act search.Act, cell, parent int, offer int64) {
	q := &l.query
	arrival := search.Arrival{Act: act, Node: cell, Key: cell, ParentKey: parent}
	if q.Trace.Recording() {
		f := (offer-l.base)>>4 + l.h.estimate(q.From, q.To)
		g := f - l.h.estimate(l.solver.layout.Point(cell), q.To)
		arrival.G, arrival.F = float64(g)/straightCost, float64(f)/straightCost
	}
	q.Trace.Arrive(arrival)
}

// advance raises best to the lowest waiting label and moves the cells that have it
// to lane 0. It reports false if no cell waits.
func (l *laneSearch) advance() bool {
	entries, capacity, count := l.entries, l.capacity, l.table.count
	rise := uint32(math.MaxUint32)
	for lane := 1; lane < count; lane++ {
		if head := l.head[lane&7]; head != l.tail[lane&7] {
			rise = min(rise, uint32(entries[lane*capacity+head&(capacity-1)]>>32)-uint32(l.best))
		}
	}
	if rise == math.MaxUint32 {
		return false
	}
	l.best += int64(rise)
	// A higher lane's cells with this label were opened earlier, so they go underneath.
	top := 0
	for lane := count - 1; lane > 0; lane-- {
		head, tail := l.head[lane&7], l.tail[lane&7]
		for ; head != tail && uint32(entries[lane*capacity+head&(capacity-1)]>>32) == uint32(l.best); head++ {
			entries[top] = entries[lane*capacity+head&(capacity-1)]
			top++
		}
		l.head[lane&7] = head
	}
	l.tail[0] = top
	return true
}

func (l *laneSearch) grow() {
	capacity := max(initialLaneCapacity, 2*l.capacity)
	entries := make([]uint64, maxLanes*capacity)
	for lane := range maxLanes {
		for i := l.head[lane]; i < l.tail[lane]; i++ {
			entries[lane*capacity+i&(capacity-1)] = l.entries[lane*l.capacity+i&(l.capacity-1)]
		}
	}
	l.entries, l.capacity = entries, capacity
}

// countOpen counts the entries that no better one has replaced.
func (l *laneSearch) countOpen() (open int) {
	for lane := range maxLanes {
		for i := l.head[lane]; i < l.tail[lane]; i++ {
			entry := l.entries[lane*l.capacity+i&(l.capacity-1)]
			difference := uint32(entry>>32) ^ uint32(l.labels[uint32(entry)])&^15
			open += int((uint64(difference) - 1) >> 63) // 1 if there is none, without a branch
		}
	}
	return open
}

// Result implements [search.Search].
func (l *laneSearch) Result() search.Result {
	result := l.result
	if l.done {
		result.Held = result.Expanded + l.countOpen()
	}
	if !result.Found {
		return result
	}
	layout, length := &l.solver.layout, 1
	for cell := layout.Cell(l.query.To); l.labels[cell]&15 != atStart; cell -= layout.Offset[l.labels[cell]&7] {
		length++
	}
	result.Path = slices.Grow(l.query.Room[:0], length)[:length]
	p := l.query.To
	for i := range slices.Backward(result.Path) {
		result.Path[i] = p
		d := l.labels[layout.Cell(p)] & 7
		p.X, p.Y = p.X-plane.DX[d], p.Y-plane.DY[d]
	}
	return result
}
