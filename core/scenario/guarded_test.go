package scenario

import (
	"strings"
	"testing"
)

func TestGuardsPutOnAGridWatchMuchOfItButNotAll(t *testing.T) {
	for _, source := range []string{"preset=caves", "preset=empty&size=24", "preset=maze&size=64", "preset=rooms&size=512", "preset=random&size=300x40"} {
		s, unedited, _ := edited(t, "world=grid&"+source)
		_, world, err := new(Runner).Open(t.Context(), s.Guarded(unedited.Grid))
		if err != nil {
			t.Fatal(err)
		}
		open, watched := 0, 0
		for cell, weight := range world.Guards.Ground {
			if weight > 0 {
				open++
				watched += min(int(world.Guards.Seen[cell]), 1)
			}
		}
		if 4*watched < open || 4*watched > 3*open {
			t.Errorf("%s: %d guards watch %d of %d cells", source, len(world.Guards.Guards), watched, open)
		}
	}
}

func TestPuttingGuardsOnAGridKeepsWhatApplies(t *testing.T) {
	for link, want := range map[string]string{
		"world=grid&preset=empty&size=16&from=1,2&to=9,9&alg=dijkstra,astar:weight=2:smooth,jps,jps-plus&layout=side&edits=wall:0:5,5": "guards=16&from=1,2&to=9,9&alg=dijkstra,astar:weight=2:smooth,jpsw&layout=side&edits=wall:0:5,5",
		drawn("..") + "&moves=4&alg=jps": "guards=1&moves=4&from=0,0&to=1,0&alg=astar&",
	} {
		s, unedited, _ := edited(t, link)
		got := s.Guarded(unedited.Grid).Link()
		if !strings.Contains(got, want) {
			t.Errorf("%s became %s", link, got)
		}
	}
}
