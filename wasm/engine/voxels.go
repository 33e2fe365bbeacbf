//go:build js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"switchback/core/mapfile"
	"switchback/core/scenario"
)

// problems takes what find does, and then a problem set as JSON. It returns a .3dscen file.
func (e *engine) problems(args []js.Value) (any, error) {
	m, err := e.find(args)
	if err != nil {
		return nil, err
	}
	var set scenario.ProblemSet
	if json.Unmarshal([]byte(args[2].String()), &set) != nil {
		return nil, errors.New("count, seed and sample must be whole numbers, and method and domain strings")
	}
	file, err := m.runner.Problems(context.Background(), m.scenario, set)
	return string(file.Data), err
}

// chunks is a JavaScript array that takes each write as a Uint8Array.
type chunks struct{ js.Value }

func (c chunks) Write(data []byte) (int, error) {
	chunk := js.Global().Get("Uint8Array").New(len(data))
	c.Call("push", chunk)
	return js.CopyBytesToJS(chunk, data), nil
}

// writeVoxels takes what find does, whether to list the free voxels, and an array to fill.
func (e *engine) writeVoxels(args []js.Value) (any, error) {
	m, err := e.find(args)
	if err != nil {
		return nil, err
	}
	volume, err := m.runner.Volume(context.Background(), m.scenario)
	if err != nil {
		return nil, err
	}
	return nil, mapfile.WriteVoxels(chunks{args[3]}, volume, args[2].Bool(), nil)
}
