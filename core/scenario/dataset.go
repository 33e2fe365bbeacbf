package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode"

	"switchback/core/mapfile"
)

// DatasetCounts are the numbers of guards that the dataset puts on every map.
func DatasetCounts() []int { return []int{0, 64, 128, 256, 512, 1024, 2048} }

// Dataset returns a guards scenario's map as the five files of the Guards dataset. The queries
// are written as they are, so take them from [Runner.DatasetQueries]. With nil, it makes some.
func (r *Runner) Dataset(ctx context.Context, s Scenario, queries []mapfile.Query) ([]mapfile.File, error) {
	if queries == nil {
		made, err := r.DatasetQueries(ctx, s, nil)
		if err != nil {
			return nil, err
		}
		queries = made.List
	}
	err := r.prepareDataset(ctx, s)
	if err != nil {
		return nil, err
	}
	err = mapfile.CheckQueries(queries, r.solver.world)
	if err != nil {
		return nil, fmt.Errorf("the .scen file of %s: %w", s.Title(), err)
	}
	return mapfile.DatasetFiles(s.datasetBase(), r.solver.world.Guards, queries), nil
}

// DatasetNames lists every name that [Runner.Dataset] can give a file, with each of the
// numbers of guards. It reads the map, but does none of the slow work.
func (r *Runner) DatasetNames(ctx context.Context, s Scenario, counts []int) (names []string, err error) {
	s.Guards = 0
	err = r.prepareDataset(ctx, s)
	if err != nil {
		return nil, err
	}
	for _, count := range counts {
		names = append(names, mapfile.DatasetNames(s.datasetBase(), r.solver.world.Guards.Range(), count)...)
	}
	return names, nil
}

func (r *Runner) prepareDataset(ctx context.Context, s Scenario) error {
	if s.World != Guards {
		return errors.New(s.Title() + " is not a map that guards can stand on")
	}
	return r.prepare(ctx, s)
}

func (s Source) datasetBase() string {
	return safeName(strings.TrimSuffix(s.Title(), path.Ext(s.Title())))
}

// safeName is for a name that comes from a link, and becomes a path.
func safeName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, fmt.Sprintf("%.60s", cmp.Or(name, "map")))
}
