// Package clock times searches, on clocks that may be coarse.
package clock

import (
	"sync"
	"time"

	"switchback/core/search"
)

// Batch is how long to repeat a short search, to time it: ten ticks of the clock, from
// 2 to 50 ms. Chromium's ticks every 0.1 ms, and Firefox's every 1 ms.
func Batch() time.Duration { return batch() }

var batch = sync.OnceValue(func() time.Duration {
	tick := time.Hour
	for last, ticks := now(), 0; ticks < 4; {
		next := now()
		if next != last {
			tick, last, ticks = min(tick, next-last), next, ticks+1
		}
	}
	return min(max(10*tick, 2*time.Millisecond), 50*time.Millisecond)
})

// Stopwatch measures work without the time spent away from it.
type Stopwatch struct {
	started, excluded time.Duration
}

var epoch = time.Now()

// now reads one clock where [time.Now] reads two, and in a browser each is a call to JavaScript.
func now() time.Duration { return time.Since(epoch) }

// Start returns a running stopwatch.
func Start() *Stopwatch { return &Stopwatch{started: now()} }

// Elapsed is the time so far.
func (w *Stopwatch) Elapsed() time.Duration { return now() - w.started - w.excluded }

// Excluding returns the checkpoint, with the time that it takes left out of the watch's.
func (w *Stopwatch) Excluding(checkpoint search.Checkpoint) search.Checkpoint {
	if checkpoint == nil {
		return nil
	}
	return func(done, total int) error {
		left := now()
		defer func() { w.excluded += now() - left }()
		return checkpoint(done, total)
	}
}
