package lab

import (
	"bytes"
	"encoding/csv"
	"math"
	"reflect"
	"strings"
	"testing"
)

var hostileNames = []string{
	"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "'quoted", `a "b", c`, "two\nlines",
	"</text><script>alert(1)</script>", `" onload="x`, "&amp; %s \x00\xff\uffff", strings.Repeat("長", 200),
}

func TestNamesStayText(t *testing.T) {
	e := mustParse(t, "lab=suite")
	var trials []Trial
	for i, name := range hostileNames {
		trials = append(trials, Trial{Experiment: "suite", Job: i, World: "grid", Map: name, Algorithm: "astar", Found: true, Cost: 1, Link: name})
	}
	checkReport(t, Analyse(e, trials))
	rows, err := csv.NewReader(bytes.NewReader(e.CSV(trials))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		for _, cell := range row {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				t.Errorf("a spreadsheet would run %q", cell)
			}
		}
	}
	if read, err := ReadCSV(e.CSV(trials[:11])); err != nil || !reflect.DeepEqual(read, trials[:11]) {
		t.Errorf("read back %+v (%v)", read, err)
	}
}

func TestCSVAsSpreadsheetsSaveIt(t *testing.T) {
	e := mustParse(t, "lab=guards")
	want := []Trial{
		{Experiment: "guards", World: "guards", Map: "m", Guards: 64, Algorithm: "jpsw", Found: true, Cost: 12.5, Expanded: 7},
		{Experiment: "guards", Job: 1, World: "guards", Map: "m", WCF: 0.25, ChunkedComplexity: math.Inf(1)},
	}
	plain := string(e.CSV(want))
	for name, text := range map[string]string{
		"as written":     plain,
		"on Windows":     "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"decimal commas": strings.NewReplacer(",", ";", ".", ",", "true", "TRUE").Replace(plain),
		"with a title":   "My job, again\n\n" + plain + ",,,\n",
		"by pandas":      strings.NewReplacer(",7,", ",7.0,", "true", "True").Replace(plain),
	} {
		if got, err := ReadCSV([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v (%v)", name, got, err)
		}
	}
	for text, fault := range map[string]string{
		"id,cost\n1,2\n": "not the Lab's trials",
		strings.Replace(plain, "12.5", "dear", 1): `line 2: cost: "dear"`,
		strings.Replace(plain, "12.5", "inf", 1):  `line 2: cost: "inf"`,
		strings.Replace(plain, "12.5", "", 1):     "cost is empty",
		strings.Replace(plain, "jpsw", "best", 1): "not an algorithm",
		strings.Replace(plain, "wcf", "x", 1):     "wcf is missing",
		plain[:len(plain)-8]:                      "cut short",
	} {
		if _, err := ReadCSV([]byte(text)); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("got %v, want %q", err, fault)
		}
	}
}

func FuzzReadCSV(f *testing.F) {
	e, _ := New("guards")
	f.Add(e.CSV([]Trial{{Experiment: "guards", World: "guards", Map: "m", Guards: 64, Algorithm: "jpsw", Found: true, Cost: 12.5, Expanded: 7}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		trials, err := ReadCSV(data)
		if err != nil || len(trials) == 0 {
			return
		}
		e, _ := New(trials[0].Experiment)
		Analyse(e, trials)
		if again, err := ReadCSV(e.CSV(trials[:1])); err != nil || len(again) != 1 || again[0].Job != trials[0].Job {
			t.Fatalf("%+v was written and read as %+v (%v)", trials[0], again, err)
		}
	})
}
