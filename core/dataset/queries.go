package dataset

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/internal/plane"
	"switchback/core/internal/random"
	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
)

// Queries are the queries of an exported map. As in the Guards dataset, their costs are
// those of the map without weights, with trees as walls. So they hold for any number of guards.
type Queries struct {
	List []mapfile.Query
	// LeftOut numbers, from 0, the user's queries whose start or goal is blocked.
	LeftOut []int
	// Made says that there was no query to keep, and that List was drawn at random.
	Made bool
}

// Notice is a sentence that names the queries that were left out, up to a limit. It is empty
// if all were kept.
func (q Queries) Notice(limit int) string {
	if len(q.LeftOut) == 0 {
		return ""
	}
	if q.Made {
		return "every query has its start or goal on a blocked cell, so the exported .scen holds random queries instead"
	}
	if len(q.LeftOut) == 1 {
		return fmt.Sprintf("the exported .scen leaves out query %d, whose start or goal is blocked", q.LeftOut[0])
	}
	var numbers []string
	for _, id := range q.LeftOut[:min(limit, len(q.LeftOut))] {
		numbers = append(numbers, strconv.Itoa(id))
	}
	list := strings.Join(numbers, ", ")
	if len(q.LeftOut) > limit {
		list += fmt.Sprintf(" and %d more", len(q.LeftOut)-limit)
	}
	return "the exported .scen leaves out the queries whose start or goal is blocked: " + list
}

// Solve solves the user's queries afresh on a guards scenario's map, with its edits.
// If there are none, or none can be kept, it makes a hundred.
func Solve(ctx context.Context, r *scenario.Runner, s scenario.Scenario, given []mapfile.Query) (Queries, error) {
	m, err := open(ctx, r, s)
	if err != nil {
		return Queries{}, err
	}
	plain, err := withoutWeights(m)
	if err != nil {
		return Queries{}, err
	}

	var queries Queries
	for id, query := range given {
		err = query.CheckSize(m)
		if err != nil {
			return Queries{}, fmt.Errorf("the .scen file of %s: %w", s.Title(), err)
		}
		if query.Fits(m) {
			queries.List = append(queries.List, query)
		} else {
			queries.LeftOut = append(queries.LeftOut, id)
		}
	}
	if len(queries.List) == 0 {
		queries.Made = true
		queries.List = randomQueries(plain)
	}

	err = solveQueries(plain, queries.List, r.Checkpoint(ctx, "Solving the queries"))
	if queries.Made {
		slices.SortStableFunc(queries.List, func(a, b mapfile.Query) int { return a.Bucket - b.Bucket })
	}
	return queries, err
}

// withoutWeights returns the grid that the dataset's costs are for.
func withoutWeights(m *guards.Map) (*grid.Map, error) {
	plain, err := grid.New(m.Width, m.Height)
	if err != nil {
		return nil, err
	}
	for cell, weight := range m.Ground {
		if weight == 0 || m.Tiles[cell] == grid.Tree {
			plain.Tiles[cell] = grid.Wall
		}
	}
	return plain, nil
}

// randomQueries draws endpoints from the largest region. They are the same on the same map.
func randomQueries(m *grid.Map) (queries []mapfile.Query) {
	const count = 100
	var cells []search.Point
	for cell, inside := range plane.LargestRegion(m) {
		if inside {
			cells = append(cells, search.Point{X: cell % m.Width, Y: cell / m.Width})
		}
	}
	stream := random.Stream(1)
	for len(cells) > 0 && len(queries) < count {
		from := cells[stream.Below(len(cells))]
		to := cells[stream.Below(len(cells))]
		queries = append(queries, mapfile.Query{Width: m.Width, Height: m.Height, From: from, To: to})
	}
	return queries
}

// solveQueries gives each query its cost and bucket. One that is right already stays as it was written.
func solveQueries(m *grid.Map, queries []mapfile.Query, checkpoint search.Checkpoint) error {
	solver := grid.NewSolver(m, grid.Rules{})
	for i, query := range queries {
		err := checkpoint.Reach(i, len(queries))
		if err != nil {
			return err
		}
		var result search.Result
		if query.Fits(m) { // an endpoint among trees has no path here
			result, err = findShortest(solver, query)
		}
		if err != nil {
			return err
		}
		cost := 0.0 // which is how the format says that there is no path
		if result.Found {
			cost = grid.Distances(result.Path)[len(result.Path)-1]
		}
		if query.Compare(result.Found, cost) != mapfile.Agrees {
			queries[i].Bucket = int(cost / 4)
			queries[i].Optimum = mapfile.Cost(strconv.FormatFloat(cost, 'f', 8, 64))
		}
	}
	return nil
}

func findShortest(solver *grid.Solver, query mapfile.Query) (search.Result, error) {
	jps, err := solver.JPS(search.Query{From: query.From, To: query.To})
	if err != nil {
		return search.Result{}, err
	}
	return search.Finish(jps, nil)
}
