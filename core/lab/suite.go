package lab

import (
	"slices"

	"switchback/core/lab/internal/chart"
	"switchback/core/lab/internal/stats"
	"switchback/core/mapfile"
	"switchback/core/scenario"
)

var suiteDesign = design{
	name: "suite", title: "Benchmark suite",
	summary: "Runs any algorithms on any maps and scenario files, and checks the costs against the published ones.",
	quick:   "queries=40&alg=usual&maps=caves:size=256,maze:size=256,rooms:size=256,random:size=256",
	full:    "queries=all&maps=caves:size=512,maze:size=512,rooms:size=512,random:size=512",
	columns: "published mismatch" + searchColumns,
	plan:    func(e Experiment) []job { return e.planMaps(e.parts(5)) },
	run:     runSuite, analyse: analyseSuite,
}

func runSuite(w *shift) error {
	s, err := w.open("")
	if err != nil {
		return err
	}
	return w.searchEach(s)
}

// searchEach runs the experiment's algorithms on each of the job's queries.
func (w *shift) searchEach(s scenario.Scenario) error {
	choices := w.choices(s.World)
	if len(choices) == 0 {
		return nil
	}
	return w.eachQuery(s, func(s scenario.Scenario, query int) error { return w.search(s, query, choices) })
}

// analyseSuite keeps the worlds apart: their costs, and algorithms of the same name, differ.
func analyseSuite(a *analysis) {
	worlds := a.searches.by(func(t *Trial) string { return string(t.World) })
	for _, world := range worlds.names {
		g, where := worlds.groups[world], ""
		if len(worlds.names) > 1 {
			where = " (" + world + " world)"
		}
		maps, entrants := g.byMap(), g.entrants()
		across := chart.Axis{Label: "Map", Names: maps.names}
		a.chart(world+"-time", boxCaption, chart.Chart{
			Title: "Search time" + where, X: across, Y: timeAxis, Series: boxes(maps, entrants, (*Trial).millis),
		})
		a.chart(world+"-expansions", boxCaption, chart.Chart{
			Title: "Expansions" + where, X: across, Y: expansionAxis, Series: boxes(maps, entrants, (*Trial).expanded),
		})
		a.chart(world+"-speed-up", speedUpCaption, speedUps(maps, entrants, across, where))
		a.chart(world+"-excess", boxCaption, chart.Chart{
			Title: "Cost above the optimum" + where, X: across, Y: chart.Axis{Label: "Excess (%)"},
			Series: boxes(g.found().byMapAmong(maps), entrants, (*Trial).percentExcess),
		})
		a.chart(world+"-queries", "Each dot is a trial, and opens it. Of many, an even selection is shown.", chart.Chart{
			Title: "Search time against cost" + where, X: chart.Axis{Label: "Optimal cost", Log: true}, Y: timeAxis, Series: scatter(g.found(), entrants),
		})
		tabulateSuite(a, maps, entrants, where)
		a.quartiles("Search time (ms)"+where, "Map", maps, entrants, (*Trial).millis)
		a.quartiles("Expansions"+where, "Map", maps, entrants, (*Trial).expanded)
		a.preparation(preparationTitle+where, g)
	}
	explainMismatches(a)
}

var (
	timeAxis      = chart.Axis{Label: "Search time (ms)", Log: true}
	expansionAxis = chart.Axis{Label: "Nodes expanded", Log: true}
)

// byMapAmong keeps a place for each of the maps, even if the group has nothing on it.
func (g group) byMapAmong(maps partition) partition { return partition{maps.names, g.byMap().groups} }

// baseline is what speed-ups are measured against: A*, or failing that the first.
func baseline(entrants []entrant) entrant {
	if len(entrants) == 0 {
		return entrant{title: "A*"}
	}
	return entrants[max(slices.IndexFunc(entrants, func(e entrant) bool { return e.name == "astar" }), 0)]
}

