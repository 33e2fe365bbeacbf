// Package tree is the bookkeeping of a best-first search: g values, parents, the
// open list, the closed set, the counts and the trace. An algorithm supplies only
// successors and priorities.
package tree

import (
	"math"
	"slices"

	"switchback/core/internal/plane"
	"switchback/core/search"
)

// Unreached is the g of a cell that the search has not met.
const Unreached = math.MaxInt64

// MaxCost is the highest g that is opened. It leaves room to add a move and an estimate.
const MaxCost = 1 << 60

type node struct {
	g      int64
	parent int32
	// stamp is the even serial number of the node's latest opening, plus 1 once
	// closed. Serials run on from one query to the next, so nothing needs clearing.
	stamp uint32
}

// Units say what a search's whole numbers mean: PerCost of them are 1 of g in the world's
// own unit, and PerPriority 1 of f. Backward marks the goal's side of a two-way search.
type Units struct {
	PerCost, PerPriority float64
	Backward             bool
}

// Tree is reused from query to query. The zero value is ready for [Tree.Reset].
type Tree struct {
	// Units are for the records of a trace.
	Units
	// Place, if set after a reset, gives the trace's node for each of the tree's.
	Place func(cell int) int

	layout        *plane.Layout
	nodes         []node
	open          openList
	trace         *search.Trace
	first, serial uint32
	ranked        bool
	expanded      int
	held          int  // the nodes that are open or closed
	mostHeld      int  // before the latest was forgotten
	tooDear       bool // a cell was left unopened for its g

	purgedAt    int // the count of openings at the last purge
	keptByPurge int // the entries that the last purge left on the open list
}

// Reset starts a new search. step is about the least that a move adds to a priority; it
// affects only speed.
func (t *Tree) Reset(layout *plane.Layout, trace *search.Trace, step int64) {
	t.ResetTo(layout.Cells(), trace, step)
	t.layout = layout
}

// ResetTo is [Tree.Reset] for so many nodes that lie on no map.
func (t *Tree) ResetTo(nodes int, trace *search.Trace, step int64) {
	if len(t.nodes) != nodes || t.serial > 1<<28 {
		t.nodes, t.serial = make([]node, nodes), 0
	}
	t.trace, t.Place = trace, nil
	t.open.reset(step)
	t.first = t.serial + 2
	t.ranked, t.tooDear = false, false
	t.expanded, t.held, t.mostHeld = 0, 0, 0
	t.purgedAt, t.keptByPurge = 0, 0
}

// Grow makes room for a cell, in a search whose nodes are numbered as they are met.
func (t *Tree) Grow(cell int) {
	for len(t.nodes) <= cell {
		t.nodes = append(t.nodes, node{})
	}
}

// G returns the cost of the best way to cell found so far.
func (t *Tree) G(cell int) int64 {
	if n := &t.nodes[cell]; n.stamp >= t.first {
		return n.g
	}
	return Unreached
}

// Closed reports whether cell has been expanded, and not opened since.
func (t *Tree) Closed(cell int) bool {
	stamp := t.nodes[cell].stamp
	return stamp >= t.first && stamp&1 == 1
}

// Improves is 1 if cell is unreached, or open with a higher g, and otherwise 0. It has no branch.
func (t *Tree) Improves(cell int, g int64) uint64 {
	n := &t.nodes[cell]
	return uint64(int64(n.stamp)-int64(t.first))>>63 | uint64(g-n.g)>>63&^uint64(n.stamp)
}

// Parent returns the cell that a reached cell was opened from. The root is its own parent.
func (t *Tree) Parent(cell int) int { return int(t.nodes[cell].parent) }

// Open puts cell on the open list with priority f, in place of any entry it had.
// Among equal priorities the newest entry leaves first.
func (t *Tree) Open(cell, parent int, g, f int64) {
	t.insert(cell, parent, g, f, ^(t.serial + 2))
}

// OpenRanked is [Tree.Open] for a search with its own tie rule: the lowest rank
// leaves first, then the lowest cell. A cell's new f must be below its old one.
func (t *Tree) OpenRanked(cell, parent int, g, f int64, rank uint32) {
	t.ranked = true
	t.insert(cell, parent, g, f, rank)
}

func (t *Tree) insert(cell, parent int, g, f int64, rank uint32) {
	if g > MaxCost {
		t.tooDear = true
		return
	}
	if t.trace != nil {
		t.record(cell, parent, g, f)
	}
	t.set(cell, parent, g)
	switch l, e := &t.open, (entry{Key: f, Order: int64(rank)<<cellBits | int64(cell)}); {
	case uint64(f>>(l.shift&63)-l.bucket-1) < ringSize-1:
		l.pushRing(e)
	case f>>(l.shift&63) > l.bucket:
		l.far.Push(e)
	case l.fitsStack(e):
		l.stack = append(l.stack, e)
	default:
		l.near.Push(e)
	}
}

