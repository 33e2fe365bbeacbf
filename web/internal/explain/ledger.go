// Package explain answers questions about any moment of a search from its trace: a node's
// numbers, the head of the open list, and what a step did.
package explain

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"switchback/core/search"
)

const never = math.MaxInt32

// Ledger indexes a trace's labels. A step is the moment after so many expansions.
type Ledger struct {
	labels []search.Label
	// By label: the step at which it left the open list, whether by being expanded, and the
	// node's label before it.
	left     []int32
	expanded []bool
	before   []int32
	latest   []*page // by node: its last label, plus 1
	taken    []int32 // by expansion: the label
	twoWay   bool

	unread   []search.Event
	labelled int // steps
}

// A page of nodes exists only if the search has labelled one of them.
type page [pageNodes]int32

const pageNodes = 256

// Entry is a node as it stands at some step.
type Entry struct {
	search.Label
	Closed bool
	// Joined counts the entries that were put on the open list up to this one, so the start's is 1.
	Joined int
}

// NewLedger returns one that is ready once [Ledger.Index] says so. It takes memory where the
// search has been, whatever the size of the map.
func NewLedger(trace *search.Trace) *Ledger {
	count := len(trace.Labels)
	l := &Ledger{
		labels: trace.Labels, left: slices.Repeat([]int32{never}, count), expanded: make([]bool, count), before: make([]int32, 0, count),
		taken: make([]int32, 0, count), unread: trace.Events, labelled: trace.Labelled(), twoWay: count > 1 && trace.Labels[1].Backward,
	}
	l.enter()
	return l
}

// Index reads at most so many more events, and reports whether the ledger is ready.
func (l *Ledger) Index(events int) (ready bool) {
	part := l.unread[:min(events, len(l.unread))]
	l.unread = l.unread[len(part):]
	for _, event := range part {
		if event.Kind() != search.Expanded {
			continue
		}
		i := l.onSide(event.Cell(), l.backwardAt(len(l.taken)))
		if i < 0 || len(l.taken) == l.labelled {
			l.unread = nil
			break
		}
		l.taken = append(l.taken, i)
		l.left[i], l.expanded[i] = int32(len(l.taken)), true
		l.enter()
	}
	return len(l.unread) == 0
}

// enter takes in the labels of the latest step.
func (l *Ledger) enter() {
	for i := len(l.before); i < len(l.labels) && int(l.labels[i].After) == len(l.taken); i++ {
		node := int(l.labels[i].Node)
		if old := l.onSide(node, l.labels[i].Backward); old >= 0 && l.left[old] == never {
			l.left[old] = int32(len(l.taken))
		}
		l.before = append(l.before, l.last(node))
		l.setLast(node, i)
	}
}

// last returns a node's last label, or -1.
func (l *Ledger) last(node int) int32 {
	if i := uint(node) / pageNodes; i < uint(len(l.latest)) && l.latest[i] != nil {
		return l.latest[i][uint(node)%pageNodes] - 1
	}
	return -1
}

func (l *Ledger) setLast(node, label int) {
	i := node / pageNodes
	for len(l.latest) <= i {
		l.latest = append(l.latest, nil)
	}
	if l.latest[i] == nil {
		l.latest[i] = new(page)
	}
	l.latest[i][node%pageNodes] = int32(label + 1)
}

// backwardAt reports whose turn comes after a step of a two-way search.
func (l *Ledger) backwardAt(step int) bool { return l.twoWay && step%2 == 1 }

func (l *Ledger) onSide(node int, backward bool) int32 {
	i := l.last(node)
	for i >= 0 && l.labels[i].Backward != backward {
		i = l.before[i]
	}
	return i
}

// Steps is the last step that the ledger knows of. A long search's labels stop short.
func (l *Ledger) Steps() int { return len(l.taken) }

func (l *Ledger) entry(i int32, step int) Entry {
	return Entry{Label: l.labels[i], Closed: l.expanded[i] && int(l.left[i]) <= step, Joined: int(i) + 1}
}

// At returns a node's entry, if it has been reached by then. Where both sides of a two-way
// search have one, it is the one that could be expanded next, or else the later.
func (l *Ledger) At(node, step int) (Entry, bool) {
	if l.twoWay {
		entry, reached := l.atOnSide(node, step, l.backwardAt(step))
		if reached && !entry.Closed {
			return entry, true
		}
	}
	return l.find(node, step, func(search.Label) bool { return true })
}

// Candidate reports whether an entry is on the open list whose turn is next.
func (l *Ledger) Candidate(e Entry, step int) bool {
	return !e.Closed && e.Backward == l.backwardAt(step)
}

func (l *Ledger) atOnSide(node, step int, backward bool) (Entry, bool) {
	return l.find(node, step, func(label search.Label) bool { return label.Backward == backward })
}

func (l *Ledger) find(node, step int, wanted func(search.Label) bool) (Entry, bool) {
	for i := l.last(node); i >= 0; i = l.before[i] {
		if int(l.labels[i].After) <= step && wanted(l.labels[i]) {
			return l.entry(i, step), true
		}
	}
	return Entry{}, false
}

// Lineage returns a node, its parent, and so on to the root.
func (l *Ledger) Lineage(node, step int) (nodes []int) {
	first, ok := l.At(node, step)
	for e := first; ok && len(nodes) <= step; {
		if nodes = append(nodes, int(e.Node)); e.Parent == e.Node {
			break
		}
		e, ok = l.atOnSide(int(e.Parent), step, first.Backward)
	}
	return nodes
}

func (l *Ledger) madeBy(step int) int {
	return sort.Search(len(l.labels), func(i int) bool { return int(l.labels[i].After) > step })
}

// Open returns the first entries of the open list whose turn is next, and its length.
func (l *Ledger) Open(step, most int) (head []Entry, length int) {
	// Of equals, the trace says which went first.
	order := func(a, b int32) int {
		turn := func(i int32) int32 {
			if l.expanded[i] {
				return l.left[i]
			}
			return never
		}
		return cmp.Or(cmp.Compare(l.labels[a].F, l.labels[b].F), cmp.Compare(turn(a), turn(b)), cmp.Compare(b, a))
	}
	var best []int32
	backward := l.backwardAt(step)
	for i, left := range l.left[:l.madeBy(step)] {
		if int(left) <= step || l.labels[i].Backward != backward {
			continue
		}
		if length++; len(best) < most || l.labels[i].F <= l.labels[best[most-1]].F {
			at, _ := slices.BinarySearchFunc(best, int32(i), order)
			best = slices.Insert(best, at, int32(i))[:min(len(best)+1, most)]
		}
	}
	for _, i := range best {
		head = append(head, l.entry(i, step))
	}
	return head, length
}

// Expansion is what one step did.
type Expansion struct {
	// Taken is the entry as it stood on the open list.
	Taken Entry
	// Opened counts the nodes that were new, Improved those already open, and Reopened those closed.
	Opened, Improved, Reopened int
}

// Expansion describes a step from 1 to [Ledger.Steps].
func (l *Ledger) Expansion(step int) Expansion {
	e := Expansion{Taken: l.entry(l.taken[step-1], step-1)}
	for _, label := range l.labels[l.madeBy(step-1):l.madeBy(step)] {
		old, known := l.atOnSide(int(label.Node), step-1, label.Backward)
		switch {
		case !known:
			e.Opened++
		case old.Closed:
			e.Reopened++
		default:
			e.Improved++
		}
	}
	return e
}
