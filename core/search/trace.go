package search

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
}

// Add appends an event, unless the trace is full.
func (t *Trace) Add(kind EventKind, cell int) {
	if len(t.Events) == cap(t.Events) && !t.grow() {
		t.Truncated = true
		return
	}
	t.Events = append(t.Events, Event(cell)<<4|Event(kind))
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
