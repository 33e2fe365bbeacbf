package job

import (
	"context"
	"errors"

	"switchback/core/lab"
	"switchback/core/mapfile"
	"switchback/core/scenario"
)

// labBench is a worker's part in an experiment. It does not listen during a job: the next
// waits its turn among the browser's messages, and Cancel ends the whole worker.
type labBench struct {
	runner lab.Runner
	files  []File
}

// run does one job, and returns its trials as CSV. The first request brings the files, each
// named by its address.
func (b *labBench) run(ctx context.Context, request Request) ([]byte, error) {
	e, err := lab.Parse(request.Experiment)
	if err != nil {
		return nil, err
	}
	b.files, b.runner.Load = append(b.files, request.Uploads...), b.load
	trials, err := b.runner.Run(ctx, e, request.Job)
	return e.CSV(trials), err
}

func (b *labBench) load(_ context.Context, remote scenario.Remote) (_ []byte, err error) {
	for i := range b.files {
		switch file := &b.files[i]; {
		case file.Name != remote.Address:
		case file.Fault != "":
			return nil, errors.New(file.Fault)
		case file.Stream != nil:
			if file.Data, err = mapfile.Load(nil, mapfile.Source{Name: file.Name, Content: file.Stream}); err == nil {
				file.Stream = nil
			}
			return file.Data, err
		default:
			return file.Data, nil
		}
	}
	return nil, errors.New("a link cannot carry this file: drop it on the page")
}
