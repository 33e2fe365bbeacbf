package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/internal/plane"
	"switchback/core/internal/random"
	"switchback/core/mapfile"
	"switchback/core/search"
)

// Watch is the part of a [Source] that puts guards on a map.
type Watch struct {
	Guards    int
	GuardSeed uint64
	guards.Settings
	// Table is the rows that differ from the default terrain table, as [FormatTable] writes them.
	Table string
}

// TerrainTable returns the table in force: the default with the scenario's own rows.
func (w Watch) TerrainTable() guards.Table {
	table, _ := parseTable(w.Table) // a fault is Check's to report
	return table
}

func parseTable(text string) (guards.Table, error) {
	table := guards.DefaultTable()
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		terrain, err := mapfile.ParseTerrain(strings.Split(row, ":"))
		if err != nil {
			return guards.DefaultTable(), err
		}
		if known, ok := table.Find(terrain.Letter); ok && strings.Count(row, ":") == 2 {
			terrain.Colour = known.Colour
		}
		table = table.With(terrain)
	}
	return table, nil
}

// FormatTable writes letter:weight:sight:colour for each row that is not the default's.
func FormatTable(table guards.Table) string {
	var rows []string
	for _, t := range table {
		if !slices.Contains(guards.DefaultTable(), t) {
			rows = append(rows, fmt.Sprintf("%c:%s:%s:%06x", t.Letter, mapfile.FormatWeight(t.Weight), formatNumber(t.Sight), t.Colour))
		}
	}
	return strings.Join(rows, ",")
}

// weigh reads a map file for the guards world, without its guards.
func (w Watch) weigh(data []byte, format mapfile.Format) (World, error) {
	if format == mapfile.GridMap {
		tiles, err := mapfile.ReadTiles(data, w.TerrainTable())
		if err != nil {
			return World{}, err
		}
		return w.weighTiles(tiles)
	}
	world, err := readWorld(data, format, false)
	if err == nil && world.Grid != nil {
		return w.weighTiles(world.Grid)
	}
	if err == nil && world.Guards != nil {
		world.Guards.Table, world.Guards.Settings = w.TerrainTable(), w.Settings
	}
	return world, err
}

func (w Watch) weighTiles(tiles *grid.Map) (World, error) {
	m, err := guards.FromTiles(tiles, w.TerrainTable(), w.Settings)
	return World{Guards: m}, err
}

// withoutGuards returns a map's ground under other settings, which saves reading its file again.
func withoutGuards(m *guards.Map, settings guards.Settings) *guards.Map {
	bare := guards.FromWeights(&grid.Weighted{Width: m.Width, Height: m.Height, Weights: m.Ground}, m.Table, settings)
	copy(bare.Tiles, m.Tiles)
	return bare
}

// DatasetCounts are the numbers of guards that the dataset puts on every map.
func DatasetCounts() []int { return []int{0, 64, 128, 256, 512, 1024, 2048} }

// Dataset returns a guards scenario's map as the five files of the Guards dataset. Without
// queries, it makes a hundred, which are the same for any guards on the same map.
func (r *Runner) Dataset(ctx context.Context, s Scenario, queries []mapfile.Query) ([]mapfile.File, error) {
	if s.World != Guards {
		return nil, errors.New(s.Title() + " is not a map that guards can stand on")
	}
	err := r.prepare(ctx, s)
	if err == nil && queries == nil {
		queries, err = makeQueries(r.solver.world.Guards, r.checkpoint(ctx, "Making queries"))
	} else if err == nil {
		if err = mapfile.CheckQueries(queries, r.solver.world); err != nil {
			err = fmt.Errorf("the .scen file of %s: %w", s.Title(), err)
		}
	}
	if err != nil {
		return nil, err
	}
	return mapfile.DatasetFiles(s.datasetBase(), r.solver.world.Guards, queries), nil
}

// DatasetNames lists every name that [Runner.Dataset] can give a file, with each of the
// numbers of guards. It reads the map, but does none of the slow work.
func (r *Runner) DatasetNames(ctx context.Context, s Scenario, counts []int) (names []string, err error) {
	if s.World != Guards {
		return nil, errors.New(s.Title() + " is not a map that guards can stand on")
	}
	s.Guards = 0
	err = s.Check()
	if err != nil {
		return nil, err
	}
	world, err := r.build(ctx, s)
	if err != nil {
		return nil, err
	}
	for _, count := range counts {
		names = append(names, mapfile.DatasetNames(s.datasetBase(), world.Guards.Range(), count)...)
	}
	return names, nil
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

// makeQueries follows the dataset: its costs are those of the map without weights, with
// trees as walls.
func makeQueries(m *guards.Map, checkpoint search.Checkpoint) (queries []mapfile.Query, err error) {
	const count = 100
	plain, err := grid.New(m.Width, m.Height)
	if err != nil {
		return nil, err
	}
	for cell, weight := range m.Ground {
		if weight == 0 || m.Tiles[cell] == grid.Tree {
			plain.Tiles[cell] = grid.Wall
		}
	}
	var cells []search.Point
	for cell, inside := range plane.LargestRegion(plain) {
		if inside {
			cells = append(cells, search.Point{X: cell % m.Width, Y: cell / m.Width})
		}
	}
	solver, stream := grid.NewSolver(plain, grid.Rules{}), random.Stream(1)
	for len(cells) > 0 && len(queries) < count {
		q := search.Query{From: cells[stream.Below(len(cells))], To: cells[stream.Below(len(cells))]}
		jps, err := solver.JPS(q)
		if err != nil {
			return nil, err
		}
		result, _ := search.Finish(jps, nil)
		cost := grid.Distances(result.Path)[len(result.Path)-1]
		queries = append(queries, mapfile.Query{
			Bucket: int(cost / 4), Width: m.Width, Height: m.Height, From: q.From, To: q.To,
			Optimum: mapfile.Cost(strconv.FormatFloat(cost, 'f', 8, 64)),
		})
		if err := checkpoint.Reach(len(queries), count); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(queries, func(a, b mapfile.Query) int { return a.Bucket - b.Bucket })
	return queries, nil
}
