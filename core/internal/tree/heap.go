package tree

// entry is a place on the open list. Entries leave by key, then by order. That is a
// total order, so any exact queue gives the same searches.
type entry struct {
	key   int64
	order int64 // a 32-bit tie rank above the cell's number
}

const cellBits = 31

func (a entry) cell() int    { return int(a.order & (1<<cellBits - 1)) }
func (a entry) rank() uint32 { return uint32(a.order >> cellBits) }

func (a entry) before(b entry) bool {
	return a.key < b.key || a.key == b.key && a.order < b.order
}

// binaryHeap has its first entry at index 0.
type binaryHeap []entry

func (l *binaryHeap) push(e entry) {
	heap := append(*l, e)
	heap.siftUp(len(heap)-1, e)
	*l = heap
}

// pop moves the hole at the root down to a leaf and refills it from there, which
// takes about half the comparisons of sifting the last entry down.
func (l *binaryHeap) pop() entry {
	heap := *l
	top, last := heap[0], heap[len(heap)-1]
	*l = heap[:len(heap)-1]
	hole := 0
	for child := 1; child < len(heap)-1; child = 2*hole + 1 {
		left, right := heap[child], heap[child+1]
		// Arithmetic picks the child: as a branch this is mispredicted half the time.
		lead := right.key - left.key
		if lead == 0 {
			lead = right.order - left.order
		}
		child += int(uint64(lead) >> 63)
		heap[hole] = heap[child]
		hole = child
	}
	heap.siftUp(hole, last)
	return top
}

func (l binaryHeap) siftUp(hole int, e entry) {
	for hole > 0 {
		parent := (hole - 1) >> 1
		if !e.before(l[parent]) {
			break
		}
		l[hole] = l[parent]
		hole = parent
	}
	l[hole] = e
}
