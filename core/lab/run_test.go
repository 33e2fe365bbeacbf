package lab

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"switchback/core/mapfile"
	"switchback/core/scenario"
)

func TestEachExperiment(t *testing.T) {
	for _, name := range Names() {
		t.Run(name, func(t *testing.T) {
			e := mustParse(t, tiny[name])
			trials := runAll(t, e, nil)
			report := Analyse(e, trials)
			if report.Trials == 0 || len(report.Charts) == 0 || report.Problems != nil {
				t.Fatalf("%d trials, %d charts, problems %q", report.Trials, len(report.Charts), report.Problems)
			}

			for _, c := range report.Charts {
				if !slices.Contains(e.ChartNames(), c.Name) {
					t.Errorf("the chart %s is not among %v", c.Name, e.ChartNames())
				}
			}

			joined, err := ReadCSV(runShards(t, e, 3))
			if got, want := untimed(e, joined), untimed(e, trials); err != nil || got != want {
				t.Errorf("three workers gave (%v)\n%s\nand one\n%s", err, got, want)
			}

			read, err := ReadCSV(e.CSV(trials))
			if err != nil || !reflect.DeepEqual(e.ordered(read), e.ordered(trials)) {
				t.Errorf("the CSV reads back as other trials (%v)", err)
			}
			alone, _ := New(read[0].Experiment)
			slices.Reverse(read)
			if again := Analyse(alone, slices.Concat(read, read)); !reflect.DeepEqual(again, report) {
				t.Error("the CSV alone, backwards and twice over, gives another report")
			}

			for count := range len(trials) {
				checkReport(t, Analyse(e, trials[:count]))
				checkReport(t, Analyse(e, trials[count:]))
			}
			checkLink(t, trials[0])
		})
	}
}

func checkLink(t *testing.T, trial Trial) {
	s, err := scenario.Parse(trial.Link)
	if err != nil {
		t.Fatal(err)
	}
	report, err := scenario.Run(t.Context(), s)
	if err != nil || !slices.ContainsFunc(report.Runs, func(run scenario.Outcome) bool {
		return run.Choice.String() == trial.Algorithm && run.Expanded == trial.Expanded && run.Cost == trial.Cost+trial.LapSeconds
	}) {
		t.Errorf("%s does not show the trial %+v (%v)", trial.Link, trial, err)
	}
}

const (
	corridor        = "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n"
	corridorQueries = "version 1\n0\tx.map\t5\t2\t0\t0\t2\t0\t2.00000000\n0\tx.map\t5\t2\t0\t0\t1\t1\t1.50000000\n"
)

func TestABadFileIsReportedAndTheRestRun(t *testing.T) {
	files := folder{
		"a, b.map.scen": corridorQueries, "a, b.map": corridor, "cut.map": corridor[:32], "stray.scen": corridorQueries,
		"plain.map": corridor, "plain-1.scen": "version 1\nnonsense\n",
	}
	e := mustParse(t, "lab=suite&queries=6&alg=astar,timestar")
	names := []string{"a, b.map.scen", "cut.map", "gone.map", "stray.scen", "plain-1.scen", "a, b.map", "plain.map", "cut.map"}
	if err := e.AddFiles(names, func(string) mapfile.Format { return mapfile.Unknown }); err != nil {
		t.Fatal(err)
	}
	if e != mustParse(t, e.Link()) || len(e.Files()) != 6 {
		t.Errorf("%s needs %v", e.Link(), e.Files())
	}
	report := Analyse(e, runAll(t, e, files))
	if report.Trials != 2+6 {
		t.Errorf("%d trials, want 2 from a file and 6 seeded", report.Trials)
	}
	problems := strings.Join(report.Problems, "\n")
	for _, want := range []string{
		"cut.map: line", "gone.map: file does not exist", "stray.scen: this scenario file has no map", "plain.map: the queries of plain-1.scen",
		`"timestar" is not an algorithm for the grid world`,
	} {
		if strings.Count(problems, want) == 0 {
			t.Errorf("no problem says %q:\n%s", want, problems)
		}
	}
	if strings.Contains(problems, "published cost") {
		t.Errorf("a mismatch is among the things that could not be run:\n%s", problems)
	}
	if len(report.Mismatches) != 1 || !strings.HasPrefix(report.Mismatches[0], "a, b.map: the optimum differs from the published cost on 1 of") {
		t.Errorf("the mismatches are %q", report.Mismatches)
	}
}

func TestAPinnedMapIsVerified(t *testing.T) {
	const at = "https://maps.test/x.map"
	for digest, trials := range map[string]int{scenario.Digest([]byte(corridor)): 1, scenario.Digest(nil): 0} {
		e := mustParse(t, "lab=suite&queries=1&alg=jps&maps="+at+"@"+digest)
		got := runAll(t, e, folder{at: corridor})
		if !e.Files()[0].Outside || Analyse(e, got).Trials != trials || trials == 1 && !strings.Contains(got[0].Link, "map="+at+"&sha256="+digest) {
			t.Errorf("%s gave %+v", digest, got)
		}
	}
}

func TestCancellingSpoilsNoLaterJob(t *testing.T) {
	e := mustParse(t, tiny["guards"])
	ctx, cancel := context.WithCancel(t.Context())
	runner := Runner{Progress: func(scenario.Progress) { cancel() }}
	if trials, err := runner.Run(ctx, e, 1); !errors.Is(err, context.Canceled) || trials != nil {
		t.Fatal(trials, err)
	}
	if trials, err := runner.Run(t.Context(), e, 1); err != nil || untimed(e, trials) != untimed(e, runJobs(t, e, []int{1}, nil)) {
		t.Error(trials, err)
	}
	if _, err := runner.Run(t.Context(), e, len(e.Jobs())); err == nil {
		t.Error("a job past the last was run")
	}
}
