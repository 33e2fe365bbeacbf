package state_test

import (
	"fmt"
	"runtime"
	"testing"

	"switchback/web/internal/history"
)

func TestTheHeapIsFlatOnceUndoIsFull(t *testing.T) {
	p := open(t, emptyGrid)
	p.Limit = 50
	links := []string{"size=16", "world=grid&size=16&explain=1", "world=guards&size=16&guards=4&patrol=4", "world=voxel&size=16&alg=jps"}
	liveAfter := func(first, last int) int {
		for seed := first; seed < last; seed++ {
			p.Visit(fmt.Sprint(links[seed%len(links)], "&seed=", seed))
			if p.settle().Scene.Sync(); p.Problem != "" {
				t.Fatal(p.Problem)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	full := liveAfter(0, history.MaxSteps+20)
	grown := liveAfter(history.MaxSteps+20, 500) - full
	if grown > 256<<10 || p.Trail().Has(p.Trail().Position()-history.MaxSteps-1) {
		t.Errorf("it grew by %d bytes, or Undo goes back too far", grown)
	}
}
