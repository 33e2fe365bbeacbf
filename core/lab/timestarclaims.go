package lab

import (
	"math"
	"slices"

	"switchback/core/lab/internal/stats"
)

// yardstick is what a claim of the Time* paper compares.
type yardstick struct {
	measure   measure
	statistic func(stats.Sample) float64
	phrase    string
	timed     bool
	// beside is shown too, but not judged.
	beside *yardstick
	// needsDistance marks a measure that a CSV without that column cannot give.
	needsDistance bool
}

// The paper's "traversal time" is Equation 2, the sum of speed times distance (section V.A).
var (
	paperTime = yardstick{
		measure: (*Trial).paperCost, statistic: stats.Sample.Mean, phrase: "%s times as much, as speed × distance",
		beside: &yardstick{measure: (*Trial).cost, statistic: stats.Sample.Mean, phrase: "%s in true travel time"},
	}
	paperTimeSpread = yardstick{
		measure: (*Trial).paperCost, statistic: stats.Sample.Deviation, phrase: "%s times the standard deviation, as speed × distance",
		beside: &yardstick{measure: (*Trial).cost, statistic: stats.Sample.Deviation, phrase: "%s in true travel time"},
	}
	executionTime = yardstick{measure: (*Trial).millis, statistic: stats.Sample.Mean, phrase: "%s times as long", timed: true}
	pathSize      = yardstick{measure: (*Trial).pathNodes, statistic: stats.Sample.Mean, phrase: "%s times as many"}
	totalCost     = yardstick{
		measure: (*Trial).ownCost, statistic: stats.Sample.Mean, phrase: "%s times as much, a time against a distance",
		beside: paperTime.beside, needsDistance: true,
	}
)

// timestarClaims each say that one algorithm has less of something than another.
var timestarClaims = [...]struct {
	text, less, more string
	of               *yardstick
}{
	{"Time*'s traversal time is below A*'s.", "timestar", "astar", &paperTime},
	{"Time*'s traversal time is below Dijkstra's.", "timestar", "dijkstra", &paperTime},
	{"Time*'s traversal time is below Dijkstra-Time's.", "timestar", "dijkstra-time", &paperTime},
	{"A* computes faster than Time*.", "astar", "timestar", &executionTime},
	{"Time* computes faster than Dijkstra.", "timestar", "dijkstra", &executionTime},
	{"Time* computes faster than Dijkstra-Time.", "timestar", "dijkstra-time", &executionTime},
	{"A*'s paths have fewer nodes than Time*'s.", "astar", "timestar", &pathSize},
	{"Time*'s paths have fewer nodes than Dijkstra's.", "timestar", "dijkstra", &pathSize},
	{"Time*'s total cost is below A*'s.", "timestar", "astar", &totalCost},
	{"Dijkstra-Time's total cost is below Dijkstra's.", "dijkstra-time", "dijkstra", &totalCost},
	{"Time*'s traversal time varies less than A*'s.", "timestar", "astar", &paperTimeSpread},
}

// terrainSizes holds the trials at each size, by algorithm.
type terrainSizes []partition

func bySizeAndAlgorithm(g group) (sizes terrainSizes) {
	levels := g.byLevel()
	for _, name := range levels.names {
		sizes = append(sizes, levels.groups[name].by(func(t *Trial) string { return t.Algorithm }))
	}
	return sizes
}

func judgeTimestar(a *analysis, found group) {
	terrains := resample(found.wellTried(found.byLevel()), bySizeAndAlgorithm, byQueries)
	lacksDistances := slices.ContainsFunc(found, (*Trial).lacksDistance)
	for _, claim := range timestarClaims {
		f := finding{Interval: stats.Unbounded(math.NaN()), missing: "these trials have no distance column: run them again"}
		if !claim.of.needsDistance || !lacksDistances {
			f = claim.of.compare(terrains, claim.less, claim.more)
			f.missing = a.unless(claim.less, claim.more)
		}
		a.claim(claim.text, below(1), f)
	}
}

// compare weighs the sizes equally: it takes the geometric mean of their ratios.
func (y *yardstick) compare(terrains resampled[terrainSizes], over, under string) finding {
	overall := func(sizes terrainSizes) float64 {
		var ratios []float64
		for _, size := range sizes {
			first, second := paired(size.groups[over], size.groups[under])
			ratios = append(ratios, y.take(first)/y.take(second))
		}
		return geometricMean(ratios)
	}
	f := finding{phrase: y.phrase}
	if y.timed {
		f.Interval = terrains.timeRatio(overall)
	} else {
		f.Interval = terrains.ratio(overall)
	}
	if y.beside != nil {
		f.beside = y.beside.compare(terrains, over, under).aside()
	}
	return f
}

// take leaves out the outliers, as the paper does.
func (y *yardstick) take(g group) float64 { return y.statistic(g.sample(y.measure).Trimmed()) }