func (t *Tree) set(cell, parent int, g int64) {
	n := &t.nodes[cell]
	t.held += int((n.stamp - t.first) >> 31) // 1 if it was unreached, without a branch
	t.serial += 2
	*n = node{g: g, parent: int32(parent), stamp: t.serial}
}

func (t *Tree) place(cell int) int {
	if t.Place != nil {
		return t.Place(cell)
	}
	return cell
}

// record traces an opening, before it is made.
func (t *Tree) record(cell, parent int, g, f int64) {
	act := search.Improve
	switch {
	case t.G(cell) == Unreached:
		act = search.Open
	case t.Closed(cell):
		act = search.Reopen
	}
	t.recordAs(act, cell, parent, g, f)
}

func (t *Tree) recordAs(act search.Act, cell, parent int, g, f int64) {
	t.trace.Arrive(search.Arrival{
		Act: act, Node: t.place(cell), Key: cell, ParentKey: parent,
		G: float64(g) / t.PerCost, F: float64(f) / t.PerPriority, Backward: t.Backward,
	})
}

// current is false of an entry that was replaced. Those stay on the open list, and are
// dropped when they surface or are purged.
func (t *Tree) current(e entry) bool {
	stamp := t.nodes[cellOf(e)].stamp
	return rankOf(e) == ^stamp && !t.ranked || t.ranked && stamp&1 == 0
}

// Best returns the lowest priority on the open list, or false if it is empty.
func (t *Tree) Best() (f int64, ok bool) {
	if _, ok := t.next(false); !ok {
		return 0, false
	}
	return t.open.stack[len(t.open.stack)-1].Key, true
}

// Expand closes and returns the best open cell, or false if there is none.
func (t *Tree) Expand() (cell int, ok bool) { return t.next(true) }

// next finds the best current entry, if there is one, and either expands it or leaves it.
func (t *Tree) next(expand bool) (cell int, ok bool) {
	var best entry
	for l := &t.open; ; {
		switch top := len(l.stack) - 1; {
		case top >= 0 && (len(l.near) == 0 || l.stack[top].Before(l.near[0])):
			best, l.stack = l.stack[top], l.stack[:top]
		case len(l.near) > 0:
			best = l.near.Pop()
		default:
			entries := l.advance()
			if len(entries) == 0 {
				return 0, false
			}
			if best = entries[0]; len(entries) == 1 {
				break
			}
			for _, e := range entries {
				switch {
				case !t.current(e):
				case l.fitsStack(e):
					l.stack = append(l.stack, e)
				default:
					l.near.Push(e)
				}
			}
			continue
		}
		if t.current(best) {
			break
		}
	}
	if !expand {
		t.open.stack = append(t.open.stack, best)
		return cellOf(best), true
	}
	t.nodes[cellOf(best)].stamp |= 1
	t.expanded++
	if t.trace != nil {
		t.trace.Expand(t.place(cellOf(best)), cellOf(best), t.Backward)
	}
	return cellOf(best), true
}

// Generated counts the calls to Open since Reset.
func (t *Tree) Generated() int { return int(t.serial+2-t.first) / 2 }

// Counts returns a result without a path.
func (t *Tree) Counts() search.Result {
	return search.Result{Expanded: t.expanded, Generated: t.Generated(), Held: max(t.held, t.mostHeld), TooDear: t.tooDear}
}

// depth counts the parents between a reached cell and the root.
func (t *Tree) depth(cell int) (parents int) {
	for ; t.Parent(cell) != cell; cell = t.Parent(cell) {
		parents++
	}
	return parents
}

// Lineage follows parents from a reached cell, and returns the way from the root, in room if it fits.
func (t *Tree) Lineage(cell int, room []int) []int {
	length := t.depth(cell) + 1
	cells := slices.Grow(room[:0], length)[:length]
	for i := range slices.Backward(cells) {
		cells[i] = cell
		cell = t.Parent(cell)
	}
	return cells
}

// PathTo is [Tree.Lineage] as points of the layout.
func (t *Tree) PathTo(cell int) []search.Point {
	path := make([]search.Point, t.depth(cell)+1)
	for i := range slices.Backward(path) {
		path[i] = t.layout.Point(cell)
		cell = t.Parent(cell)
	}
	return path
}
