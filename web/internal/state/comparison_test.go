package state

import (
	"strings"
	"testing"
)

func (p *page) expectVerdict(matches bool, verdict string) {
	p.t.Helper()
	c := p.settle().Comparison()
	if c == nil || c.Matches != matches || !strings.Contains(c.Verdict, verdict) || p.Problem != "" {
		p.t.Fatalf("expected %q, but the comparison is %+v and the problem is %q", verdict, c, p.Problem)
	}
}

func TestAZeroCostIsNoMismatch(t *testing.T) {
	p := open(t, emptyGrid)
	p.OpenFiles([]File{
		{Name: "z.map", Data: []byte("type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n")},
		{Name: "z.scen", Data: []byte("version 1\n0 z.map 4 2 0 0 3 0 0\n0 z.map 4 2 0 0 1 1 0\n0 z.map 4 2 0 0 3 1 7\n")},
	})
	p.settle().PickQuery("0")
	p.expectVerdict(true, "there is no path")
	p.PickQuery("1")
	p.expectVerdict(false, "gives no cost")
	if p.Comparison().Ours != "1.41" {
		t.Errorf("our optimum is %s", p.Comparison().Ours)
	}
	p.PickQuery("2")
	p.expectVerdict(false, "They differ.")
}
