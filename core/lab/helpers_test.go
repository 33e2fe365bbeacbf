package lab

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"

	"switchback/core/scenario"
)

// tiny has each experiment at a size that takes a moment.
var tiny = map[string]string{
	"suite":    "lab=suite&queries=6&alg=astar,jps&maps=caves:size=32,mine:size=24",
	"timestar": "lab=timestar&sizes=16,20&count=2&ends=random",
	"guards":   "lab=guards&guards=0,8&queries=2&complexity=both&alg=astar,jpsw&maps=rooms:size=20:room=6",
	"voxel":    "lab=voxel&queries=6&maps=debris:size=24,plant:size=24",
	"race":     "lab=race&maps=circuit",
}

func mustParse(t *testing.T, link string) Experiment {
	t.Helper()
	e, err := Parse(link)
	if err != nil {
		t.Fatalf("%s: %v", link, err)
	}
	return e
}

type folder map[string]string

func (f folder) load(_ context.Context, file scenario.Remote) ([]byte, error) {
	if content, ok := f[address(file)]; ok {
		return []byte(content), nil
	}
	return nil, fs.ErrNotExist
}

func runJobs(t *testing.T, e Experiment, jobs []int, files folder) (trials []Trial) {
	runner := Runner{Load: files.load}
	for _, job := range jobs {
		more, err := runner.Run(t.Context(), e, job)
		if err != nil {
			t.Error(err)
		}
		trials = append(trials, more...)
	}
	return trials
}

func runAll(t *testing.T, e Experiment, files folder) []Trial {
	return runJobs(t, e, e.Shard(1, 1), files)
}

// runShards runs each shard backwards on a worker of its own, and joins their files.
func runShards(t *testing.T, e Experiment, count int) []byte {
	files := make([][]byte, count)
	var workers sync.WaitGroup
	for i := range files {
		workers.Go(func() {
			jobs := e.Shard(i+1, count)
			slices.Reverse(jobs)
			files[i] = e.CSV(runJobs(t, e, jobs, nil))
		})
	}
	workers.Wait()
	return slices.Concat(files...)
}

func untimed(e Experiment, trials []Trial) string {
	trials = slices.Clone(trials)
	for i := range trials {
		trials[i].Timing = Timing{}
	}
	return string(e.CSV(trials))
}

// checkReport looks for what would break a page or puzzle its reader.
func checkReport(t *testing.T, report Report) {
	t.Helper()
	text := fmt.Sprint(report)
	for _, flaw := range []string{"NaN", "Inf", "%!"} {
		if at := strings.Index(text, flaw); at >= 0 {
			t.Fatalf("the report has %s", text[max(at-80, 0):min(at+40, len(text))])
		}
	}
	for _, table := range report.Tables {
		if slices.ContainsFunc(table.Rows, func(row []string) bool { return len(row) != len(table.Header) }) {
			t.Errorf("%s has a row unlike its header", table.Title)
		}
	}
	for _, c := range report.Charts {
		for decoder := xml.NewDecoder(strings.NewReader(c.SVG)); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", c.Name, err)
			}
			if element, ok := token.(xml.StartElement); ok {
				checkElement(t, element)
			}
		}
	}
}

func checkElement(t *testing.T, element xml.StartElement) {
	t.Helper()
	if !slices.Contains(strings.Fields("svg style text g a title path circle rect"), element.Name.Local) {
		t.Errorf("a chart has the element %s", element.Name.Local)
	}
	for _, attribute := range element.Attr {
		if name := attribute.Name.Local; name == "id" || strings.HasPrefix(name, "on") || name == "href" && attribute.Value[0] != '#' {
			t.Errorf("a chart has %s=%q", name, attribute.Value)
		}
	}
}
