package guards_test

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/internal/shareddata"
	"switchback/core/mapfile"
	"switchback/core/search"
)

func open(width, height int) *grid.Weighted {
	m, _ := grid.New(width, height)
	return m.Weighted()
}

func TestWCFByHand(t *testing.T) {
	for _, c := range []struct {
		cell         int
		weight, want float64
	}{{0, 1, 0}, {4, 2, 0}, {5, 2, 0.11}, {5, 0, 0.12375}, {5, 1.25, 1.01 / 9}} {
		m := open(3, 3)
		if m.Weights[c.cell] = c.weight; math.Abs(guards.WCF(m)-c.want) > 1e-8 {
			t.Errorf("with cell %d at %v, WCF is %v, not %v", c.cell, c.weight, guards.WCF(m), c.want)
		}
	}
	if walls, _ := grid.NewWeighted(3, 3); guards.WCF(walls) != 0 {
		t.Error("a map of walls has a WCF")
	}
	cancelling := &grid.Weighted{Width: 3, Height: 3, Weights: []float64{0.1, 0.3, 0.2, 0.3, 1, 0.2, 0.1, 0.3, 0.2}}
	if got := guards.WCF(cancelling); got != 0 {
		t.Errorf("a gradient that cancels gives %v", got)
	}
}

func TestWCFMatchesTheDataset(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(shareddata.Read(t, "guards/wcf.tsv"))), "\n")[1:]
	for _, row := range rows {
		cells := strings.Fields(row)
		m, err := mapfile.ReadGuards(shareddata.Read(t, "guards/"+cells[0]))
		if err != nil {
			t.Fatal(err)
		}
		if want, _ := strconv.ParseFloat(cells[2], 64); math.Abs(guards.WCF(m)-want) > 1e-5 || len(rows) != 6 {
			t.Errorf("%s has WCF %v, and %v is published", cells[0], guards.WCF(m), want)
		}
	}
}

func TestOptimalPathsAreCounted(t *testing.T) {
	solver, _ := grid.NewWeightedSolver(open(17, 33))
	counts := make([]float64, 17*33)
	if err := solver.CountPaths(search.Point{X: 1, Y: 1}, counts); err != nil {
		t.Fatal(err)
	}
	for to, want := range map[[2]int]float64{{2, 4}: 3, {4, 8}: 35, {8, 16}: 6435, {16, 32}: 300_540_195} {
		if got := counts[to[1]*17+to[0]]; got != want {
			t.Errorf("to %v there are %v paths, not %v", to, got, want)
		}
	}
}

func TestSymmetryOfOpenGrids(t *testing.T) {
	for side, want := range map[int]float64{2: 0, 3: 8, 4: 64, 8: 7900, 16: 4_939_524} {
		if c, err := guards.ExactComplexity(open(side, side), nil); c.Uniform != want || c.Weighted != want || c.Ratio() != 1 {
			t.Errorf("side %d gives %+v (%v), not %v", side, c, err, want)
		}
	}
	if c, _ := guards.ChunkedComplexity(open(36, 20), nil); c.Uniform != 2*4_939_524+3*exact(16, 4)+64 {
		t.Errorf("the tiles of 36 × 20 give %v", c.Uniform)
	}
}

func exact(width, height int) float64 {
	c, _ := guards.ExactComplexity(open(width, height), nil)
	return c.Uniform
}

func TestWeightsThatBreakEveryTieGiveInfinity(t *testing.T) {
	m := &grid.Weighted{Width: 3, Height: 2, Weights: []float64{1, 1.1, 1.3, 1.7, 1.23, 1.51}}
	c, _ := guards.ExactComplexity(m, nil)
	if text, _ := c.MarshalJSON(); !math.IsInf(c.Ratio(), 1) || string(text) != `{"ratio":null,"uniform_paths":2,"weighted_paths":0}` {
		t.Errorf("got %s", text)
	}
}

func TestChunkedComplexityOfBattleground(t *testing.T) {
	tiles, _ := mapfile.ReadTiles(shareddata.Read(t, "grid/battleground.map"), guards.DefaultTable())
	m, _ := guards.FromTiles(tiles, guards.DefaultTable(), guards.Settings{})
	if c, err := guards.ChunkedComplexity(&m.Weighted, nil); c != (guards.Complexity{Uniform: 2_627_326_371, Weighted: 1_694_444_901}) {
		t.Errorf("got %.0f and %.0f (%v)", c.Uniform, c.Weighted, err)
	}
}

func TestComplexityCanBeRefusedAndCancelled(t *testing.T) {
	if _, err := guards.ExactComplexity(open(129, 128), nil); err == nil || !strings.Contains(err.Error(), "this one has 16512") {
		t.Errorf("a large map gave %v", err)
	}
	stop := errors.New("stop")
	if _, err := guards.ExactComplexity(open(128, 128), func(done, total int) error {
		return map[bool]error{true: stop}[done > 3 && total > done]
	}); !errors.Is(err, stop) {
		t.Errorf("cancelling gave %v", err)
	}
}
