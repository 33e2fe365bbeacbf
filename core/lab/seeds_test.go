package lab

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"switchback/core/internal/random"
)

func runUntimed(t *testing.T, e Experiment) []Trial { return runWith(t, Runner{untimed: true}, e) }

func runWith(t *testing.T, runner Runner, e Experiment) (trials []Trial) {
	for job := range e.Jobs() {
		more, err := runner.Run(t.Context(), e, job)
		if err != nil {
			t.Fatal(err)
		}
		trials = append(trials, more...)
	}
	return trials
}

// imitateABusyMachine gives the trials times that follow their work. Each job runs at between full
// and half speed, and each search varies by up to a fifth more. Real times would make a test's
// result depend on the machine.
func imitateABusyMachine(trials []Trial, seed uint64) {
	share := func(n uint64) float64 { return float64(random.At(seed, n)) / math.MaxUint64 }
	for i := range trials {
		t := &trials[i]
		ofJob := 1 + share(uint64(2*t.Job))
		ofSearch := 1 + share(uint64(2*i+1))/5
		t.Micros = float64(1+t.Expanded) * ofJob * ofSearch
	}
}

// quickTimestar takes each seed's 20 terrains from one run of 29, since seed 2 begins with the
// second terrain of seed 1.
func quickTimestar(t *testing.T) func(seed int) []Trial {
	all := runUntimed(t, mustParse(t, "lab=timestar&count=29"))
	return func(seed int) (trials []Trial) {
		for _, trial := range all {
			if trial.Query >= seed-1 && trial.Query < seed-1+20 {
				trials = append(trials, trial)
			}
		}
		return trials
	}
}

func TestTenSeedsGiveNoYesBesideANo(t *testing.T) {
	for _, c := range []struct {
		name, link string
		// decided claims must have that verdict on every seed, so that deciding nothing fails.
		decided map[string]Verdict
	}{
		{"timestar", "lab=timestar", map[string]Verdict{
			"traversal time is below A*'s": NotReproduced, "total cost is below A*'s": Reproduced,
			"total cost is below Dijkstra's": Reproduced, "A*'s paths have fewer": Reproduced,
		}},
		// Counting paths takes nine tenths of the preset's time, so that is done on a smaller map.
		{"guards", "lab=guards&complexity=none", map[string]Verdict{"shrinks": Reproduced}},
		{"complexity", "lab=guards&maps=rooms:size=48:room=23&guards=0,8,16,32,64,128,256", nil},
		{"voxel", "lab=voxel", map[string]Verdict{"far harder": Reproduced, "seem faster": Reproduced}},
		{"race", "lab=race", map[string]Verdict{
			"nearly all waypoints": Reproduced, "shortest lap": NotReproduced, "the longest": Reproduced, "avoids random obstacles": NotReproduced,
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			quick := func(seed int) Experiment { return mustParse(t, c.link+"&seed="+strconv.Itoa(seed)) }
			run := func(seed int) []Trial { return runUntimed(t, quick(seed)) }
			if c.name == "timestar" {
				run = quickTimestar(t)
			}
			verdicts := map[string]map[Verdict]Claim{}
			for seed := 1; seed <= 10; seed++ {
				trials := run(seed)
				imitateABusyMachine(trials, uint64(seed))
				report := Analyse(quick(seed), trials)
				checkReport(t, report)
				for _, claim := range report.Claims {
					if verdicts[claim.Text] == nil {
						verdicts[claim.Text] = map[Verdict]Claim{}
					}
					verdicts[claim.Text][claim.Verdict] = claim
					if !strings.Contains(claim.Measured, " to ") {
						t.Errorf("seed %d shows no interval: %+v", seed, claim)
					}
				}
				for words, want := range c.decided {
					if got := findClaim(t, report, words); got.Verdict != want {
						t.Errorf("seed %d gave %+v", seed, got)
					}
				}
			}
			for text, claims := range verdicts {
				yes, hasYes := claims[Reproduced]
				no, hasNo := claims[NotReproduced]
				if hasYes && hasNo {
					t.Errorf("%s\nyes: %s\nno: %s", text, yes.Measured, no.Measured)
				}
			}
		})
	}
}
