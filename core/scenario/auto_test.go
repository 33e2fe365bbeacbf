package scenario

import (
	"reflect"
	"strings"
	"testing"
)

func TestAutoSwitchesByWCF(t *testing.T) {
	const model = "&model=astar:0:1:1,jpsw:weight=2:0.05:5:0" // they cross at 0.6
	runner := &Runner{}
	for _, test := range []struct {
		fields, chosen string
		optimal        bool
	}{
		{"guards=0", "jpsw", true},
		{"guards=0" + model, "jpsw:weight=2", false},
		{"guards=1024" + model, "astar", true},
		{"guards=1024&model=dijkstra:0:0:1,astar:0:0:1", "dijkstra", true},
	} {
		s := mustParse(t, "world=guards&preset=rooms&size=64&alg=auto,"+test.chosen+"&"+test.fields)
		report, err := runner.Run(t.Context(), mustParse(t, s.Link()))
		if err != nil {
			t.Fatal(err)
		}
		got, want := report.Runs[0], report.Runs[1]
		if got.Choice.Name != "auto" || got.Chosen != want.Choice || got.Optimal != test.optimal || !reflect.DeepEqual(got.Result, want.Result) {
			t.Errorf("%s: at WCF %v auto chose %v, optimal %v", test.fields, *report.WCF, got.Chosen, got.Optimal)
		}
	}
}

func TestModelFaultsAreNamed(t *testing.T) {
	for model, want := range map[string]string{
		"astar:1:2":        "three coefficients",
		"auto:1:2:3":       "another algorithm",
		"jps:1:2:3":        "use jpsw",
		"astar:1:99:3":     "astar's B",
		"astar:NaN:2:3":    "astar's A",
		"astar:walk:1:2:3": "no option",
	} {
		if _, err := Parse("world=guards&alg=auto&model=" + model); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", model, err, want)
		}
	}
}
