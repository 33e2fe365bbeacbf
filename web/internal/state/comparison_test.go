package state_test

import (
	"strings"
	"testing"

	"switchback/core/mapfile"
	"switchback/web/internal/job"
	"switchback/web/internal/panels"
	"switchback/web/internal/state"
)

func (p *page) expectVerdict(matches bool, verdict string) {
	p.t.Helper()
	c := panels.Compare(p.settle().Session)
	if c == nil || c.Matches != matches || !strings.Contains(c.Verdict, verdict) || p.Problem != "" {
		p.t.Fatalf("expected %q, but the comparison is %+v and the problem is %q", verdict, c, p.Problem)
	}
}

func TestAZeroCostIsNoMismatch(t *testing.T) {
	p := open(t, emptyGrid)
	p.OpenFiles([]state.File{
		{Name: "z.map", Data: []byte("type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n")},
		{Name: "z.scen", Data: []byte("version 1\n0 z.map 4 2 0 0 3 0 0\n0 z.map 4 2 0 0 1 1 0\n0 z.map 4 2 0 0 3 1 7\n")},
	})
	p.settle().PickQuery("0")
	p.expectVerdict(true, "there is no path")
	p.PickQuery("1")
	p.expectVerdict(false, "gives no cost")
	if panels.Compare(p.Session).Ours != "1.414214" {
		t.Errorf("our optimum is %s", panels.Compare(p.Session).Ours)
	}
	p.PickQuery("2")
	p.expectVerdict(false, "They differ.")
}

func TestProblemsOfAnEditedVolumeMatchIt(t *testing.T) {
	// The strokes hollow out the rock, so some problems lie where the unedited map is solid.
	const edited = "world=voxel&preset=sandstone&size=24&alg=astar&edits=erase:9:12,12,12;wall:2:12,12,12"
	p := open(t, edited)
	p.panel("problems").Controls[1].Set("8")
	p.Perform(job.MakeProblems)
	made := p.settle().Queries()
	if mapfile.CheckQueries(made.List, p.Unedited()) == nil {
		t.Fatal("the problems also fit the unedited map, so this test shows nothing")
	}
	p.PickQuery("3")
	p.expectVerdict(true, "They match.")
	open(t, p.link()).expectVerdict(true, "They match.")

	other := open(t, edited)
	other.OpenFiles([]state.File{{Name: made.Name, Data: []byte(p.files[made.Name])}})
	other.expectVerdict(true, "They match.")
}

func TestQueriesOnAnEditedGrid(t *testing.T) {
	const before = "version 1\n0 e.map 20 15 0 0 4 0 4\n0 e.map 20 15 2 0 19 0 17\n0 e.map 20 15 0 5 3 5 3\n"
	p := open(t, "world=grid&preset=empty&size=20x15&alg=astar&edits=wall:0:2,0")
	p.OpenFiles([]state.File{{Name: "e.scen", Data: []byte(before)}})
	p.expectAddress("from=0,0&to=4,0") // the longest is blocked
	p.expectVerdict(false, "They differ. The map has been edited")
	if panels.Compare(p.Session).Ours != "4.828427" {
		t.Errorf("beside a published 4, our optimum is %s", panels.Compare(p.Session).Ours)
	}
	open(t, p.link()).expectVerdict(false, "They differ. The map has been edited")
	panels.Picker(p.Session).Next()
	p.expectAddress("from=0,5&to=3,5")
	p.expectVerdict(true, "They match.")

	p.OpenFiles([]state.File{{Name: "e.scen", Data: []byte("version 1\n0 e.map 20 15 0 0 4 0 4.82843\n")}})
	p.expectVerdict(true, "They match.")
	p.expectRefusal("the edits block", func() {
		p.OpenFiles([]state.File{{Name: "e.scen", Data: []byte("version 1\n0 e.map 20 15 2 0 4 0 2\n")}})
	})
}

func TestAStoppedSearchIsNotComparedAsNoPath(t *testing.T) {
	p := open(t, "world=voxel&preset=sandstone&size=128&memory=1&alg=astar&published=0")
	p.expectVerdict(false, "stopped at its budget")
}
