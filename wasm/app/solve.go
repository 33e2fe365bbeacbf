//go:build js

package main

import (
	"context"
	"errors"
	"syscall/js"
	"unsafe"

	"switchback/core/scenario"
)

// solve is called once per query, and a jump point search can take less time than making
// a few JavaScript objects from Go. So it takes only what find does, and leaves its answer
// as numbers in glue.mailbox. If the run has options, a caveat or a choice by auto, it
// returns those, and any check of its heuristic.
func (e *engine) solve(args []js.Value) (any, error) {
	m, err := e.find(args)
	if err != nil {
		return nil, err
	}
	if len(m.scenario.Algorithms) > 1 {
		return nil, errors.New("solve takes one algorithm; use run to compare several")
	}
	report, err := m.runner.Run(context.Background(), m.scenario)
	if err != nil {
		return nil, err
	}
	run := &report.Runs[0]
	if e.post(run); run.Caveat == "" && run.Chosen.Name == "" && run.Choice == (scenario.Choice{Name: run.Choice.Name}) {
		return nil, nil
	}
	check, err := jsonText(run.Audit)
	return []any{run.Choice.String(), run.Caveat, run.Chosen.String(), check}, err
}

// post writes the numbers in the order in which switchback.mjs reads them.
func (e *engine) post(run *scenario.Outcome) {
	flags := 0
	for bit, set := range [...]bool{run.Optimal, run.OutOfMemory, run.GapUnknown} {
		if set {
			flags |= 1 << bit
		}
	}
	e.numbers = append(e.numbers[:0], float64(len(run.Path)), run.Cost, run.Gap, float64(flags), run.Length, run.PaperCost,
		float64(run.Expanded), float64(run.Generated),
		1000*run.SearchTime.Seconds(), 1000*run.Preparation.Time.Seconds(), float64(run.Preparation.Bytes))
	for _, p := range run.Path {
		if e.numbers = append(e.numbers, float64(p.X), float64(p.Y)); run.World == scenario.Voxel {
			e.numbers = append(e.numbers, float64(p.Z))
		}
	}
	if size := 8 * cap(e.numbers); size > e.mailboxSize {
		e.mailbox, e.mailboxSize = js.Global().Get("Uint8Array").New(size), size
		e.glue.Set("mailbox", js.Global().Get("Float64Array").New(e.mailbox.Get("buffer")))
	}
	js.CopyBytesToJS(e.mailbox, unsafe.Slice((*byte)(unsafe.Pointer(&e.numbers[0])), 8*len(e.numbers)))
}