const speedUpCaption = "The baseline's total search time over each algorithm's, on the same queries. Error bars span the quartiles of the queries' own speed-ups."

func speedUps(p partition, entrants []entrant, across chart.Axis, where string) chart.Chart {
	base := baseline(entrants)
	c := chart.Chart{Title: "Speed-up over " + base.title + where, X: across, Y: chart.Axis{Label: "Speed-up (×)", Log: true}, Rule: 1}
	for _, e := range entrants {
		series := chart.Series{Name: e.title, Pen: e.pen, Kind: chart.Bars}
		for x, name := range p.names {
			if slow, quick := paired(p.groups[name].of(base.name), p.groups[name].of(e.name)); len(slow) > 0 {
				s := ratios(slow, quick, (*Trial).millis)
				y := stats.Ratio(slow.sample((*Trial).millis).Sum(), quick.sample((*Trial).millis).Sum())
				series.Points = append(series.Points, chart.Point{
					X: float64(x), Y: y, Low: s.Quantile(0.25), High: s.Quantile(0.75), Note: sprintf("%s, %s: %v times as fast", e.title, name, y),
				})
			}
		}
		if e.name != base.name {
			c.Series = append(c.Series, series)
		}
	}
	return c
}

// ratios divides the measures of paired trials.
func ratios(over, under group, m measure) stats.Sample {
	values := make([]float64, len(over))
	for i := range over {
		values[i] = stats.Ratio(m(over[i]), m(under[i]))
	}
	return stats.Of(values)
}

func scatter(g group, entrants []entrant) (all []chart.Series) {
	for _, e := range entrants {
		series, own := chart.Series{Name: e.title, Pen: e.pen, Kind: chart.Dots}, g.of(e.name)
		for i := 0; i < len(own); i += 1 + len(g)/chart.MaxDots {
			t := own[i]
			series.Points = append(series.Points, chart.Point{
				X: t.optimum(), Y: t.millis(), Link: t.Link, Note: sprintf("%s, %s, query %d: %v ms", e.title, t.Map, t.Query, t.millis()),
			})
		}
		all = append(all, series)
	}
	return all
}

func (g group) published() group  { return g.where(func(t *Trial) bool { return t.Published != "" }) }
func (g group) mismatched() group { return g.where(func(t *Trial) bool { return t.Mismatch }) }

func tabulateSuite(a *analysis, maps partition, entrants []entrant, where string) {
	base := baseline(entrants)
	a.table("Results"+where, "Map", "Algorithm", "Queries", "Paths found", "Mismatches with published costs", "Speed-up over "+base.title, "Excess (%)", "Worst excess (%)")
	for _, name := range maps.names {
		for _, e := range entrants {
			g, mismatches := maps.groups[name].of(e.name), "not compared"
			if compared := len(g.published()); compared > 0 {
				mismatches = sprintf("%d of %d", len(g.mismatched()), compared)
			}
			if speedUp, _ := maps.groups[name].ratio((*Trial).millis, base.name, e.name); len(g) > 0 {
				a.row(name, e.title, len(g), len(g.found()), mismatches, speedUp, 100*g.excess(), g.sample((*Trial).percentExcess).Quantile(1))
			}
		}
	}
}

func explainMismatches(a *analysis) {
	maps := a.searches.mismatched().byMap()
	for _, name := range maps.names {
		g, reason := maps.groups[name], "The scenario file may be for another edition of the map."
		undercut := g.where(func(t *Trial) bool { return mapfile.Cost(t.Published).Value() < t.optimum() })
		if g[0].World == scenario.Voxel && len(undercut) == len(g) {
			reason = mapfile.CornerCuttingEdition
		}
		queries := g.by(func(t *Trial) string { return sprintf("%d", t.Query) }).names
		a.Problems = append(a.Problems, sprintf("%s: the optimum differs from the published cost on %d of its queries, such as number %s. %s", name, len(queries), queries[0], reason))
	}
}
