//go:build js

package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"switchback/core/scenario"
)

// engine is the Go half of static/switchback.mjs.
type engine struct {
	maps   map[int]loadedMap
	nextID int

	// The last answer of solve, and the memory that it shares with JavaScript.
	numbers     []float64
	mailbox     js.Value
	mailboxSize int
	glue        js.Value
}

type loadedMap struct {
	scenario scenario.Scenario
	runner   *scenario.Runner
}

// exportEngine adds the engine's functions to glue. Each returns its value or an Error.
func exportEngine(glue js.Value) {
	e := &engine{maps: map[int]loadedMap{}, glue: glue}
	for name, call := range map[string]func([]js.Value) (any, error){
		"loadMap": e.loadMap, "openMap": e.openMap, "release": e.release, "solve": e.solve, "remote": remote, "run": run,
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

// loadMap takes a file. Like openMap, it returns an id and the map's description.
func (e *engine) loadMap(args []js.Value) (any, error) {
	data := bytesOf(args[0])
	world, err := scenario.ReadWorld(data)
	if err != nil {
		return nil, err
	}
	s, runner := scenario.ForFile("map", data)
	return e.keep(loadedMap{s, runner}, world)
}

// openMap takes a link and the file that it needs.
func (e *engine) openMap(args []js.Value) (any, error) {
	m, err := fromLink(args)
	if err != nil {
		return nil, err
	}
	_, base, err := m.runner.Open(context.Background(), m.scenario)
	if err != nil {
		return nil, err
	}
	world := base.Clone()
	world.Paint(m.scenario.Edits...)
	return e.keep(m, world)
}

func (e *engine) keep(m loadedMap, world scenario.World) (any, error) {
	e.nextID++
	e.maps[e.nextID] = m
	info, err := jsonText(world.Info())
	return []any{e.nextID, info}, err
}

func fromLink(args []js.Value) (loadedMap, error) {
	s, err := scenario.Parse(args[0].String())
	data := bytesOf(args[1])
	return loadedMap{s, &scenario.Runner{Load: func(context.Context, scenario.Remote) ([]byte, error) { return data, nil }}}, err
}

func (e *engine) release(args []js.Value) (any, error) {
	delete(e.maps, args[0].Int())
	return nil, nil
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
	m, err := fromLink(args)
	if err != nil {
		return nil, err
	}
	report, err := m.runner.Run(context.Background(), m.scenario)
	if err != nil {
		return nil, err
	}
	return jsonText(report)
}
