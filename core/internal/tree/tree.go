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

type node struct {
	g      int64
	parent int32
	// stamp is the even serial number of the node's latest opening, plus 1 once
	// closed. Serials run on from one query to the next, so nothing needs clearing.
	stamp uint32
}

// Tree is reused from query to query. The zero value is ready for [Tree.Reset].
type Tree struct {
	layout        *plane.Layout
	nodes         []node
	open          openList
	trace         *search.Trace
	first, serial uint32
	ranked        bool
	expanded      int
}

// Reset starts a new search.
func (t *Tree) Reset(layout *plane.Layout, trace *search.Trace) {
	if len(t.nodes) != layout.Cells() || t.serial > 1<<28 {
		t.nodes, t.serial = make([]node, layout.Cells()), 0
	}
	t.layout, t.trace = layout, trace
	t.open = t.open[:0]
	t.first = t.serial + 2
	t.ranked, t.expanded = false, 0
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
	if t.trace != nil && (t.G(cell) == Unreached || t.Closed(cell)) {
		t.trace.Add(search.Opened, cell)
	}
	t.serial += 2
	t.nodes[cell] = node{g: g, parent: int32(parent), stamp: t.serial}
	t.open.push(entry{key: f, order: int64(rank)<<cellBits | int64(cell)})
}

// current is false of an entry that was replaced. Those stay on the open list, and are
// dropped when they surface.
func (t *Tree) current(e entry) bool {
	stamp := t.nodes[e.cell()].stamp
	return e.rank() == ^stamp && !t.ranked || t.ranked && stamp&1 == 0
}

// Best returns the lowest priority on the open list, or false if it is empty.
func (t *Tree) Best() (f int64, ok bool) {
	for len(t.open) > 0 && !t.current(t.open[0]) {
		t.open.pop()
	}
	if len(t.open) == 0 {
		return 0, false
	}
	return t.open[0].key, true
}

// Expand closes and returns the best open cell, or false if there is none.
func (t *Tree) Expand() (cell int, ok bool) {
	for len(t.open) > 0 {
		if top := t.open.pop(); t.current(top) {
			cell = top.cell()
			t.nodes[cell].stamp |= 1
			t.expanded++
			if t.trace != nil {
				t.trace.Add(search.Expanded, cell)
			}
			return cell, true
		}
	}
	return 0, false
}

// Generated counts the calls to Open since Reset.
func (t *Tree) Generated() int { return int(t.serial+2-t.first) / 2 }

// Counts returns a result without a path.
func (t *Tree) Counts() search.Result {
	return search.Result{Expanded: t.expanded, Generated: t.Generated()}
}

// PathTo follows parents from a reached cell, and returns the way from the root.
func (t *Tree) PathTo(cell int) []search.Point {
	length := 1
	for c := cell; t.Parent(c) != c; c = t.Parent(c) {
		length++
	}
	path := make([]search.Point, length)
	for i := range slices.Backward(path) {
		path[i] = t.layout.Point(cell)
		cell = t.Parent(cell)
	}
	return path
}
