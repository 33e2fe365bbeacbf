package guards

import (
	"image"
	"slices"
	"strings"
	"testing"

	"switchback/core/grid"
	"switchback/core/internal/plane"
	"switchback/core/internal/random"
	"switchback/core/search"
)

func drawn(settings Settings, rows ...string) *Map {
	m, _ := FromTiles(&grid.Map{Width: len(rows[0]), Height: len(rows), Tiles: []byte(strings.Join(rows, ""))}, DefaultTable(), settings)
	return m
}

func TestAGuardWatchesASquareThatWallsShade(t *testing.T) {
	m := drawn(Settings{Range: 6},
		"........",
		"........",
		"....T...",
		"..@.....",
		"........",
		"........",
		"........",
		"........")
	m.Add(search.Point{X: 4, Y: 3})
	want := []float64{
		1, 2, 2, 2, 2, 2, 2, 1,
		1, 2, 2, 2, 2, 2, 2, 1,
		1, 2, 2, 2, 4, 2, 2, 1,
		1, 1, 0, 2, 2, 2, 2, 1,
		1, 2, 2, 2, 2, 2, 2, 1,
		1, 2, 2, 2, 2, 2, 2, 1,
		1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1,
	}
	if !slices.Equal(m.Weights, want) {
		t.Fatalf("got %v", m.Weights)
	}
}

func TestViewsHaveTheDatasetsSides(t *testing.T) {
	for _, c := range []struct {
		tile          byte
		reach, wanted int
	}{{'.', 4, 4}, {'.', 7, 6}, {'.', 16, 16}, {'T', 4, 2}, {'S', 16, 20}} {
		m := drawn(Settings{Range: c.reach}, slices.Repeat([]string{strings.Repeat(string(c.tile), 40)}, 40)...)
		if view := m.View(search.Point{X: 20, Y: 20}); view.Dx() != c.wanted || view.Max.X != 20+c.wanted/2 {
			t.Errorf("range %d on %c gives %v", c.reach, c.tile, view)
		}
	}
	for side, want := range map[int]int{49: 4, 255: 7, 512: 16} {
		if got := (&Map{Weighted: grid.Weighted{Width: 600, Height: side}}).Range(); got != want {
			t.Errorf("a side of %d gives the range %d", side, got)
		}
	}
}

func TestWeightingAndCap(t *testing.T) {
	for settings, want := range map[Settings]float64{
		{Range: 20}: 4 * 32, {Range: 20, Linear: true}: 4 * 6, {Range: 20, Cap: 50}: 50, {Range: 20, Cap: 2}: 4,
	} {
		m := drawn(settings, "SSSSS")
		if err := m.Place(5, 1, nil); err != nil || m.Weights[2] != want {
			t.Errorf("%+v gives %v (%v), not %v", settings, m.Weights[2], err, want)
		}
	}
	crowd := drawn(Settings{Range: 40}, slices.Repeat([]string{".........."}, 10)...)
	if _ = crowd.Place(100, 1, nil); slices.Min(crowd.Weights) != DefaultCap || slices.Max(crowd.Weights) != DefaultCap {
		t.Errorf("a hundred guards give %v", crowd.Weights[0])
	}
	if err := drawn(Settings{}, ".T@W").Place(3, 1, nil); err == nil || !strings.Contains(err.Error(), "has only 2") {
		t.Errorf("too many guards gave %v", err)
	}
}

func afresh(m *Map) *Map {
	fresh := FromWeights(&grid.Weighted{Width: m.Width, Height: m.Height, Weights: m.Ground}, m.Table, m.Settings)
	copy(fresh.Tiles, m.Tiles)
	for _, guard := range m.Guards {
		fresh.Add(guard)
	}
	return fresh
}

func TestLocalUpdatesEqualStartingAfresh(t *testing.T) {
	tiles, _ := grid.Scatter(30, 20, 1, 15)
	m, _ := FromTiles(tiles, DefaultTable(), Settings{Range: 9})
	_ = m.Place(40, 1, nil)
	stream := random.Stream(1)
	for step := range 400 {
		p := search.Point{X: stream.Below(30), Y: stream.Below(20)}
		switch step % 4 {
		case 0:
			m.Add(p)
		case 1:
			m.Remove(m.Guards[stream.Below(len(m.Guards))])
			m.Add(p)
		default:
			terrain := DefaultTable()[stream.Below(5)]
			m.Edit(image.Rect(p.X, p.Y, p.X+1, p.Y+1), func() { m.Tiles[p.Y*30+p.X], m.Ground[p.Y*30+p.X] = terrain.Letter, terrain.Weight })
		}
		if fresh := afresh(m); !slices.Equal(m.Weights, fresh.Weights) || !slices.Equal(m.Guards, fresh.Guards) {
			t.Fatalf("the weights differ after step %d", step)
		}
	}
}

func TestPatrolsPaceWithinReachOfTheirPosts(t *testing.T) {
	tiles, _ := grid.Scatter(40, 40, 2, 15)
	m, _ := FromTiles(tiles, DefaultTable(), Settings{Range: 6})
	_ = m.Place(30, 1, nil)
	before, moves := m.Patrolled(0, 1), 0
	if !slices.Equal(before.Weights, m.Weights) {
		t.Fatal("the guards do not set out from their posts")
	}
	for steps := 1; steps < 60; steps++ {
		now := m.Patrolled(steps, 1)
		for i, guard := range now.Guards {
			apart := func(p search.Point) int { return plane.Abs(guard.X-p.X) + plane.Abs(guard.Y-p.Y) }
			if moves += apart(before.Guards[i]); !m.Passable(guard) || apart(before.Guards[i]) > 1 || apart(m.Guards[i]) > 6 {
				t.Fatalf("at step %d a guard posted at %v is at %v", steps, m.Guards[i], guard)
			}
		}
		before = now
	}
	if moves < 59*25 {
		t.Errorf("the guards made only %d moves", moves)
	}
}
