package search

import (
	"math"
	"slices"
)

// EventKind says what happened to a cell.
type EventKind uint8

const (
	// Opened is a cell joining the frontier, for the first time or again.
	Opened EventKind = iota
	// Expanded is a cell leaving the frontier. Each one is a step of the search.
	Expanded
)

// Event is one entry of a trace.
type Event uint32

// Kind says what happened.
func (e Event) Kind() EventKind { return EventKind(e & 15) }

// Cell is the index y*width + x of the cell it happened to, or in a volume an index
// into [Trace.Nodes].
func (e Event) Cell() int { return int(e >> 4) }

// DefaultTraceLimit is 32 MiB of events: enough to open and expand every cell of
// a 2048 × 2048 map.
const DefaultTraceLimit = 1 << 23

// Cube is Side voxels along each axis, from a corner.
type Cube struct{ X, Y, Z, Side uint16 }

// Trace is the flat record of a search. The zero value is ready to use.
type Trace struct {
	Events []Event
	// Nodes says where the events of a search in a volume happened.
	Nodes []Cube
	// Limit bounds len(Events); 0 means [DefaultTraceLimit].
	Limit int
	// Truncated reports that the search went on after the trace was full.
	Truncated bool

	// Labels has each time that a node was opened or improved, up to LabelLimit, which by
	// default is 0. LabelsTruncated reports that there were more.
	Labels          []Label
	LabelLimit      int
	LabelsTruncated bool
	expansions      uint32
}

// Label is a node's numbers, from when it is put on the open list.
type Label struct {
	// G is the cost from the root, and F the priority, of which the lowest goes first. Equal
	// priorities are exactly equal here.
	G, F float64
	// Node and Parent are numbered as in an [Event]. A root is its own parent.
	Node, Parent int32
	// After counts the expansions before it.
	After uint32
	// Backward is the goal's side of a two-way search.
	Backward bool
}

// Labelling reports whether a trace, which may be nil, wants more labels.
func (t *Trace) Labelling() bool { return t != nil && t.LabelLimit > 0 && !t.LabelsTruncated }

// Label appends one, and fills in its After.
func (t *Trace) Label(label Label) {
	if t.LabelsTruncated = t.LabelsTruncated || t.Truncated || len(t.Labels) == t.LabelLimit; !t.LabelsTruncated {
		label.After = t.expansions
		t.Labels = append(t.Labels, label)
	}
}

// Labelled returns for how many expansions the labels are complete.
func (t *Trace) Labelled() int {
	if t.LabelsTruncated {
		return int(t.Labels[len(t.Labels)-1].After) - 1
	}
	return math.MaxInt
}

// Point returns where a node is. width is that of a flat map.
func (t *Trace) Point(node, width int) Point {
	if t.Nodes != nil {
		return Point{X: int(t.Nodes[node].X), Y: int(t.Nodes[node].Y), Z: int(t.Nodes[node].Z)}
	}
	return Point{X: node % width, Y: node / width}
}

// NodeAt returns the node of a volume that holds a voxel, or -1.
func (t *Trace) NodeAt(p Point) int {
	return slices.IndexFunc(t.Nodes, func(c Cube) bool {
		return max(uint(p.X-int(c.X)), uint(p.Y-int(c.Y)), uint(p.Z-int(c.Z))) < uint(c.Side)
	})
}

// Add appends an event, unless the trace is full.
func (t *Trace) Add(kind EventKind, cell int) {
	if len(t.Events) == cap(t.Events) && !t.grow() {
		t.Truncated = true
		return
	}
	t.Events, t.expansions = append(t.Events, Event(cell)<<4|Event(kind)), t.expansions+uint32(kind&Expanded)
}

// grow doubles the capacity up to the limit, which append would overshoot.
func (t *Trace) grow() bool {
	limit := t.Limit
	if limit == 0 {
		limit = DefaultTraceLimit
	}
	if len(t.Events) >= limit {
		return false
	}
	t.Events = append(make([]Event, 0, min(limit, max(1024, 2*len(t.Events)))), t.Events...)
	return true
}
