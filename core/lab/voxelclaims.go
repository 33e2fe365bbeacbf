package lab

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"switchback/core/lab/internal/stats"
)

func judgeMaps(a *analysis, asked group) {
	g := asked.wellTried(asked.byMap())
	judgeJumps(a, g.pairsOf("astar", "jps"))
	astar := g.of("astar")
	judgeHeuristic(a, astar)

	newer, debris := astar.inFamily("sandstone", "mine", "plant"), astar.inFamily("debris", warframeStandard)
	expansions := finding{phrase: "%s times as many", missing: needsBoth}
	if min(len(newer.byMap().names), len(debris.byMap().names)) < stats.MinFolds {
		expansions.Interval = contrast(newer, debris, (*Trial).expanded, byQueries)
		expansions.withheld = needsMaps + " on each side"
	} else {
		expansions.Interval = contrast(newer, debris, (*Trial).expanded, byQueries, byMaps)
	}
	a.claim("A* expands more in sandstone, mines and plants than in debris.", above(1), expansions)

	frontier := contrast(astar.inFamily("sandstone"), astar.inFamily("mine", "plant"), (*Trial).frontierRatio, byQueries)
	a.claim("Sandstone has a higher frontier ratio than mines and plants.", above(1), finding{
		Interval: frontier, phrase: "%s times as high", missing: needsBoth,
	})
}

var needsBoth = sprintf("it needs a map of each kind, with %d queries", enoughTrials)

// contrast is the geometric mean of a measure on some maps over that on others.
func contrast(these, others group, m measure, foldings ...folding) stats.Interval {
	isOther := map[string]bool{}
	for _, t := range others {
		isOther[t.Map] = true
	}
	logarithm := func(t *Trial) float64 { return math.Log(max(m(t), 1)) } // a query that starts at its goal expands nothing
	return slices.Concat(these, others).resampled(foldings...).ratio(func(g group) float64 {
		over := g.where(func(t *Trial) bool { return !isOther[t.Map] })
		under := g.where(func(t *Trial) bool { return isOther[t.Map] })
		return math.Exp(over.mean(logarithm) - under.mean(logarithm))
	})
}

// judgeJumps compares total times on each benchmark, as the paper's Table 1 does. A map of no
// known family is a benchmark of its own.
func judgeJumps(a *analysis, g group) {
	benchmarks := g.by(func(t *Trial) string { return cmp.Or(t.family(), t.Map) })
	var speedUps []stats.Interval
	var each []string
	for _, name := range benchmarks.names {
		if name == warframeTest {
			continue
		}
		speedUp := benchmarks.groups[name].resampled(byQueries).timeRatio(func(g group) float64 {
			ratio, _ := g.ratio((*Trial).millis, "astar", "jps")
			return ratio
		})
		speedUps = append(speedUps, speedUp)
		each = append(each, sprintf("%s %v", name, speedUp.Value))
	}
	f := finding{Interval: stats.Least(speedUps...), phrase: "%s times as fast where it gains least"}
	switch {
	case len(each) > 1:
		f.beside = strings.Join(each, ", ")
	case len(each) == 0 && len(g) > 0:
		f.missing = "the paper leaves out Simple and Complex"
	}
	a.claim("JPS-3D takes less time than A* on every benchmark.", above(1), f)
}

// judgeHeuristic rests only on the maps and the queries that the paper's figure is of. Single maps
// lie on both sides of a median of 38, so the interval must take in how maps differ.
func judgeHeuristic(a *analysis, astar group) {
	median := func(g group) float64 {
		if len(g) == 0 {
			return math.NaN()
		}
		return g.sample((*Trial).heuristicError).Median()
	}
	standard := astar.inFamily(warframeStandard)
	counted := withoutSeededMaps(standard)
	maps := len(counted.byMap().names)
	f := finding{
		Interval: counted.resampled(byQueries, byMaps).interval(median).Map(func(ratio float64) float64 { return max(ratio, 1) }),
		phrase:   sprintf("a median of %%s on %d of them", maps), decimals: 3,
		missing: sprintf("it needs %d of those maps, each with its .3dscen", stats.MinFolds),
	}
	if len(standard) == 0 {
		f.beside = finding{
			Interval: astar.inFamily("debris").resampled(byQueries).interval(median), phrase: "generated debris has %s", decimals: 3,
		}.aside()
	}
	const printedAsLimit = 1.0075 // all that rounds to 1.007 or less
	a.claim("On 38 Warframe maps, without Simple, Complex and the C-maps, the median heuristic error is only 1.007.", below(printedAsLimit).called("1.007 or less"), f)
}

// withoutSeededMaps leaves out the maps whose queries are not the published ones. Those have none
// on which the heuristic is exact, whereas random queries through open space nearly all are.
func withoutSeededMaps(astar group) group {
	seeded := map[string]bool{}
	for _, t := range astar {
		if t.HeuristicError < 1+1e-9 {
			seeded[t.Map] = true
		}
	}
	return astar.where(func(t *Trial) bool { return !seeded[t.Map] })
}
