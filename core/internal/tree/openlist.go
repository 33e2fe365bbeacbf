package tree

import (
	"math/bits"

	"switchback/core/internal/heap"
)

// entry is a place on the open list. Its Order is a 32-bit tie rank above the cell's number. No
// two entries are equal, so any exact queue gives the same searches.
type entry = heap.Entry

const cellBits = 31

func cellOf(e entry) int    { return int(e.Order & (1<<cellBits - 1)) }
func rankOf(e entry) uint32 { return uint32(e.Order >> cellBits) }

const (
	ringSize = 1024
	// bucketsPerStep makes a bucket narrow enough to hold only a few entries.
	bucketsPerStep = 64
)

// openList is an exact priority queue that sorts as late as it can. Keys are cut into
// buckets. Entries of the coming buckets wait unsorted in a ring, and only those of the
// current one are put in order. Many are replaced before their turn, and never sorted.
type openList struct {
	shift  uint  // from a key to its bucket
	bucket int64 // the current one

	// Entries up to the current bucket are in one of these two. The stack is in order,
	// first on top: it takes the commonest entry, one that ties for best, in one write.
	stack []entry
	near  heap.Heap

	ring     [ringSize][]entry
	occupied [ringSize / 64]uint64
	far      heap.Heap // beyond the ring when they were made
}

// reset empties the list. step is about the least that one move adds to a key.
func (l *openList) reset(step int64) {
	for word, set := range l.occupied {
		for ; set != 0; set &= set - 1 {
			slot := 64*word + bits.TrailingZeros64(set)
			l.ring[slot] = l.ring[slot][:0]
		}
	}
	l.occupied = [ringSize / 64]uint64{}
	l.stack, l.near, l.far = l.stack[:0], l.near[:0], l.far[:0]
	l.shift, l.bucket = uint(bits.Len64(uint64(step)/(2*bucketsPerStep))), 0
}

// The list's steps are small enough to inline, and [Tree] puts them together: a call costs
// as much as the work.

func (l *openList) fitsStack(e entry) bool {
	return len(l.stack) == 0 || e.Before(l.stack[len(l.stack)-1])
}

func (l *openList) pushRing(e entry) {
	slot := e.Key >> (l.shift & 63) & (ringSize - 1)
	l.ring[slot] = append(l.ring[slot], e)
	l.occupied[slot>>6] |= 1 << (slot & 63)
}

// advance moves on to the next bucket that has entries, and returns them for the caller
// to put in order. It returns none if the list is empty.
func (l *openList) advance() (entries []entry) {
	next, found := l.bucket+1, false
	for !found && next-l.bucket < ringSize {
		set := l.occupied[next>>6&(ringSize/64-1)] >> (next & 63)
		if found = set != 0; found {
			next += int64(bits.TrailingZeros64(set))
		} else {
			next = next | 63 + 1
		}
	}
	if len(l.far) > 0 && (!found || l.far[0].Key>>l.shift < next) {
		next = l.far[0].Key >> l.shift
	}
	slot := next & (ringSize - 1)
	entries = l.ring[slot]
	for len(l.far) > 0 && l.far[0].Key>>l.shift == next {
		entries = append(entries, l.far.Pop())
	}
	l.bucket, l.ring[slot] = next, entries[:0]
	l.occupied[slot>>6] &^= 1 << (slot & 63)
	return entries
}
