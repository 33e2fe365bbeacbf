package voxel

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"switchback/core/internal/oracle"
	"switchback/core/search"
)

// hut is a closed room, in a yard with a wall.
func hut() *Map {
	return drawn(at(34, 19, 12), false, func(b *Builder) {
		b.Box(at(2, 2, 2), at(9, 9, 9), true)
		b.Box(at(3, 3, 3), at(8, 8, 8), false)
		b.Box(at(16, 0, 0), at(16, 12, 8), true)
	})
}

func inHut(p point) bool { return min(p.X, p.Y, p.Z) >= 3 && max(p.X, p.Y, p.Z) <= 8 }

func nearSolid(m *Map, p point, reach int) bool {
	for q := range about(p, reach) {
		if m.Contains(q) && !m.Passable(q) {
			return true
		}
	}
	return false
}

func checkUnique(t *testing.T, problems []Problem, count int) {
	t.Helper()
	pairs := map[[2]point]bool{}
	for _, p := range problems {
		pairs[[2]point{p.From, p.To}], pairs[[2]point{p.To, p.From}] = true, true
	}
	if len(problems) != count || len(pairs) != 2*count {
		t.Fatalf("%d problems, %d of them distinct, and %d were asked for", len(problems), len(pairs)/2, count)
	}
}

func TestMeasuresFollowTheirDefinitions(t *testing.T) {
	s, from, to := NewSolver(hut()), at(15, 3, 2), at(30, 5, 4)
	asked, reversed, err := s.Measure(from, to, nil)
	if err != nil {
		t.Fatal(err)
	}
	trace := new(search.Trace)
	must(search.Finish(must(s.textbookAStar(search.Query{From: from, To: to, Trace: trace})), nil))
	forward, backward := float64(byAStar.run(s, from, to).Expanded), float64(byAStar.run(s, to, from).Expanded)
	for name, pair := range map[string][2]float64{
		"heuristic error": {asked.HeuristicError(), oracle.FromVoxel(s.m, from)(to) / (2*math.Sqrt(3) + 13)},
		"difficulty":      {float64(asked.Expanded), forward},
		"bias":            {asked.Bias(), backward / forward},
		"reversed bias":   {reversed.Bias(), -backward / forward},
		"frontier ratio":  {asked.FrontierRatio(), float64(len(trace.Nodes)) / forward},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("the %s is %v, not %v", name, pair[0], pair[1])
		}
	}
	if same, _, err := s.Measure(from, from, nil); err != nil || same.HeuristicError() != 1 || same.Bias() != 1 || same.FrontierRatio() != 1 {
		t.Errorf("from a voxel to itself: %+v, %v", same, err)
	}
	if _, _, err := s.Measure(from, at(5, 5, 5), nil); !errors.Is(err, ErrNoPath) {
		t.Errorf("into the hut: %v", err)
	}
}

func TestWarframeProblemsFollowTheRules(t *testing.T) {
	s := NewSolver(hut())
	problems, atFullReach := must(s.WarframeProblems(150, 1, nil)), 0
	checkUnique(t, problems, 150)
	for _, p := range problems {
		cost := oracle.Sum(oracle.VoxelMoves(s.m), byAStar.run(s, p.From, p.To).Path)
		if !nearSolid(s.m, p.From, 5) || !nearSolid(s.m, p.To, 5) || math.Abs(cost-p.Cost) > 1e-9 || p.HeuristicError() < 1.0001 {
			t.Fatalf("%+v breaks the rules", p)
		}
		if !nearSolid(s.m, p.From, 4) {
			atFullReach++
		}
	}
	if atFullReach == 0 {
		t.Error("no start is 5 from an obstacle")
	}
	if !slices.Equal(problems, must(NewSolver(hut()).WarframeProblems(150, 1, nil))) || problems[0] == must(s.WarframeProblems(1, 2, nil))[0] {
		t.Error("the problems do not follow the seed")
	}
}

