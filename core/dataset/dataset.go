// Package dataset exports a weighted map as the files of the Guards paper's dataset.
package dataset

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	"switchback/core/guards"
	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/world"
)

// Counts are the numbers of guards that the dataset puts on every map.
func Counts() []int { return []int{0, 64, 128, 256, 512, 1024, 2048} }

// Files returns a guards scenario's map as the five files of the Guards dataset. The queries
// are written as they are, so take them from [Solve]. With nil, it makes some.
func Files(ctx context.Context, r *scenario.Runner, s scenario.Scenario, queries []mapfile.Query) ([]mapfile.File, error) {
	if queries == nil {
		made, err := Solve(ctx, r, s, nil)
		if err != nil {
			return nil, err
		}
		queries = made.List
	}
	m, err := open(ctx, r, s)
	if err != nil {
		return nil, err
	}
	err = mapfile.CheckQueries(queries, m)
	if err != nil {
		return nil, fmt.Errorf("the .scen file of %s: %w", s.Title(), err)
	}
	return mapfile.DatasetFiles(baseName(s), m, queries), nil
}

// Names lists every name that [Files] can give a file, with each of the
// numbers of guards. It reads the map, but does none of the slow work.
func Names(ctx context.Context, r *scenario.Runner, s scenario.Scenario, counts []int) (names []string, err error) {
	s.Guards = 0
	m, err := open(ctx, r, s)
	if err != nil {
		return nil, err
	}
	for _, count := range counts {
		names = append(names, mapfile.DatasetNames(baseName(s), m.Range(), count)...)
	}
	return names, nil
}

// open returns the scenario's map, with its edits.
func open(ctx context.Context, r *scenario.Runner, s scenario.Scenario) (*guards.Map, error) {
	if !s.Has("guards") {
		return nil, errors.New(s.Title() + " is not a map that guards can stand on")
	}
	edited, err := r.Edited(ctx, s)
	return edited.Guards, err
}

func baseName(s scenario.Scenario) string {
	return world.SafeName(strings.TrimSuffix(s.Title(), path.Ext(s.Title())))
}
