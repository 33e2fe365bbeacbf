package voxel

import (
	"slices"
	"sort"
	"testing"
)

func TestTheOpenListAgreesWithASortedSlice(t *testing.T) {
	type entry struct {
		key  int64
		node slot
	}
	var list openList
	for seed := range 24 {
		d, n := newDice(seed), &NewSolver(drawn(at(20, 20, 20), false, func(*Builder) {})).nodes
		n.reset()
		list.reset()
		// Few keys make long runs, and many collide in the cache.
		keys, closedNodes := []int{1, 5, 100, 4000}[seed%4], map[slot]bool{}
		var sorted []entry // the next is last
		for step := range 9000 {
			if step%500 == 499 && seed%3 > 0 {
				list.purgeAt = 0
				list.purge(n)
			}
			if pushing := []int{8, 5, 2}[step/1000%3]; d.Below(10) < pushing {
				e := entry{int64(d.Below(keys)) * unit, n.slotAt(d.within(at(20, 20, 20)))}
				list.push(e.key, e.node)
				sorted = slices.Insert(sorted, sort.Search(len(sorted), func(i int) bool { return sorted[i].key < e.key }), e)
				continue
			}
			for len(sorted) > 0 && closedNodes[sorted[len(sorted)-1].node] {
				sorted = sorted[:len(sorted)-1]
			}
			node, ok := list.pop(n)
			if ok != (len(sorted) > 0) || ok && node != sorted[len(sorted)-1].node {
				t.Fatalf("seed %d, step %d: took %d (%v) with %d entries left", seed, step, node, ok, len(sorted))
			}
			closedNodes[node] = ok
		}
	}
}

func TestPurgingFreesTheEntriesOfClosedNodes(t *testing.T) {
	s := NewSolver(drawn(at(4, 4, 4), false, func(*Builder) {}))
	s.nodes.reset()
	s.open.reset()
	node := s.nodes.slotAt(point{})
	fill := func() int {
		for i := range 8000 {
			s.open.push(int64(i%4), node)
		}
		return s.open.bytes()
	}
	before := fill()
	s.open.pop(&s.nodes)
	s.open.purgeAt = 0
	s.open.purge(&s.nodes)
	if after := fill(); after != before {
		t.Errorf("the list grew from %d bytes to %d", before, after)
	}
}
