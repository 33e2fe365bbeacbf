//go:build js

package main

import (
	"context"
	"errors"
	"strings"
	"syscall/js"
	"unsafe"

	"switchback/core/scenario"
)

// solve is called once per query, and a jump point search can take less time than making
// a few JavaScript objects from Go. So it takes a map's id and one string, the link's keys
// and values with a line each, and leaves its answer as numbers in glue.mailbox. If the
// algorithm has options, it returns their standard form and their caveat.
func (e *engine) solve(args []js.Value) (any, error) {
	m, ok := e.maps[args[0].Int()]
	if !ok {
		return nil, errors.New("the map has been closed")
	}
	for fields := strings.Split(args[1].String(), "\n"); len(fields) >= 2; fields = fields[2:] {
		if err := m.scenario.Set(fields[0], fields[1]); err != nil {
			return nil, err
		}
	}
	if len(m.scenario.Algorithms) > 1 {
		return nil, errors.New("solve takes one algorithm; use run to compare several")
	}
	report, err := m.runner.Run(context.Background(), m.scenario)
	if err != nil {
		return nil, err
	}
	run := &report.Runs[0]
	if e.post(run); run.Choice == (scenario.Choice{Name: run.Choice.Name}) {
		return nil, nil
	}
	return []any{run.Choice.String(), run.Caveat}, nil
}

// post writes the numbers in the order in which switchback.mjs reads them.
func (e *engine) post(run *scenario.Outcome) {
	optimal := 0.0
	if run.Optimal {
		optimal = 1
	}
	e.numbers = append(e.numbers[:0], float64(len(run.Path)), run.Cost, run.Gap, optimal, run.Length, run.PaperCost,
		float64(run.Expanded), float64(run.Generated),
		1000*run.SearchTime.Seconds(), 1000*run.Preparation.Time.Seconds(), float64(run.Preparation.Bytes))
	for _, p := range run.Path {
		e.numbers = append(e.numbers, float64(p.X), float64(p.Y))
	}
	if size := 8 * cap(e.numbers); size > e.mailboxSize {
		e.mailbox, e.mailboxSize = js.Global().Get("Uint8Array").New(size), size
		e.glue.Set("mailbox", js.Global().Get("Float64Array").New(e.mailbox.Get("buffer")))
	}
	js.CopyBytesToJS(e.mailbox, unsafe.Slice((*byte)(unsafe.Pointer(&e.numbers[0])), 8*len(e.numbers)))
}
