//go:build js

package main

import (
	"errors"
	"syscall/js"
)

// race takes what find does, and returns what run would for that race.
func (e *engine) race(args []js.Value) (any, error) {
	m, err := e.find(args)
	if err != nil {
		return nil, err
	}
	if !m.scenario.World.Traits().Raced {
		return nil, errors.New("this map is not a track; to race on an image, load it with { track: true }")
	}
	return m.report()
}
