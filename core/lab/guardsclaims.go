package lab

import (
	"math"

	"switchback/core/lab/internal/stats"
)

// The bars that the Guards paper's own figures set.
const (
	// robustCorrelation is the weakest that it calls robust, in Table 6.
	robustCorrelation = 0.862
	// closeFit is the lower R² of the model on its times for one map, in Table 5.
	closeFit = 0.996
	// papersExcess is JPSW's at W = 2, in per cent, in Table 3.
	papersExcess = 4.57
)

const inflatedJPSW = "jpsw:weight=2"

func judgeGuards(a *analysis) {
	g := a.searches.wellTried(a.searches.byMap())
	g = g.wellTried(g.byLevel())
	judgeRise(a, g)

	surveys, entrants := a.surveys.byMap(), g.entrants()
	summarise := func(rest group) guardsSummary { return summariseGuards(addUp(rest), surveys) }
	byQuery := resample(g, summarise, byQueries)
	// A job has one number of guards, so a slow spell of the machine moves one point of a curve.
	// Leaving the same queries out of every point would hide that, so whole jobs are left out too.
	// Scores need no such care: their algorithms took turns within each job.
	all := addUp(g)
	byJob := resample(g, func(rest group) guardsSummary { return summariseGuards(atPaceOf(addUp(rest), all), surveys) }, byJobs)
	curves := byQuery.and(byJob)

	a.claim("Time has a robust correlation with WCF (r = 0.990 for A*, 0.963 for JPSW).", above(robustCorrelation), correlation(curves, byWCF))
	if len(g.byMap().names) >= stats.MinFolds {
		judgeComplexity(a, curves.and(resample(g, summarise, byMaps)))
	} else {
		judgeComplexity(a, curves)
	}
	judgeModels(a, curves, entrants)
	judgeScores(a, byQuery, entrants, g.of(inflatedJPSW))
}

// judgeRise compares the fewest guards with the most.
func judgeRise(a *analysis, g group) {
	fewest, most := math.MaxInt, 0
	for _, t := range g {
		fewest, most = min(fewest, t.Guards), max(most, t.Guards)
	}
	ends := g.where(func(t *Trial) bool { return t.Guards == fewest || t.Guards == most })
	levels := resample(ends.pairsOf("astar", "jpsw"), group.byLevel, byQueries)
	// growth is how many times greater a statistic is with the most guards than with the fewest.
	growth := func(statistic func(group) float64) stats.Interval {
		return levels.timeRatio(func(p partition) float64 {
			if len(p.names) < 2 {
				return math.NaN()
			}
			return statistic(p.groups[p.names[1]]) / statistic(p.groups[p.names[0]])
		})
	}
	meanTime := func(algorithm string) func(group) float64 {
		return func(level group) float64 { return level.of(algorithm).mean((*Trial).millis) }
	}
	lead := func(level group) float64 { return meanTime("astar")(level) / meanTime("jpsw")(level) }

	missing := a.unless("astar", "jpsw")
	a.claim("Search time rises as guards are added.", above(1), finding{
		Interval: stats.Least(growth(meanTime("astar")), growth(meanTime("jpsw"))), missing: missing,
		phrase: "%s times as long, for whichever of A* and JPSW slows less",
	})
	shrinking := finding{Interval: growth(lead), phrase: "%s times what it was", missing: missing}
	if shrinking.Bounded() {
		p := levels.whole
		shrinking.beside = sprintf("from %v to %v times", lead(p.groups[p.names[0]]), lead(p.groups[p.names[1]]))
	}
	a.claim("JPSW's lead over A* shrinks as guards are added (from 4.2 to 1.03 times).", below(1), shrinking)
}

var needsLevels = sprintf("it needs %d numbers of guards, with %d queries each", fewestLevels, 2*enoughTrials)

