package dataset

import (
	"slices"
	"strings"
	"testing"

	"switchback/core/mapfile"
	"switchback/core/scenario"
)

func TestDatasetQueriesAreSolvedOnTheEditedMap(t *testing.T) {
	const field = "type octile\nheight 3\nwidth 7\nmap\n.....@.\n.....@.\nT....@.\n"
	given, err := mapfile.ReadQueries([]byte(`version 1
		9 f.map 7 3 0 1 0 0 1
		0 f.map 7 3 0 0 4 0 4
		0 f.map 7 3 2 0 4 0 2
		0 f.map 7 3 0 0 6 0 6
		0 f.map 7 3 0 2 0 0 2
		0 f.map 7 3 3 0 4 0 0
		0 f.map 7 3 0 0 2 0 2`))
	if err != nil {
		t.Fatal(err)
	}
	s, runner, _ := scenario.ForFile("f.map", []byte(field), scenario.Reading{World: scenario.Guards})
	err = s.Set("edits", "wall:0:2,0")
	if err != nil {
		t.Fatal(err)
	}
	queries, err := Solve(t.Context(), runner, s, given)
	if err != nil || queries.Made || !slices.Equal(queries.LeftOut, []int{2, 6}) {
		t.Fatalf("got %+v, %v", queries, err)
	}
	want := []string{
		"9 f.map 7 3 0 1 0 0 1",          // right already
		"1 f.map 7 3 0 0 4 0 4.82842712", // round the new wall
		"0 f.map 7 3 0 0 6 0 0.00000000", // no path
		"0 f.map 7 3 0 2 0 0 0.00000000", // from a tree
		"0 f.map 7 3 3 0 4 0 1.00000000", // no cost was given
	}
	got := strings.ReplaceAll(string(mapfile.WriteQueries(queries.List)), "\t", " ")
	if got != "version 1\n"+strings.Join(want, "\n")+"\n" {
		t.Errorf("the file is\n%s", got)
	}
	if !strings.HasSuffix(queries.Notice(2), "blocked: 2, 6") || !strings.HasSuffix(queries.Notice(1), "blocked: 2 and 1 more") {
		t.Errorf("the notices are %q and %q", queries.Notice(2), queries.Notice(1))
	}

	queries, err = Solve(t.Context(), runner, s, given[2:3])
	if err != nil || len(queries.List) != 100 || !strings.Contains(queries.Notice(1), "random queries instead") {
		t.Errorf("with no query to keep: %q, %v", queries.Notice(1), err)
	}
	given[0].Width++
	_, err = Solve(t.Context(), runner, s, given)
	if err == nil || !strings.Contains(err.Error(), "for another map") {
		t.Errorf("queries of another size gave %v", err)
	}
}
