package terrain

import (
	"math"
	"slices"
	"testing"

	"github.com/aquilax/go-perlin"

	"switchback/core/internal/random"
	"switchback/core/search"
)

func generate(relief Relief, speeds Speeds, size int, seed uint64) *Map {
	m, _ := New(size, size)
	_ = m.DrawHeights(relief, seed, nil)
	m.DrawSpeeds(speeds, seed, 0)
	return m
}

func follow(t *testing.T, m *Map) func(search.Search, error) (search.Result, *Trip) {
	return func(s search.Search, err error) (search.Result, *Trip) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		result, _ := search.Finish(s, nil)
		trip := &Trip{}
		trip.Follow(m, result.Path)
		return result, trip
	}
}

func TestPaperHeightsFollowTheFormula(t *testing.T) {
	m, noise := generate(Paper, Scattered, 96, 42), perlin.NewPerlin(2, 5, 5, 42)
	for i, column := range m.Columns {
		value := noise.Noise2D(0.15*float64(i%96), 0.15*float64(i/96))
		if want := min(max(math.Floor(8*(value/1.9375+1)+1e-9), 0), 15); float64(column.Level) != want {
			t.Fatalf("column %d is at level %d, not %v", i, column.Level, want)
		}
	}
}

func TestSeedsThatBreakGoPerlinGiveFiniteNoise(t *testing.T) {
	for _, seed := range []int64{401, 612, 5764, 5773} {
		theirs, ours, broken := perlin.NewPerlin(2, 5, 5, seed), perlin.NewPerlinRandSource(2, 5, 5, newGradientSource(uint64(seed))), false
		for i := range 64 * 64 {
			x, y := 0.15*float64(i%64), 0.15*float64(i/64)
			broken = broken || math.IsNaN(theirs.Noise2D(x, y))
			if math.IsNaN(ours.Noise2D(x, y)) {
				t.Fatalf("seed %d gives NaN", seed)
			}
		}
		if !broken {
			t.Errorf("seed %d does not show the fault", seed)
		}
	}
}

func TestSeedsThatMathRandConfusesDiffer(t *testing.T) {
	for _, pair := range [][2]uint64{{7, 7 + math.MaxInt32}, {0, 89482311}, {0, math.MaxInt32}} {
		if slices.EqualFunc(generate(Paper, Patches, 16, pair[0]).Columns, generate(Paper, Patches, 16, pair[1]).Columns,
			func(a, b Column) bool { return a.Level == b.Level }) {
			t.Errorf("seeds %v give the same heights", pair)
		}
	}
}

func TestNoiseDoesNotTile(t *testing.T) {
	field, repeats := newNoise(1, 0.25, 2, 3), 0
	for x := range 1000 {
		if field.at(x, 3) == field.at(x+4*perlin.B, 3) {
			repeats++
		}
	}
	if repeats > 10 {
		t.Fatalf("%d of 1000 samples repeat a period later", repeats)
	}
}

func TestScatteredSpeedsAreUniform(t *testing.T) {
	counts := map[uint16]int{}
	for _, column := range generate(Paper, Scattered, 512, 1).Columns {
		counts[column.Speed]++
	}
	for speed := uint16(MinSpeed); speed <= MaxSpeed; speed++ {
		if n := counts[speed]; n < 880 || n > 1210 || len(counts) != 251 { // five deviations round 1044
			t.Fatalf("speed %d occurs %d times, among %d speeds", speed, n, len(counts))
		}
	}
}

func TestOneMoveByHand(t *testing.T) {
	m := &Map{Width: 2, Height: 1, Columns: []Column{{Speed: 100, Level: 3}, {Speed: 200, Level: 5}}}
	var up, down Trip
	up.Follow(m, []search.Point{{X: 0}, {X: 1}})
	down.Follow(m, []search.Point{{X: 1}, {X: 0}})
	d := math.Sqrt(5)
	for name, pair := range map[string][2]float64{
		"distance":   {up.Distance(), d},
		"time up":    {up.Time(), d / (1.5 * 0.8)},
		"time down":  {down.Time(), d / (1.5 * 1.2)},
		"paper cost": {up.PaperCost(), 2 * 0.8 * d},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-8 {
			t.Errorf("%s is %v, not %v", name, pair[0], pair[1])
		}
	}
}

// The expected means are those of a separate trial implementation on 100 seeds of its own.
func TestExcessOverTheOptimumIsAsExpected(t *testing.T) {
	for size, want := range map[int][3]float64{16: {1.26, 1.05, 1.9}, 64: {1.30, 1.14, 5.7}} {
		var got [3]float64
		for seed := range uint64(100) {
			m := generate(Paper, Scattered, size, seed+1)
			solver, q := NewSolver(m, DefaultClimb), search.Query{To: search.Point{X: size - 1, Y: size - 1}}
			_, best := follow(t, m)(solver.DijkstraTime(q, BestFirst))
			_, astar := follow(t, m)(solver.AStar(q, BestFirst))
			_, timestar := follow(t, m)(solver.TimeStar(q, BestFirst))
			_, walk := follow(t, m)(solver.TimeStar(q, Walk))
			for i, trip := range []*Trip{astar, timestar, walk} {
				if best.Time() > 0 {
					got[i] += trip.Time() / best.Time() / 100
				} else {
					got[i] += want[i] / 100 // a corner is cut off
				}
			}
		}
		t.Logf("size %d: A*, Time* and the walk take %.2f times the optimum", size, got)
		for i, tolerance := range []float64{0.04, 0.04, 0.25} {
			if math.Abs(got[i]/want[i]-1) > tolerance {
				t.Errorf("size %d: got %.2f, expected about %.2f", size, got, want)
			}
		}
	}
}

func TestExactTimeStarNeedsAFifthOfTheExpansions(t *testing.T) {
	for name, m := range map[string]*Map{"paper": generate(Paper, Scattered, 512, 1), "hills": generate(Hills, Patches, 512, 1)} {
		solver, stream := NewSolver(m, DefaultClimb), random.Stream(9)
		landmarks, _ := solver.Landmarks(nil)
		blind, guided := 0, 0
		for range 25 {
			q := search.Query{
				From: search.Point{X: stream.Below(512), Y: stream.Below(512)},
				To:   search.Point{X: stream.Below(512), Y: stream.Below(512)},
			}
			want, wantTrip := follow(t, m)(solver.DijkstraTime(q, BestFirst))
			got, gotTrip := follow(t, m)(solver.TimeStarExact(q, landmarks))
			if gotTrip.Time() != wantTrip.Time() {
				t.Fatalf("%s, %v to %v: the time is %v, not %v", name, q.From, q.To, gotTrip.Time(), wantTrip.Time())
			}
			blind, guided = blind+want.Expanded, guided+got.Expanded
		}
		t.Logf("%s: %d expansions against %d", name, guided, blind)
		if 5*guided > blind {
			t.Errorf("%s: %d expansions against Dijkstra-Time's %d", name, guided, blind)
		}
	}
}

func TestNoMoveBeatsTheTopGroundSpeed(t *testing.T) {
	for drop := range uint8(Levels) {
		for d, flat := range map[int]int64{0: straightLine(1, 0, 0), 4: straightLine(1, 1, 0)} {
			if moveTime(Column{Speed: MaxSpeed, Level: drop}, Column{Speed: MaxSpeed}, d) <= timeAt(flat+1, topGroundSpeed) {
				t.Errorf("a drop of %d in direction %d is quicker than the bound", drop, d)
			}
		}
	}
}
