package voxel

import "switchback/core/search"

// A page holds a word of search state for each voxel of a 4 × 4 × 4 cube, at x + 4y + 16z.
// Pages exist only where a search has been. The word of an unreached voxel is 0.
type page struct {
	words   [64]uint64
	x, y, z int32
	first   slot
	// near numbers the pages round this one, by direction, or is 0 until one is needed.
	// Pointers would keep the garbage collector busy.
	near [28]uint32
}

// closed is the bit of a word that says its voxel has been expanded. What the other bits
// mean is up to each algorithm.
const closed = 1

// A slot names a voxel that has a page: the page's number times 64, plus the word's.
type slot uint32

// A table numbers the pages of one brick. Page 0 is never used.
type table [64]uint32

// Sizes for the memory budget. They are stated, so that it runs out alike everywhere.
const pageBytes, tableBytes = 648, 268

// nodes is the pages of one search. Their memory is reused by the next.
type nodes struct {
	m       *Map
	byBrick []*table
	bricks  []int32 // those that have a table, which is the one of the same position in tables
	tables  []*table
	pages   []*page
	used    int // of the pages
}

func (n *nodes) reset() {
	for _, index := range n.bricks {
		n.byBrick[index] = nil
	}
	n.bricks, n.used = n.bricks[:0], 1
}

func (n *nodes) bytes() int { return n.used*pageBytes + len(n.bricks)*tableBytes }

// reached counts the voxels that have a word.
func (n *nodes) reached() (count int) {
	for _, p := range n.pages[1:n.used] {
		for _, word := range &p.words {
			count += int(min(word, 1))
		}
	}
	return count
}

func wordOf(x, y, z int) slot { return slot(x&3 | y&3<<2 | z&3<<4) }

// pageAt returns the page of a voxel of the map, and makes it if need be.
func (n *nodes) pageAt(x, y, z int) *page {
	index := n.m.brickAt(x, y, z)
	t := n.byBrick[index]
	if t == nil {
		t = take(&n.tables, len(n.bricks))
		*t, n.byBrick[index], n.bricks = table{}, t, append(n.bricks, int32(index))
	}
	entry := &t[wordOf(x>>2, y>>2, z>>2)&63]
	if *entry == 0 {
		p := take(&n.pages, n.used)
		*p, *entry = page{}, uint32(n.used)
		p.near[nowhere], p.x, p.y, p.z, p.first = *entry, int32(x&^3), int32(y&^3), int32(z&^3), slot(n.used<<6)
		n.used++
	}
	return n.pages[*entry]
}

// take returns item i of a pool, which grows a slab at a time and never moves its items.
func take[T any](pool *[]*T, i int) *T {
	if i >= len(*pool) {
		slab := make([]T, 128)
		for j := range slab {
			*pool = append(*pool, &slab[j])
		}
	}
	return (*pool)[i]
}

func (n *nodes) slotAt(p search.Point) slot {
	return n.pageAt(p.X, p.Y, p.Z).first | wordOf(p.X, p.Y, p.Z)
}

func (n *nodes) word(s slot) *uint64 { return &n.pages[s>>6].words[s&63] }

func (n *nodes) point(s slot) search.Point {
	p := n.pages[s>>6]
	return search.Point{X: int(p.x) + int(s&3), Y: int(p.y) + int(s>>2&3), Z: int(p.z) + int(s>>4&3)}
}
