// Package heap is the binary heap under every open list. It is not container/heap, whose calls
// through an interface would cost more than the work.
package heap

// Entry leaves by Key, then by Order. Neither's differences may overflow.
type Entry struct {
	Key, Order int64
}

// Before reports whether a leaves before b.
func (a Entry) Before(b Entry) bool {
	return a.Key < b.Key || a.Key == b.Key && a.Order < b.Order
}

// Heap has its first entry at index 0.
type Heap []Entry

// Push adds an entry.
func (l *Heap) Push(e Entry) {
	heap := append(*l, e)
	heap.siftUp(len(heap)-1, e)
	*l = heap
}

// Pop removes the first entry. It moves the hole at the root down to a leaf and
// refills it from there, which takes about half the comparisons of sifting the last entry down.
func (l *Heap) Pop() Entry {
	heap := *l
	top, last := heap[0], heap[len(heap)-1]
	*l = heap[:len(heap)-1]
	hole := 0
	for child := 1; child < len(heap)-1; child = 2*hole + 1 {
		left, right := heap[child], heap[child+1]
		// Arithmetic picks the child: as a branch this is mispredicted half the time.
		lead := right.Key - left.Key
		if lead == 0 {
			lead = right.Order - left.Order
		}
		child += int(uint64(lead) >> 63)
		heap[hole] = heap[child]
		hole = child
	}
	heap.siftUp(hole, last)
	return top
}

func (l Heap) siftUp(hole int, e Entry) {
	for hole > 0 {
		parent := (hole - 1) >> 1
		if !e.Before(l[parent]) {
			break
		}
		l[hole] = l[parent]
		hole = parent
	}
	l[hole] = e
}

// Drop removes the unwanted entries, in place: a push never writes beyond the entry being read.
func (l *Heap) Drop(unwanted func(Entry) bool) {
	entries := *l
	*l = entries[:0]
	for _, e := range entries {
		if !unwanted(e) {
			l.Push(e)
		}
	}
}
