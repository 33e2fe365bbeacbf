package scenario

import (
	"context"
	"strings"

	"switchback/core/search"
	"switchback/core/world"
)

// Progress says what a runner is doing.
type Progress struct {
	Task string
	// Done and Total count its units of work. Total is 0 for a search, which cannot know.
	Done, Total int
	// Steps and Plans are those that an agent has made so far, in a world that changes.
	Steps, Plans int
}

// monitor is told of one task's progress, and ends the task with an error. It is nil when there
// is nothing to do between slices.
type monitor func(Progress) error

func (r *Runner) monitor(ctx context.Context, words ...string) monitor {
	if r.Progress == nil && ctx.Done() == nil {
		return nil
	}
	task := strings.Join(words, " ")
	return func(progress Progress) error {
		if r.Progress != nil {
			progress.Task = task
			r.Progress(progress)
		}
		return ctx.Err()
	}
}

func (m monitor) checkpoint() search.Checkpoint {
	if m == nil {
		return nil
	}
	return func(done, total int) error { return m(Progress{Done: done, Total: total}) }
}

// Checkpoint tells [Runner.Progress] of a task, which the words name, and ends it when ctx does.
func (r *Runner) Checkpoint(ctx context.Context, words ...string) search.Checkpoint {
	return r.monitor(ctx, words...).checkpoint()
}

func (r *Runner) tasks(ctx context.Context) world.Tasks {
	return func(task string) search.Checkpoint { return r.Checkpoint(ctx, task) }
}
