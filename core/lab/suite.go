package lab

import (
	"math"

	"switchback/core/lab/internal/chart"
	"switchback/core/scenario"
)

var suiteDesign = design{
	name: "suite", title: "Benchmark suite", world: scenario.Grid,
	summary: "Runs any algorithms on any maps and scenario files, and checks the costs against the published ones.",
	quick:   "queries=40&alg=usual&maps=caves:size=256,maze:size=256,rooms:size=256,random:size=256",
	full:    "queries=all&maps=caves:size=512,maze:size=512,rooms:size=512,random:size=512",
	columns: "published mismatch" + searchColumns,
	plan:    func(e Experiment) []job { return e.planMaps(e.parts(5)) },
}

func runSuite(w *shift) error {
	s, err := w.open("")
	if err != nil {
		return err
	}
	return w.searchEach(s)
}

// analyseSuite keeps the worlds apart: their costs, and algorithms of the same name, differ.
func analyseSuite(a *analysis) {
	worlds := a.attempts.by(func(t *Trial) string { return string(t.World) })
	for _, world := range worlds.names {
		attempts, where := worlds.groups[world], ""
		if len(worlds.names) > 1 {
			where = " (" + world + " world)"
		}
		g := attempts.finished()
		maps, entrants := g.byMap(), g.entrants()
		chartSuite(a, world, g, where)
		tabulateSuite(a, attempts, where)
		a.quartiles("Search time (ms)"+where, maps, entrants, (*Trial).millis)
		a.quartiles("Expansions"+where, maps, entrants, (*Trial).expanded)
		a.preparation(g, where)
	}
	explainMismatches(a)
}

func chartSuite(a *analysis, world string, g group, where string) {
	maps, entrants := g.byMap(), g.entrants()
	solved := maps // with a place for each map, even one where no path was found
	solved.groups = g.found().byMap().groups
	a.boxes(world+"-time", "Search time"+where, timeAxis, maps, entrants, (*Trial).millis)
	a.boxes(world+"-expansions", "Expansions"+where, expansionAxis, maps, entrants, (*Trial).expanded)
	a.speedUps(world+"-speed-up", maps, entrants, where)
	a.boxes(world+"-excess", "Cost above the optimum"+where, excessAxis, solved, entrants, (*Trial).percentExcess)
	a.chart(world+"-queries", "Each dot is a trial, and opens it. Of many, an even selection is shown.", chart.Chart{
		Title: "Search time against cost" + where, X: chart.Axis{Label: "Optimal cost", Log: true}, Y: timeAxis, Series: scatter(g.found(), entrants),
	})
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

func tabulateSuite(a *analysis, attempts group, where string) {
	maps, entrants := attempts.byMap(), attempts.entrants()
	base := baseline(entrants)
	a.table("Results"+where, "Map", "Algorithm", "Queries", "Paths found", "Stopped", "Cost as published", "Optimum not as published",
		"Speed-up over "+base.title, "Excess (%)", "Worst excess (%)")
	for _, name := range maps.names {
		finished := maps.groups[name].finished()
		for _, e := range entrants {
			g := maps.groups[name].of(e.name)
			if len(g) == 0 {
				continue
			}
			asPublished, mismatches := g.againstPublished()
			cells := []any{name, e.title, len(g), len(g.found()), len(g) - len(g.finished()), asPublished, mismatches}
			speedUp, compared := finished.ratio((*Trial).millis, base.name, e.name)
			if compared == 0 {
				speedUp = math.NaN()
			}
			excess, worst := percent(g.excess()), g.sample((*Trial).percentExcess).Quantile(1)
			if len(g.found()) == 0 {
				excess, worst = math.NaN(), math.NaN()
			}
			a.row(append(cells, speedUp, excess, worst)...)
		}
	}
}
