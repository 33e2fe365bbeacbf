//go:build js

package main

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"syscall/js"

	"switchback/core/scenario"
	"switchback/core/search"
)

// engine is the Go half of static/switchback.mjs.
type engine struct {
	maps   map[int]loadedMap
	nextID int
}

type loadedMap struct {
	scenario scenario.Scenario
	runner   *scenario.Runner
}

// exportEngine adds the engine's functions to glue. Each returns its value or an Error.
func exportEngine(glue js.Value) {
	e := &engine{maps: map[int]loadedMap{}}
	for name, call := range map[string]func([]js.Value) (any, error){
		"loadMap": e.loadMap, "release": e.release, "solve": e.solve, "remote": remote, "run": run,
	} {
		glue.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			value, err := call(args)
			if err != nil {
				return js.Global().Get("Error").New(err.Error())
			}
			return value
		}))
	}
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func jsonText(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// loadMap takes a file, and returns an id and the map's description.
func (e *engine) loadMap(args []js.Value) (any, error) {
	data := bytesOf(args[0])
	world, err := scenario.ReadWorld(data)
	if err != nil {
		return nil, err
	}
	e.nextID++
	s, runner := scenario.ForFile("map", data)
	e.maps[e.nextID] = loadedMap{s, runner}
	info, err := jsonText(world.Info())
	return []any{e.nextID, info}, err
}

func (e *engine) release(args []js.Value) (any, error) {
	delete(e.maps, args[0].Int())
	return nil, nil
}

// solve takes a map's id, then keys and values as in a link. It returns the outcome as
// JSON, and apart from it the path as 32-bit numbers, which is many times quicker.
func (e *engine) solve(args []js.Value) (any, error) {
	m, ok := e.maps[args[0].Int()]
	if !ok {
		return nil, errors.New("the map has been closed")
	}
	for i := 1; i+1 < len(args); i += 2 {
		if err := m.scenario.Set(args[i].String(), args[i+1].String()); err != nil {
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
	outcome := report.Runs[0]
	path := packPath(outcome.Path)
	outcome.Path = nil
	text, err := outcome.MarshalJSON()
	return []any{string(text), path}, err
}

func packPath(path []search.Point) js.Value {
	packed := make([]byte, 8*len(path))
	for i, p := range path {
		binary.LittleEndian.PutUint64(packed[8*i:], uint64(p.X)|uint64(p.Y)<<32)
	}
	array := js.Global().Get("Uint8Array").New(len(packed))
	js.CopyBytesToJS(array, packed)
	return array
}

// remote takes a link, and returns the address of the file that it needs, if any, and
// whether that is a published map.
func remote(args []js.Value) (any, error) {
	s, err := scenario.Parse(args[0].String())
	file, _ := s.Remote()
	_, published := scenario.FindPublished(s.Map)
	return []any{file.Address, published}, err
}

// run takes a link and the file that it needs.
func run(args []js.Value) (any, error) {
	s, err := scenario.Parse(args[0].String())
	if err != nil {
		return nil, err
	}
	runner := scenario.Runner{Load: func(context.Context, scenario.Remote) ([]byte, error) { return bytesOf(args[1]), nil }}
	report, err := runner.Run(context.Background(), s)
	if err != nil {
		return nil, err
	}
	return jsonText(report)
}