// correlation takes its lower end on Fisher's scale, which is cautious near 1. Its upper end is
// on the plain scale, which is cautious the other way: noise in the times can only lower r.
func correlation(r resampled[guardsSummary], by int) finding {
	const nearlyOne = 1 - 1e-6 // a perfect correlation is infinite on Fisher's scale
	i := r.interval(func(s guardsSummary) float64 { return math.Atanh(min(s.correlations[by], nearlyOne)) }).Map(math.Tanh)
	plain := r.interval(func(s guardsSummary) float64 { return s.correlations[by] })
	i.High = min(max(i.High, plain.High), 1)
	return finding{Interval: i, phrase: "mean r = %s", decimals: 3, missing: needsLevels}
}

// judgeComplexity asks for several maps. Complexity grows so steeply that one number of guards
// decides a map's correlation, which therefore changes with the seed.
func judgeComplexity(a *analysis, r resampled[guardsSummary]) {
	restingOn := func(surveys group, f finding) finding {
		if len(surveys.byMap().names) < stats.MinFolds {
			f.withheld = needsMaps
		}
		return f
	}
	if len(a.surveys) > 0 || a.experiment.Get("complexity") != "none" {
		a.claim("It has one with chunked complexity (r = 0.862 and 0.919).", above(robustCorrelation), restingOn(a.surveys, correlation(r, byChunked)))
		lead := r.interval(func(s guardsSummary) float64 { return s.correlations[byWCF] - s.correlations[byChunked] })
		a.claim("WCF predicts it better than chunked complexity does.", above(0), restingOn(a.surveys, finding{
			Interval: lead, phrase: "its mean r less the other's is %s", decimals: 3, missing: needsLevels,
		}))
	}
	exact := a.surveys.where(func(t *Trial) bool { return t.ExactComplexity != 0 })
	if len(exact) > 0 {
		f := restingOn(exact, correlation(r, byExact))
		if f.withheld != "" && stats.Finite(f.Value) {
			f.missing = f.withheld
		}
		a.claim("On small maps it has one with exact complexity (r = 0.89).", above(robustCorrelation), f)
	}
}

func judgeModels(a *analysis, r resampled[guardsSummary], entrants []entrant) {
	var explained []stats.Interval
	for _, e := range entrants {
		i := r.interval(func(s guardsSummary) float64 {
			share, fitted := s.explained[e.name]
			if !fitted {
				return math.NaN()
			}
			return share
		})
		explained = append(explained, i.Map(func(share float64) float64 { return min(max(share, 0), 1) }))
	}
	a.claim("An exponential in WCF describes each algorithm's time closely.", above(closeFit), finding{
		Interval: stats.Least(explained...), phrase: "the lowest R² is %s", decimals: 3, missing: needsLevels,
	})
}

func judgeScores(a *analysis, r resampled[guardsSummary], entrants []entrant, inflated group) {
	compare := func(over, under string) stats.Interval {
		return r.timeRatio(func(s guardsSummary) float64 { return s.scores[over] / s.scores[under] })
	}
	a.claim("JPSW scores better than A* (2.12 against 3.93).", below(1), finding{
		Interval: compare("jpsw", "astar"), phrase: "%s times A*'s score", missing: a.unless("astar", "jpsw"),
	})

	excess := inflated.found().resampled(byQueries).interval(func(g group) float64 {
		return g.total((*Trial).cost)/g.total((*Trial).optimum) - 1
	})
	const rounding = 0.005
	a.claim("At W = 2, JPSW's paths cost only a little more (4.57% on the paper's maps).", below(papersExcess+rounding).called("4.57% or less"), finding{
		Interval: excess.Map(func(share float64) float64 { return percent(max(share, 0)) }),
		phrase:   "%s more", unit: "%", missing: a.unless(inflatedJPSW),
	})

	var rivals []stats.Interval
	for _, e := range entrants {
		if e.name != inflatedJPSW {
			rivals = append(rivals, compare(e.name, inflatedJPSW))
		}
	}
	a.claim("JPSW at W = 2 has the best overall score (1.23).", above(1), finding{
		Interval: stats.Least(rivals...), phrase: "the best of the others scores %s times as much", missing: a.unless(inflatedJPSW),
	})
}
