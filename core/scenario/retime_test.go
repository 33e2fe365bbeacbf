package scenario

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"time"
)

func TestRetimingChangesOnlyTheTimes(t *testing.T) {
	for _, link := range []string{"world=guards&size=32&guards=9&patrol=2", "size=32&change=3"} {
		runner := &Runner{}
		report, err := runner.Run(t.Context(), mustParse(t, link))
		if err != nil {
			t.Fatal(err)
		}
		report.Runs[0].SearchTime = -1
		if err := runner.Retime(t.Context(), report, time.Second/20); err != nil || report.Runs[0].SearchTime < 0 {
			t.Fatalf("the time is %v (%v)", report.Runs[0].SearchTime, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		runner.Progress = func(Progress) {
			if calls++; calls == 3 { // in the middle of a journey
				cancel()
			}
		}
		err = runner.Retime(ctx, report, time.Hour)
		cancel()
		if again, _ := runner.Run(t.Context(), mustParse(t, link)); !errors.Is(err, context.Canceled) || !reflect.DeepEqual(again.Runs[0].Arrivals, report.Runs[0].Arrivals) {
			t.Fatalf("%s: after %v, the same scenario gave another journey", link, err)
		}
	}
}