func TestSamplesKeepToTheirDomainAndRunTheEasyWay(t *testing.T) {
	s := NewSolver(hut())
	for domain, holds := range map[Domain]func(point) bool{
		FreeSpace: func(p point) bool { return !inHut(p) },
		Interior:  inHut,
		Surfaces:  func(p point) bool { return !inHut(p) && nearSolid(s.m, p, 1) },
	} {
		sample := must(s.Sample(domain, 80, 1, nil))
		checkUnique(t, sample, 80)
		for _, p := range sample {
			if !holds(p.From) || !holds(p.To) || p.Bias() < 1 || p.Expanded != byAStar.run(s, p.From, p.To).Expanded || p.Backward != byAStar.run(s, p.To, p.From).Expanded {
				t.Fatalf("domain %d: %+v breaks the rules", domain, p)
			}
		}
	}
}

func TestRepresentativeSpreadsDifficulty(t *testing.T) {
	d, sample := newDice(1), make([]Problem, 5000)
	for i := range sample { // mostly easy, as real samples are
		sample[i] = Problem{To: at(i+1, 0, 0), Expanded: int(1e5 * math.Pow(float64(d.Below(1000))/1000, 6))}
	}
	chosen := Representative(sample, 200, 1)
	checkUnique(t, chosen, 200)
	var quarters [4]int
	for _, p := range chosen {
		quarters[p.Expanded/25000]++
	}
	if slices.Min(quarters[:]) < 30 || !slices.IsSortedFunc(chosen, func(a, b Problem) int { return a.Expanded - b.Expanded }) {
		t.Errorf("the quarters of the range hold %v", quarters)
	}
	for _, ranks := range []int{1, 2, 7} { // fewer distinct ranks than clusters
		for i := range sample {
			sample[i].Expanded = i % ranks
		}
		for _, count := range []int{1, 11, 99, 100} {
			chosen := Representative(sample[:100], count, 1)
			if checkUnique(t, chosen, count); chosen[count-1].Expanded != ranks-1 {
				t.Errorf("%d of %d ranks leave out the hardest", count, ranks)
			}
		}
	}
}

func TestMapsWithoutProblemsSaySo(t *testing.T) {
	plain := func(size point, solid bool) *Map { return drawn(size, solid, func(*Builder) {}) }
	corridor := drawn(at(4, 1, 1), false, func(b *Builder) { b.Set(point{}, true) })
	for _, c := range []struct {
		m      *Map
		domain Domain
		// What the two methods say.
		warframe, sample string
	}{
		{plain(at(20, 20, 20), true), FreeSpace, "no free voxel", "no free voxel"},
		{plain(at(20, 20, 20), false), Surfaces, "near an obstacle", "near an obstacle"},
		{plain(at(20, 20, 20), false), Interior, "near an obstacle", "no interior"},
		{plain(at(1, 1, 1), false), FreeSpace, "near an obstacle", "only 0 suitable"},
		{corridor, FreeSpace, "only 0 suitable", "only 3 suitable"},
	} {
		if _, err := NewSolver(c.m).WarframeProblems(5, 1, nil); err == nil || !strings.Contains(err.Error(), c.warframe) {
			t.Errorf("got %v, not %q", err, c.warframe)
		}
		if _, err := NewSolver(c.m).Sample(c.domain, 5, 1, nil); err == nil || !strings.Contains(err.Error(), c.sample) {
			t.Errorf("got %v, not %q", err, c.sample)
		}
	}
}

func TestMakingProblemsStopsWhenAskedOrOutOfMemory(t *testing.T) {
	rough, _, _ := baffled()
	for name, method := range map[string]func(*Solver, search.Checkpoint) ([]Problem, error){
		"warframe": func(s *Solver, c search.Checkpoint) ([]Problem, error) { return s.WarframeProblems(50, 1, c) },
		"sample":   func(s *Solver, c search.Checkpoint) ([]Problem, error) { return s.Sample(FreeSpace, 50, 1, c) },
	} {
		// With one free voxel, no pair is ever searched.
		lone := drawn(at(2, 1, 1), true, func(b *Builder) { b.Set(point{}, false) })
		for _, m := range []*Map{rough, hut(), lone} {
			for _, calls := range []int{1, 20} {
				if _, err := method(NewSolver(m), stopAt(t, calls)); !errors.Is(err, errStop) {
					t.Errorf("%s: cancelling at call %d gave %v", name, calls, err)
				}
			}
		}
		s := NewSolver(rough)
		s.Budget = 100 << 10
		if _, err := method(s, nil); !errors.Is(err, ErrOutOfMemory) {
			t.Errorf("%s: a small budget gave %v", name, err)
		}
	}
}
