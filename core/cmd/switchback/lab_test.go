package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"switchback/core/internal/shareddata"
	"switchback/core/lab"
)

func labOutput(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, err := execute(append([]string{"lab"}, args...)...)
	if err != nil {
		t.Fatal(args, stderr, err)
	}
	return stdout
}

func untimedTrials(t *testing.T, file string) []lab.Trial {
	t.Helper()
	trials, err := lab.ReadCSV([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	for i := range trials {
		trials[i].Timing = lab.Timing{}
	}
	return trials
}

func TestLabGivesTheSameTrialsHoweverItIsShared(t *testing.T) {
	const link = "v=1&lab=timestar&sizes=16,24&count=2"
	want := untimedTrials(t, labOutput(t, "timestar", "--sizes", "16,24", "--count", "2", "--workers", "1", "--csv"))
	joined := write(t, "all.csv", labOutput(t, link, "--shard", "2/2", "--csv")+labOutput(t, link, "--shard", "1/2", "--csv"))
	for _, args := range [][]string{{link, "--workers", "3"}, {"--from", joined}, {"timestar", "--from", joined, joined}} {
		if got := untimedTrials(t, labOutput(t, append(args, "--csv")...)); len(got) != 16 || !reflect.DeepEqual(got, want) {
			t.Errorf("%v gave %+v", args, got)
		}
	}
	charts := filepath.Join(t.TempDir(), "new")
	report := labOutput(t, "--from", joined, "--charts", charts)
	if _, err := os.Stat(filepath.Join(charts, "timestar-traversal-time.svg")); err != nil || !strings.Contains(report, string(lab.Undecided)) {
		t.Error(report, err)
	}
}

func TestLabReplacesChartsOnlyByForce(t *testing.T) {
	chart := write(t, "suite-grid-excess.svg", "mine")
	args := []string{"lab", "suite", "--on", "empty:size=8", "--queries", "1", "--charts", filepath.Dir(chart)}
	stdout, _, err := execute(args...)
	if err == nil || !strings.Contains(err.Error(), "--force") || stdout != "" {
		t.Errorf("it should refuse before it runs, but gave %v after %q", err, stdout)
	}
	if kept, _ := os.ReadFile(chart); string(kept) != "mine" {
		t.Errorf("the file became %.40q", kept)
	}
	labOutput(t, append(args[1:], "--force")...)
	if replaced, _ := os.ReadFile(chart); !strings.HasPrefix(string(replaced), "<svg") {
		t.Errorf("the file became %.40q", replaced)
	}
}

func TestLabNeverWritesOverAnInput(t *testing.T) {
	trials := labOutput(t, "suite", "--on", "empty:size=8", "--queries", "1", "--csv")
	for first, content := range map[string]string{"suite": smallMap, "--from": trials} {
		input := write(t, "suite-grid-time.svg", content)
		_, _, err := execute("lab", first, input, "--queries", "1", "--charts", filepath.Dir(input), "--force")
		kept, _ := os.ReadFile(input)
		if err == nil || !strings.Contains(err.Error(), "is an input") || string(kept) != content {
			t.Errorf("%s gave %v, and left %.40q", first, err, kept)
		}
	}
}

func TestLabReportsABadFileAndRunsTheRest(t *testing.T) {
	stdout, stderr, err := execute("lab", "suite", shareddata.Path(t, "grid/arena.map.scen"), write(t, "cut.map", smallMap[:32]),
		shareddata.Path(t, "grid/arena.map"), filepath.Dir(write(t, "small.map", smallMap)), "--alg", "jps", "--queries", "5")
	if err == nil || !strings.Contains(stderr, "cut.map: line") || !strings.Contains(stdout, "0 of 5") || !strings.Contains(stdout, "small.map") {
		t.Error(stdout, stderr, err)
	}
}

func TestLabStillReportsWhenInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var output bytes.Buffer
	root := newRootCommand()
	root.SetArgs([]string{"lab", "timestar", "--csv"})
	root.SetOut(&output)
	root.SetErr(&output)
	if err := root.ExecuteContext(ctx); !errors.Is(err, context.Canceled) || !strings.Contains(output.String(), "experiment,job") {
		t.Error(output.String(), err)
	}
}

func TestLabNamesBadInput(t *testing.T) {
	for args, want := range map[string]string{
		"":                             "NAME is missing",
		"timestar --shard 0/2":         "--shard",
		"timestar --workers 0":         "--workers",
		"timestar --preset slow":       "--preset: \"slow\" is not one of quick, full",
		"timestar some.map":            "timestar makes its own",
		"race --sizes 16":              "--sizes: race has no such setting",
		"--from missing.csv":           "missing.csv",
		"lab=suite&maps=file:../x.map": "outside this folder",
	} {
		if _, _, err := execute(strings.Fields("lab " + args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
