package tree

import "slices"

const (
	// entryBytes is the size of an entry, stated so that a budget runs out alike everywhere.
	entryBytes = 16
	// leastBetweenPurges is so many openings that purging costs an ordinary search next to nothing.
	leastBetweenPurges = 1 << 20
	// spareEntries is the unused room that a bucket may keep through a purge.
	spareEntries = 1 << 12
)

// Bytes is the most that the open list's entries can take now.
func (t *Tree) Bytes() int {
	return entryBytes * (t.keptByPurge + t.Generated() - t.purgedAt)
}

// PurgeIfDue keeps the open list in proportion to the number of open cells.
//
// A replaced entry is dropped only when it surfaces. With reopening and an inconsistent
// heuristic, a cell can be improved thousands of times while its f stays too high to surface.
func (t *Tree) PurgeIfDue() {
	if t.Generated()-t.purgedAt > max(leastBetweenPurges, t.keptByPurge/2) {
		t.purge()
	}
}

// purge drops every replaced entry. The order in which cells leave does not change.
func (t *Tree) purge() {
	t.keptByPurge = t.open.drop(func(e entry) bool { return !t.current(e) })
	if t.ranked {
		t.keptByPurge = t.open.dropAllButLowest()
	}
	t.purgedAt = t.Generated()
}

// dropAllButLowest keeps one entry for each cell, and returns how many that is. A ranked
// entry has no serial number, but the latest has the lowest key.
func (l *openList) dropAllButLowest() int {
	lowest := map[int]int64{}
	for _, entries := range append([][]entry{l.stack, l.near, l.far}, l.ring[:]...) {
		for _, e := range entries {
			key, known := lowest[cellOf(e)]
			if !known || e.Key < key {
				lowest[cellOf(e)] = e.Key
			}
		}
	}
	return l.drop(func(e entry) bool { return e.Key > lowest[cellOf(e)] })
}

// drop removes the unwanted entries, and returns how many are left.
func (l *openList) drop(unwanted func(entry) bool) int {
	l.stack = slices.DeleteFunc(l.stack, unwanted)
	l.near.Drop(unwanted)
	l.far.Drop(unwanted)
	left := len(l.stack) + len(l.near) + len(l.far)
	for slot, bucket := range &l.ring {
		bucket = slices.DeleteFunc(bucket, unwanted)
		if cap(bucket) > 2*len(bucket)+spareEntries {
			bucket = append([]entry(nil), bucket...)
		}
		if len(bucket) == 0 {
			l.occupied[slot>>6] &^= 1 << (slot & 63)
		}
		l.ring[slot] = bucket
		left += len(bucket)
	}
	return left
}
