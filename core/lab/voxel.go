package lab

import (
	"cmp"

	"switchback/core/lab/internal/chart"
	"switchback/core/lab/internal/stats"
	"switchback/core/scenario"
	"switchback/core/voxel"
)

// The experiments of Nobes, Harabor, Wybrow and Walsh, "Voxel Benchmarks for 3D Pathfinding".
var voxelDesign = design{
	name: "voxel", title: "Voxel benchmarks",
	summary: "Measures how hard voxel maps are for A* and JPS-3D, and how much the direction of a query and the choice of queries matter.",
	quick:   "queries=60&maps=debris:size=48,sandstone:size=48,mine:size=48,plant:size=48",
	full:    "queries=2000&maps=debris:size=128,sandstone:size=128,mine:size=128,plant:size=128",
	columns: "reversed voxels region heuristic_error frontier_ratio" + searchColumns,
	plan:    func(e Experiment) []job { return e.planMaps(e.parts(5)) },
	run:     runVoxel, analyse: analyseVoxel,
}

func runVoxel(w *shift) error {
	s, err := w.open(scenario.Voxel)
	if err != nil {
		return err
	}
	choices := []scenario.Choice{{Name: "astar"}, {Name: "jps"}}
	return w.eachQuery(s, func(s scenario.Scenario, query int) error {
		info, err := w.engine.Measure(w.ctx, s, "")
		if err != nil || !info.Query.Found {
			return cmp.Or(err, voxel.ErrNoPath)
		}
		t := &w.stamp
		t.Voxels, t.Region, t.Reversed = info.Width*info.Height*info.Depth, *info.Region, false
		t.HeuristicError, t.FrontierRatio = info.Query.HeuristicError, info.Query.FrontierRatio
		if err = w.search(s, query, choices); err == nil {
			s.From, s.To, t.Reversed, t.FrontierRatio = s.To, s.From, true, 0
			err = w.search(s, query, choices[:1])
		}
		return err
	})
}

func (t *Trial) heuristicError() float64 { return t.HeuristicError }
func (t *Trial) frontierRatio() float64  { return t.FrontierRatio }

func analyseVoxel(a *analysis) {
	asked := a.searches.where(func(t *Trial) bool { return !t.Reversed })
	maps, entrants := asked.byMap(), asked.entrants()
	astar := asked.of("astar").entrants()
	chartSizes(a, maps)
	a.boxes("time", "Search time", timeAxis, maps, entrants, (*Trial).millis)
	a.boxes("heuristic-error", "Heuristic error", chart.Axis{Label: "Optimal cost / heuristic at the start"}, maps, astar, (*Trial).heuristicError)
	a.boxes("expansions", "Expansions", expansionAxis, maps, entrants, (*Trial).expanded)
	a.boxes("frontier-ratio", "Frontier ratio", chart.Axis{Label: "Generated / expanded", Log: true}, maps, astar, (*Trial).frontierRatio)
	a.quartiles("Search time (ms)", maps, entrants, (*Trial).millis)
	judgeMaps(a, maps)

	forward, backward := paired(asked.of("astar"), a.searches.where(func(t *Trial) bool { return t.Reversed }))
	chartBias(a, forward, backward, maps.axis())
	experimentWithBias(a, forward, backward)
	compareSelections(a, forward, backward)
	a.preparation(asked, "")
}

func chartSizes(a *analysis, maps partition) {
	whole := chart.Series{Name: "Whole map", Pen: plainPens[0], Kind: chart.Bars}
	region := chart.Series{Name: "Traversable region", Pen: plainPens[1], Kind: chart.Bars}
	a.table("Maps, and the medians of A*", "Map", "Voxels", "Traversable", "Heuristic error", "Expansions", "Frontier ratio", "Speed-up of JPS-3D")
	for x, name := range maps.names {
		g := maps.groups[name]
		whole.Points = append(whole.Points, chart.Point{X: float64(x), Y: float64(g[0].Voxels), Note: sprintf("%s: %d voxels", name, g[0].Voxels)})
		region.Points = append(region.Points, chart.Point{X: float64(x), Y: float64(g[0].Region), Note: sprintf("%s: %d can be reached", name, g[0].Region)})
		speedUp, _ := g.ratio((*Trial).millis, "astar", "jps")
		astar := g.of("astar")
		a.row(name, g[0].Voxels, g[0].Region, fixed(astar.sample((*Trial).heuristicError).Median(), 3),
			astar.sample((*Trial).expanded).Median(), astar.sample((*Trial).frontierRatio).Median(), speedUp)
	}
	a.chart("size", "The traversable region is the largest that a flood through voxels' faces fills.", chart.Chart{
		Title: "Map size and traversable region", X: maps.axis(), Y: chart.Axis{Label: "Voxels", Log: true}, Series: []chart.Series{whole, region},
	})
}

// family is the generator that made a trial's map, debris for the published Warframe maps, or else "".
func (t *Trial) family() string {
	if _, published := scenario.FindPublished(t.Map); published {
		return "debris"
	}
	return lookUp(t.Link, "preset")
}

// judgeMaps leaves a claim open until there is a map of each family that it is about.
func judgeMaps(a *analysis, maps partition) {
	var speedUps []float64
	var debris, sandstone, built, newer group
	faster := 0
	for _, name := range maps.names {
		g := maps.groups[name]
		speedUp, queries := g.ratio((*Trial).millis, "astar", "jps")
		if queries < enoughTrials {
			continue
		}
		if speedUps = append(speedUps, speedUp); speedUp > 1 {
			faster++
		}
		switch astar := g.of("astar"); g[0].family() {
		case "debris":
			debris = append(debris, astar...)
		case "sandstone":
			sandstone, newer = append(sandstone, astar...), append(newer, astar...)
		case "mine", "plant":
			built, newer = append(built, astar...), append(newer, astar...)
		}
	}
	s := stats.Of(speedUps)
	a.claim("JPS-3D takes less time than A* on every benchmark.", len(s) > 0, faster == len(s), "%v to %v times as fast; faster on %d of %d maps", s.Quantile(0), s.Quantile(1), faster, len(s))
	nearness := debris.sample((*Trial).heuristicError).Median()
	a.claim("In Warframe's debris the heuristic is nearly exact (a median error of 1.007).", len(debris) > 0, nearness < 1.05, "a median of %s", fixed(nearness, 3))
	hard, easy := newer.sample((*Trial).expanded).Median(), debris.sample((*Trial).expanded).Median()
	a.claim("A* expands more in sandstone, mines and plants than in debris.", len(debris) > 0 && len(newer) > 0, hard > easy, "medians of %v against %v", hard, easy)
	porous, others := sandstone.sample((*Trial).frontierRatio).Median(), built.sample((*Trial).frontierRatio).Median()
	a.claim("Sandstone has a higher frontier ratio than mines and plants.", len(sandstone) > 0 && len(built) > 0, porous > others, "medians of %v against %v", porous, others)
}
