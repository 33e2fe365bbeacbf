package tree

import (
	"testing"

	"switchback/core/internal/plane"
	"switchback/core/internal/random"
)

func TestPurgingNeverChangesTheOrder(t *testing.T) {
	layout, stream := plane.NewLayout(200, 1), random.Stream(2)
	for trial := range 200 {
		plain, purged := &Tree{}, &Tree{}
		step, spread := int64(1)<<stream.Below(14), 1<<stream.Below(22)
		plain.Reset(&layout, nil, step)
		purged.Reset(&layout, nil, step)
		lastF, open := map[int]int64{}, map[int]bool{}
		for range 1500 {
			switch action := stream.Below(20); {
			case action == 0:
				purged.purge()
				if purged.Bytes() != entryBytes*len(open) {
					t.Fatalf("trial %d: %d bytes are kept for %d open cells", trial, purged.Bytes(), len(open))
				}
			case action < 14:
				cell, rank := stream.Below(200), uint32(stream.Below(4))
				lastF[cell] -= int64(1 + stream.Below(spread))
				open[cell] = true
				for _, tree := range []*Tree{plain, purged} {
					if trial%2 == 0 {
						tree.Open(cell, cell, 0, lastF[cell]+int64(4*spread))
					} else {
						tree.OpenRanked(cell, cell, 0, lastF[cell]+int64(4*spread), rank)
					}
				}
			default:
				want, wantAny := plain.Expand()
				got, gotAny := purged.Expand()
				if got != want || gotAny != wantAny {
					t.Fatalf("trial %d: cell %d left before %d", trial, got, want)
				}
				delete(open, got)
			}
		}
	}
}

// Cell 0 is expanded for ever, and each time it improves cells whose f is too high to surface.
func TestReplacedEntriesDoNotPileUp(t *testing.T) {
	layout, tree, f := plane.NewLayout(10, 1), &Tree{}, int64(1<<40)
	tree.Reset(&layout, nil, 1)
	tree.Open(0, 0, 0, 0)
	s := BestFirst{Tree: tree, Goal: 9, Successors: func(int) {
		f--
		for cell := 1; cell < 8; cell++ {
			tree.Open(cell, 0, 0, f)
		}
		tree.Open(0, 0, 0, 0)
	}}
	for tree.Generated() < 3*leastBetweenPurges {
		s.Step(1000)
		held := len(tree.open.far)
		if held > leastBetweenPurges+8000 || entryBytes*held > s.Bytes() {
			t.Fatalf("after %d openings it holds %d entries, and reports %d bytes", tree.Generated(), held, s.Bytes())
		}
	}
}
