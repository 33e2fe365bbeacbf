package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"switchback/core/internal/shareddata"
)

const smallMap = "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n"

func execute(args ...string) (stdout, stderr string, err error) {
	var out, errOut bytes.Buffer
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&errOut)
	err = root.Execute()
	return out.String(), errOut.String(), err
}

func decode(t *testing.T, args ...string) (value map[string]any) {
	t.Helper()
	stdout, _, err := execute(append(args, "--json")...)
	if err == nil {
		err = json.Unmarshal([]byte(stdout), &value)
	}
	if err != nil {
		t.Fatal(args, err)
	}
	return value
}

func write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func expect(t *testing.T, got, want map[string]any) {
	t.Helper()
	for key, value := range want {
		if actual, present := got[key]; !present || !reflect.DeepEqual(actual, value) {
			t.Errorf("%s is %v, not %v", key, actual, value)
		}
	}
}

func firstRun(report map[string]any) map[string]any {
	return report["runs"].([]any)[0].(map[string]any)
}

func TestSolveAndInfo(t *testing.T) {
	path := write(t, "small.map", smallMap)
	expect(t, decode(t, "solve", path, "--from", "0,1", "--to", "1,1", "--alg", "jps"),
		map[string]any{"found": true, "cost": 1.0, "expanded": 2.0, "optimal": true, "path": []any{[]any{0.0, 1.0}, []any{1.0, 1.0}}})
	expect(t, decode(t, "solve", path, "--moves", "4"), map[string]any{"cost": 3.0})
	expect(t, decode(t, "solve", path, "--from", "0,0", "--to", "4,0"), map[string]any{"found": false, "cost": nil, "path": []any{}})
	expect(t, decode(t, "info", path), map[string]any{"kind": "grid", "width": 5.0, "height": 2.0, "depth": 1.0, "passable": 8.0, "wcf": 0.0})
	if stdout, _, err := execute("solve", path, "--from", "0,0", "--to", "4,0"); err != nil || !strings.Contains(stdout, "no path") {
		t.Errorf("no path printed %q, %v", stdout, err)
	}
}

func TestSolveOnAHeightMap(t *testing.T) {
	got := decode(t, "solve", shareddata.Path(t, "images/ps_height_1k.png"), "--from", "10,10", "--to", "90,60", "--alg", "timestar")
	if got["found"] != true || got["time"] != got["cost"] || got["distance"].(float64) < 94 || got["gap"].(float64) < 0 {
		t.Errorf("got %v", got)
	}
}

func TestBench(t *testing.T) {
	arena := shareddata.Path(t, "grid/arena.map")
	stdout, stderr, err := execute("bench", arena, arena+".scen", "--alg", "astar,jps", "--every", "10", "--csv")
	rows, _ := csv.NewReader(strings.NewReader(stdout)).ReadAll()
	if err != nil || stderr != "" || len(rows) != 1+2*16 || strings.Join(rows[0], ",") != "id,algorithm,found,cost,expected,expanded,generated,micros" {
		t.Fatalf("%v, %q, %v", err, stderr, rows)
	}
	if row := rows[4]; row[0] != "10" || row[1] != "jps" || row[2] != "true" {
		t.Errorf("the fourth row is %v", row)
	}
	_, stderr, err = execute("bench", write(t, "a.map", smallMap), write(t, "a.scen", "version 1\n0 a.map 5 2 0 0 2 0 7\n"))
	if err != nil || !strings.Contains(stderr, "differs from the published cost on 1 of 1") {
		t.Errorf("a wrong cost gave %q, %v", stderr, err)
	}
}

func TestRunTakesLinksFilesAndFolders(t *testing.T) {
	fromLink := decode(t, "run", "index.html#v=1&world=terrain&size=32&alg=timestar")
	if fromFile := decode(t, "run", write(t, "a.switchback", "\ufeffv=1\r\nsize=32\r\nalg=timestar\r\n")); !reflect.DeepEqual(fromFile, fromLink) {
		t.Error("a file and its link differ")
	}
	expect(t, firstRun(decode(t, "run", "map=arena&from=1,11&to=1,12", "--maps", shareddata.Path(t, "grid"))), map[string]any{"cost": 1.0})
}

func TestRunAsksBeforeFetching(t *testing.T) {
	requests := 0
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests++
		_, _ = w.Write([]byte(smallMap))
	}))
	defer server.Close()
	link := "world=grid&moves=4&map=" + server.URL + "/small.map"
	if _, _, err := execute("run", link); err == nil || !strings.Contains(err.Error(), "--allow-fetch") || requests != 0 {
		t.Fatalf("after %d requests: %v", requests, err)
	}
	expect(t, firstRun(decode(t, "run", link, "--allow-fetch")), map[string]any{"cost": 3.0})
}

func TestBadInputIsAnError(t *testing.T) {
	path := write(t, "small.map", smallMap)
	for want, args := range map[string][]string{
		"MAP is missing":                    {"solve"},
		"no such file":                      {"info", path + ".gone"},
		"the goal 3,0 is on a blocked cell": {"solve", path, "--to", "3,0"},
		`--from: "x" is not a point`:        {"solve", path, "--from", "x"},
		`--alg: "best" is not an algorithm`: {"solve", path, "--alg", "best"},
		"cut.map: line 5: the file ends":    {"solve", write(t, "cut.map", smallMap[:len(smallMap)-6])},
		"line 2: these queries are for":     {"bench", path, write(t, "b.scen", "version 1\n0 b.map 9 9 0 0 1 1 2\n")},
		"--every: 0":                        {"bench", path, path, "--every", "0"},
		"newer version":                     {"run", "#v=2"},
	} {
		if stdout, _, err := execute(args...); err == nil || !strings.Contains(err.Error(), want) || stdout != "" {
			t.Errorf("%v gave %v, not %q", args, err, want)
		}
	}
}
