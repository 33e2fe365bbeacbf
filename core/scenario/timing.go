package scenario

import (
	"context"
	"sync"
	"time"

	"switchback/core/search"
)

// worthRetiming is how long a report's searches may have taken in all. Any longer, and
// what the first search pays once no longer matters.
const worthRetiming = 3 * time.Second

// Batch is how long [Runner.Retime] repeats a short search: ten ticks of the clock, from
// 2 to 50 ms. Chromium's ticks every 0.1 ms, and Firefox's every 1 ms.
func Batch() time.Duration { return batch() }

var batch = sync.OnceValue(func() time.Duration {
	tick := time.Hour
	for last, ticks := now(), 0; ticks < 4; {
		if next := now(); next != last {
			tick, last, ticks = min(tick, next-last), next, ticks+1
		}
	}
	return min(max(10*tick, 2*time.Millisecond), 50*time.Millisecond)
})

// Retime spends about the given time on better search times for
// the report that Run has just returned. A first search also pays for memory, tracing and,
// in a browser, compilation. So they are repeated in turn, in batches long enough for a
// coarse clock, and each keeps the mean of its best batch.
func (r *Runner) Retime(ctx context.Context, report *Report, budget time.Duration) error {
	if report.Circuit != nil { // a lap is timed in frames
		return nil
	}
	var total time.Duration
	for _, run := range report.Runs {
		total += run.SearchTime
	}
	q := search.Query{From: *report.Scenario.From, To: *report.Scenario.To}
	monitor, overall := r.monitor(ctx, "Timing the searches"), startWatch()
	for round := 0; round < 40 && total < worthRetiming && overall.elapsed() < budget; round++ {
		for i := range report.Runs {
			run := &report.Runs[i]
			if run.Stopped() { // it would only spend its whole budget again
				continue
			}
			mean, err := r.timeBatch(run.Choice, q, monitor)
			if err != nil {
				return err
			}
			if round == 0 || mean < run.SearchTime {
				run.SearchTime = mean
			}
		}
	}
	return nil
}

func (r *Runner) timeBatch(choice Choice, q search.Query, monitor monitor) (time.Duration, error) {
	algorithm, err := FindAlgorithm(r.kind, choice.Name)
	var spent, repeats time.Duration
	// On a busy machine a batch can pass with hardly a tick inside a search, so it then goes on.
	watch, least := startWatch(), Batch()
	for ; err == nil && (repeats == 0 || watch.elapsed() < least || spent < least/2 && watch.elapsed() < 8*least); repeats++ {
		var repeat Outcome
		repeat, err = r.solver.solve(algorithm, choice, q, monitor)
		spent += repeat.SearchTime
	}
	if err != nil {
		return 0, err
	}
	return spent / repeats, monitor.checkpoint().Reach(0, 0)
}

// stopwatch measures work without the time spent away from it.
type stopwatch struct {
	started, excluded time.Duration
}

var epoch = time.Now()

// now reads one clock where [time.Now] reads two, and in a browser each is a call to JavaScript.
func now() time.Duration { return time.Since(epoch) }

func startWatch() *stopwatch { return &stopwatch{started: now()} }

func (w *stopwatch) elapsed() time.Duration { return now() - w.started - w.excluded }

func (w *stopwatch) excluding(checkpoint search.Checkpoint) search.Checkpoint {
	if checkpoint == nil {
		return nil
	}
	return func(done, total int) error {
		left := now()
		defer func() { w.excluded += now() - left }()
		return checkpoint(done, total)
	}
}
