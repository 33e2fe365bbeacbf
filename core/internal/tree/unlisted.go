package tree

import "switchback/core/search"

// These methods are for a search that keeps its own list of open cells, such as a queue or a stack.

// Reach opens a cell. Such a search promises nothing of costs, so a g above [MaxCost] is kept as that.
func (t *Tree) Reach(cell, parent int, g, f int64) {
	if t.trace != nil {
		t.record(cell, parent, g, f)
	}
	t.set(cell, parent, min(g, MaxCost))
	t.purgedAt++ // it made no entry
}

// Close expands an open cell.
func (t *Tree) Close(cell int) {
	t.nodes[cell].stamp |= 1
	t.expanded++
	if t.trace != nil {
		t.trace.Expand(t.place(cell), cell, false)
	}
}

// Cut traces a way to a cell that the search does not follow.
func (t *Tree) Cut(cell, parent int, g int64) {
	if t.trace != nil {
		t.recordAs(search.Cut, cell, parent, g, g)
	}
}

// Drop forgets an open cell, and traces that.
func (t *Tree) Drop(cell int) {
	if t.trace != nil {
		t.trace.Drop(t.place(cell), cell)
	}
	t.Forget(cell)
}

// Forget makes a reached cell unreached. [Tree.Parent] still gives the parent that it had.
func (t *Tree) Forget(cell int) {
	t.mostHeld = max(t.mostHeld, t.held)
	t.held--
	t.nodes[cell].stamp = 0
}
