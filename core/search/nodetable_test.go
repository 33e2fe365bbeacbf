package search

import (
	"slices"
	"testing"
)

func TestANodeTableHasPagesOnlyWhereItWasSet(t *testing.T) {
	const farNode = 4096*4096 - 1
	var table NodeTable
	table.Set(farNode, 0)
	pages := slices.DeleteFunc(slices.Clone(table.pages), func(page *[pageNodes]int32) bool { return page == nil })
	if table.Get(farNode) != 0 || len(pages) != 1 {
		t.Errorf("got %d from %d pages", table.Get(farNode), len(pages))
	}
	for _, node := range []int{-1, 0, farNode - 2, farNode + 1} {
		if table.Get(node) != -1 {
			t.Errorf("node %d was never set, but has %d", node, table.Get(node))
		}
	}
}
