package job

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"math"
	"path"
	"time"

	"switchback/core/mapfile"
	"switchback/core/scenario"
)

// Task is something to do with a weighted map other than search it.
type Task string

// The tasks. The first two are named as [scenario.Runner.Measure] takes them.
const (
	Chunked      Task = "chunked"
	Exact        Task = "exact"
	Export       Task = "export"
	ExportSeries Task = "series" // with each of the dataset's numbers of guards
)

func (w *Worker) perform(ctx context.Context, s scenario.Scenario, request Request) (Reply, error) {
	if request.Task == Chunked || request.Task == Exact {
		info, err := w.runner.Measure(ctx, s, string(request.Task))
		if err != nil {
			return Reply{}, err
		}
		return Reply{Complexity: []uint64{math.Float64bits(info.Complexity.Uniform), math.Float64bits(info.Complexity.Weighted)}}, nil
	}
	counts := []int{s.Guards}
	if request.Task == ExportSeries {
		counts = scenario.DatasetCounts()
		s.Edits = scenario.WithoutGuards(s.Edits)
	}
	queries, _ := mapfile.ReadQueries([]byte(request.Queries)) // with none, some are made
	var all []mapfile.File
	leftOut := ""
	for _, s.Guards = range counts {
		files, err := w.runner.Dataset(ctx, s, queries)
		if fault, ok := errors.AsType[*scenario.FieldError](err); ok && all != nil {
			leftOut = "the zip stops short: " + fault.Err.Error()
			break
		}
		if err != nil {
			return Reply{}, err
		}
		all = append(all, files...)
	}
	archive, err := zipped(all)
	return Reply{Download: path.Dir(all[0].Name) + "_guards.zip", File: archive, LeftOut: leftOut}, err
}

func zipped(files []mapfile.File) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files {
		entry, err := writer.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
