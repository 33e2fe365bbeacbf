package lab

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"switchback/core/guards"
	"switchback/core/lab/internal/stats"
	"switchback/core/scenario"
)

func findClaim(t *testing.T, report Report, words string) Claim {
	t.Helper()
	i := slices.IndexFunc(report.Claims, func(c Claim) bool { return strings.Contains(c.Text, words) })
	if i < 0 {
		t.Fatalf("no claim says %q", words)
	}
	return report.Claims[i]
}

// terrains returns trials in which Time*'s speed × distance is a share of A*'s, give or take a
// fifth, while its true travel time is half of A*'s.
func terrains(count int, share float64) (trials []Trial) {
	for i := range count {
		terrain := Trial{Experiment: "timestar", Job: i, World: scenario.Terrain, Size: 16 << (i % 8), Query: i / 8, Found: true}
		luck := 1 + 0.2*math.Sin(float64(terrain.Query))
		for _, name := range []string{"astar", "dijkstra", "dijkstra-time", "timestar"} {
			t := terrain
			t.Algorithm, t.Cost, t.PaperCost, t.Distance, t.Micros = name, 100, 300, 80, 50
			if name == "timestar" {
				t.Cost, t.PaperCost, t.Distance = 50, 300*share*luck, 120
			}
			trials = append(trials, t)
		}
	}
	return trials
}

func TestAVerdictNeedsItsWholeIntervalOnOneSide(t *testing.T) {
	for _, c := range []struct {
		count    int
		share    float64
		want     Verdict
		measured string
	}{
		{160, 0.7, Reproduced, " to 0."},
		{160, 1.4, NotReproduced, " to 1."},
		{160, 0.98, Undecided, " to 1."},
		{160, 1.02, Undecided, "(0."},
		{72, 0.7, Undecided, "too few trials"},
	} {
		got := findClaim(t, Analyse(mustParse(t, "lab=timestar"), terrains(c.count, c.share)), "traversal time is below A*'s")
		if got.Verdict != c.want || !strings.Contains(got.Measured, c.measured) || got.Needs != "below 1" {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}

func TestTimestarIsJudgedOnThePapersMeasures(t *testing.T) {
	report := Analyse(mustParse(t, "lab=timestar"), terrains(160, 1.4))
	traversal := findClaim(t, report, "traversal time is below A*'s")
	if traversal.Verdict != NotReproduced || !strings.Contains(traversal.Measured, "0.500 (0.500 to 0.500) in true travel time") {
		t.Errorf("got %+v", traversal)
	}
	total := findClaim(t, report, "total cost is below A*'s")
	if total.Verdict != Reproduced || !strings.HasPrefix(total.Measured, "0.625") { // Time*'s 50 ms, and A*'s 80 voxels
		t.Errorf("got %+v", total)
	}
}

func TestASmallLeadInTimeDecidesNothing(t *testing.T) {
	for micros, want := range map[float64]Verdict{48: Undecided, 52: Undecided, 40: Reproduced, 60: NotReproduced} {
		trials := terrains(160, 1)
		for i := range trials {
			if trials[i].Algorithm == "timestar" {
				trials[i].Micros = micros
			}
		}
		got := findClaim(t, Analyse(mustParse(t, "lab=timestar"), trials), "computes faster than Dijkstra.")
		if got.Verdict != want {
			t.Errorf("%v µs against 50 gave %+v", micros, got)
		}
	}
}

// The file is as the first release wrote it, without the distance column.
func TestAReleasedCSVStillChartsAndItsLinkKeepsItsTrials(t *testing.T) {
	data, err := os.ReadFile("testdata/timestar-release-1.csv")
	if err != nil {
		t.Fatal(err)
	}
	old, err := ReadCSV(data)
	if err != nil {
		t.Fatal(err)
	}
	e := mustParse(t, "v=1&lab=timestar&preset=quick&seed=1&sizes=16&count=10")
	report := Analyse(e, old)
	checkReport(t, report)
	total := findClaim(t, report, "total cost is below A*'s")
	if total.Verdict != Undecided || !strings.Contains(total.Measured, "no distance column") {
		t.Errorf("got %+v", total)
	}
	if traversal := findClaim(t, report, "traversal time is below A*'s"); traversal.Verdict != NotReproduced {
		t.Errorf("got %+v", traversal)
	}
	rewritten, err := ReadCSV(e.CSV(old))
	if err != nil || !slices.Equal(rewritten, old) {
		t.Errorf("written again, the trials change (%v)", err)
	}

	today := runUntimed(t, e)
	if total := findClaim(t, Analyse(e, today), "total cost is below A*'s"); total.Verdict != Reproduced {
		t.Errorf("with distances, got %+v", total)
	}
	for i := range today {
		today[i].Distance = 0
	}
	if got, want := untimed(e, today), untimed(e, old); got != want {
		t.Errorf("the link now gives\n%s\nand gave\n%s", got, want)
	}
}

func TestTheGuardsBarsAreThePapersOwn(t *testing.T) {
	// Its Table 5.
	wcfs := []float64{0.14, 0.18, 0.21, 0.27, 0.37, 0.50, 0.66}
	chunked := []float64{1.00, 1.16, 1.35, 1.73, 2.92, 5.90, 104.08}
	lowestFit, lowestCorrelation := 1.0, 1.0
	for _, times := range [][]float64{{1.96, 2.35, 2.68, 3.86, 6.17, 8.42, 13.77}, {0.47, 0.70, 0.91, 1.60, 3.63, 6.11, 13.38}} {
		f := fit{wcfs: wcfs, times: times}
		f.model, _ = guards.Fit(wcfs, times)
		r, _ := stats.Pearson(chunked, times)
		lowestFit, lowestCorrelation = min(lowestFit, f.explained()), min(lowestCorrelation, r)
	}
	if math.Floor(1000*lowestFit)/1000 != closeFit || math.Floor(1000*lowestCorrelation)/1000 != robustCorrelation {
		t.Errorf("the table gives R² = %v and r = %v", lowestFit, lowestCorrelation)
	}
}
