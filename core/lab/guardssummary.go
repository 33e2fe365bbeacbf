package lab

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"switchback/core/guards"
	"switchback/core/lab/internal/stats"
)

// guardsSummary holds what the Guards paper's claims compare. It is made again without each fold
// of the trials, while the page waits, so it works from their totals.
type guardsSummary struct {
	// correlations holds the mean r for each measure, over the maps and over A* and JPSW.
	correlations [3]float64
	// explained is the R² of each algorithm's model.
	explained map[string]float64
	// scores are the algorithms' overall scores.
	scores map[string]float64
}

func summariseGuards(onEachMap map[point]*totals, surveys partition) guardsSummary {
	s := guardsSummary{explained: map[string]float64{}, scores: map[string]float64{}}
	for _, f := range curvesOf(overAllMaps(onEachMap)) {
		model, fitted := guards.Fit(f.wcfs, f.times)
		if fitted {
			f.model = model
			s.explained[f.name] = f.explained()
			s.scores[f.name] = model.OverallScore(f.excess)
		}
	}

	var correlations [3]stats.Sample
	for _, f := range curvesOf(onEachMap) {
		for by, r := range f.correlations(surveys.groups[f.mapName]) {
			if stats.Finite(r) && (f.name == "astar" || f.name == "jpsw") {
				correlations[by] = append(correlations[by], r)
			}
		}
	}
	for by, values := range correlations {
		s.correlations[by] = math.NaN()
		if len(values) > 0 {
			s.correlations[by] = values.Mean()
		}
	}
	return s
}

// curveName is an algorithm on one map, or with no map's name on all of them.
type curveName struct {
	mapName, algorithm string
}

// point is a place on a curve.
type point struct {
	curveName
	guards int
}

// totals are the sums of a point's trials.
type totals struct {
	trials, millis, wcf, cost, optimum float64
	// work counts the nodes expanded and generated, and one for the search itself.
	work float64
}

func (t totals) plus(u totals) totals {
	t.trials += u.trials
	t.millis += u.millis
	t.wcf += u.wcf
	t.cost += u.cost
	t.optimum += u.optimum
	t.work += u.work
	return t
}

func addUp(g group) map[point]*totals {
	sums := map[point]*totals{}
	for _, t := range g {
		at := point{curveName{t.Map, t.Algorithm}, t.Guards}
		sum := sums[at]
		if sum == nil {
			sum = new(totals)
			sums[at] = sum
		}
		work := float64(1 + t.Expanded + t.Generated)
		*sum = sum.plus(totals{trials: 1, millis: t.millis(), wcf: t.WCF, cost: t.Cost, optimum: t.optimum(), work: work})
	}
	return sums
}

// atPaceOf gives the times that all the trials would have taken at the pace of some of them. It
// shows how the machine's speed varied, apart from how the queries did.
func atPaceOf(some, all map[point]*totals) map[point]*totals {
	paced := map[point]*totals{}
	for at, part := range some {
		sum := *all[at]
		sum.millis = sum.work * part.millis / part.work
		paced[at] = &sum
	}
	return paced
}

func overAllMaps(onEachMap map[point]*totals) map[point]*totals {
	sums := map[point]*totals{}
	for _, from := range inOrder(onEachMap) {
		to := point{curveName{algorithm: from.algorithm}, from.guards}
		sums[to] = new(cmp.Or(sums[to], &totals{}).plus(*onEachMap[from]))
	}
	return sums
}

// inOrder keeps the order of a map from reaching a sum's last digits.
func inOrder(sums map[point]*totals) []point {
	return slices.SortedFunc(maps.Keys(sums), func(a, b point) int {
		return cmp.Or(strings.Compare(a.mapName, b.mapName), strings.Compare(a.algorithm, b.algorithm), a.guards-b.guards)
	})
}

// curve is a fit that has its points, but no trials and no model yet.
type curve struct {
	fit
	mapName string
	whole   totals
}

// curvesOf joins the points, and leaves out the curves that have too few.
func curvesOf(sums map[point]*totals) (curves []*curve) {
	byName := map[curveName]*curve{}
	for _, p := range inOrder(sums) {
		c := byName[p.curveName]
		if c == nil {
			c = &curve{mapName: p.mapName}
			c.name = p.algorithm
			byName[p.curveName] = c
			curves = append(curves, c)
		}
		sum := *sums[p]
		c.guards = append(c.guards, p.guards)
		c.wcfs = append(c.wcfs, sum.wcf/sum.trials)
		c.times = append(c.times, sum.millis/sum.trials)
		c.whole = c.whole.plus(sum)
		c.excess = c.whole.cost/c.whole.optimum - 1
	}
	return slices.DeleteFunc(curves, func(c *curve) bool { return len(c.guards) < fewestLevels })
}
