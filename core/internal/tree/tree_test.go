package tree

import (
	"testing"

	"switchback/core/internal/plane"
	"switchback/core/internal/random"
)

// The buckets must be invisible: keys that fall, tie, or leap past the ring all leave in
// the order that a plain scan gives.
func TestCellsLeaveByPriorityThenNewest(t *testing.T) {
	type opening struct{ f, when int64 }
	layout, stream, tree := plane.NewLayout(300, 1), random.Stream(1), &Tree{}
	for trial := range 300 {
		tree.Reset(&layout, nil, 1<<stream.Below(14))
		open, spread, floor := map[int]opening{}, 1<<stream.Below(22), int64(-50)
		for when := range int64(600) {
			if stream.Below(5) < 3 {
				cell, f := stream.Below(300), floor+int64(stream.Below(spread)-spread/8)
				tree.Open(cell, cell, 0, f)
				open[cell] = opening{f, when}
				continue
			}
			want := -1
			for cell, o := range open {
				if best := open[want]; want < 0 || o.f < best.f || o.f == best.f && o.when > best.when {
					want = cell
				}
			}
			if f, ok := tree.Best(); when%2 == 0 && (ok != (want >= 0) || ok && f != open[want].f) {
				t.Fatalf("trial %d: the best is %d, not %d", trial, f, open[want].f)
			}
			if cell, ok := tree.Expand(); ok != (want >= 0) || ok && cell != want {
				t.Fatalf("trial %d: cell %d left before %d", trial, cell, want)
			} else if ok {
				floor = open[want].f
				delete(open, want)
			}
		}
	}
}
