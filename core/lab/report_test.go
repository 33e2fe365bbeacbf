package lab

import (
	"slices"
	"strings"
	"testing"

	"switchback/core/dataset"
	"switchback/core/guards"
	"switchback/core/scenario"
)

// papersGuards returns trials that take just the times of the paper's Table 8.
func papersGuards() (trials []Trial) {
	for level, count := range dataset.Counts() {
		wcf := []float64{0.26, 0.31, 0.35, 0.41, 0.49, 0.59, 0.69}[level]
		for name, law := range map[string][4]float64{
			"astar": {0.57, 4.3, 4.1, 0}, "jpsw": {0.3, 5.16, 0.64, 0}, "astar:weight=2": {0.012, 9.13, 2.6, 0.0508}, "jpsw:weight=2": {0.019, 8.5, 0.72, 0.0457},
		} {
			for query := range 2 * enoughTrials {
				trials = append(trials, Trial{
					Experiment: "guards", Job: 7*(query/enoughTrials) + level, World: scenario.Guards, Map: "rooms", Guards: count, Query: query, Algorithm: name,
					Found: true, Cost: 1 + law[3], Excess: law[3], WCF: wcf, Link: "world=guards&preset=rooms&size=32&guards=4",
					Timing: Timing{Micros: 1000 * guards.Model{A: law[0], B: law[1], C: law[2]}.Time(wcf)},
				})
			}
		}
	}
	return trials
}

func TestThePapersTimesGiveItsScoresAndClaims(t *testing.T) {
	report := Analyse(mustParse(t, "lab=guards&complexity=none"), papersGuards())
	checkReport(t, report)
	var scores []string
	for _, row := range report.Tables[0].Rows {
		scores = append(scores, row[len(row)-1])
	}
	if want := []string{"3.93", "2.09", "2.12", "1.23"}; !slices.Equal(scores, want) {
		t.Errorf("overall scores %v, want %v", scores, want)
	}
	for _, claim := range report.Claims {
		if claim.Verdict != Reproduced {
			t.Errorf("%+v", claim)
		}
	}
}

func TestAdviceKeepsWithinTheExcess(t *testing.T) {
	for excess, want := range map[string][2]string{"0": {"use JPSW from 0 to 2048 guards", "jpsw"}, "5": {"use JPSW, W = 2 from 0 to 2048", "jpsw:weight=2"}} {
		advice := Analyse(mustParse(t, "lab=guards&excess="+excess), papersGuards()).Advice[0]
		s, err := scenario.Parse(advice.Link)
		if err != nil {
			t.Fatal(err)
		}
		report, err := scenario.Run(t.Context(), s)
		if err != nil || !strings.Contains(advice.Text, want[0]) || report.Runs[0].Chosen.String() != want[1] {
			t.Errorf("at %s%%: %+v (%v)", excess, advice, err)
		}
	}
}

func BenchmarkAnalyseTheFullTimestarPreset(b *testing.B) {
	e, _ := New("timestar")
	for trials := terrains(800, 0.9); b.Loop(); {
		Analyse(e, trials)
	}
}
