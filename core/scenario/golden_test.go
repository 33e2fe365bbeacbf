package scenario

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"slices"
	"testing"
)

var update = flag.Bool("update", false, "fill in the results of golden links that have none")

const goldenFile = "testdata/golden.json"

// golden is a link and what it gives in every release, on every platform. The browser
// tests read the same file.
type golden struct {
	Link string      `json:"link"`
	Runs []goldenRun `json:"runs"`
}

type goldenRun struct {
	Cost     float64 `json:"cost"`
	Expanded int     `json:"expanded"`
	// Path is the start of the SHA-256 of the path, as JSON prints it in a report.
	Path string `json:"path"`
}

func TestGoldenLinks(t *testing.T) {
	var links []golden
	data, err := os.ReadFile(goldenFile)
	if err == nil {
		err = json.Unmarshal(data, &links)
	}
	if err != nil {
		t.Fatal(err)
	}
	for i, link := range links {
		var got []goldenRun
		for _, run := range mustRun(t, link.Link) {
			var printed struct{ Path json.RawMessage }
			if data, err := json.Marshal(run); err != nil || json.Unmarshal(data, &printed) != nil {
				t.Fatalf("%s cannot be printed: %v", link.Link, err)
			}
			got = append(got, goldenRun{run.Cost, run.Expanded, Digest(printed.Path)[:16]})
		}
		if *update && link.Runs == nil {
			links[i].Runs = got
		} else if !slices.Equal(got, link.Runs) {
			t.Errorf("%s\n got %v\nwant %v", link.Link, got, link.Runs)
		}
	}
	if *update {
		writeGolden(t, links)
	}
}

func writeGolden(t *testing.T, links []golden) {
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := errors.Join(encoder.Encode(links), os.WriteFile(goldenFile, file.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestGoldenLinksCoverEveryAlgorithmAndPreset(t *testing.T) {
	var links []golden
	data, _ := os.ReadFile(goldenFile)
	_ = json.Unmarshal(data, &links)
	covered := map[string]bool{}
	for _, link := range links {
		s := mustParse(t, link.Link)
		covered[s.Preset] = true
		for _, choice := range s.Algorithms {
			covered[string(s.World)+" "+choice.Name] = true
		}
	}
	for _, kind := range searchedKinds() {
		for _, algorithm := range Algorithms(kind) {
			if !covered[string(kind)+" "+algorithm.Name] {
				t.Errorf("no golden link runs %s on %s", algorithm.Name, kind)
			}
		}
		for _, preset := range Presets(kind) {
			if !covered[preset.Name] {
				t.Errorf("no golden link uses the preset %s", preset.Name)
			}
		}
	}
}
