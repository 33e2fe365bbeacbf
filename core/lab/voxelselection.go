package lab

import (
	"math"
	"slices"

	"switchback/core/lab/internal/chart"
	"switchback/core/lab/internal/stats"
	"switchback/core/voxel"
)

// keptPerGroup is the paper's, and [voxel.Representative]'s.
const keptPerGroup = 10

// selections holds the difficulty of the queries that each method chose, as shares of the hardest
// on their maps.
type selections struct {
	equalGroups, kMeans stats.Sample
}

// compareSelections is the paper's Figure 7. forward[i] and backward[i] are A* on one query.
func compareSelections(a *analysis, forward, backward group) {
	difficulty := map[*Trial]int{}
	for i, t := range forward {
		difficulty[t] = max(min(t.Expanded, backward[i].Expanded), 1)
	}
	// Of each map's queries about a third are kept, or at most the paper's 2,000.
	groups := map[string]int{}
	for name, queries := range forward.byMap().groups {
		groups[name] = min((len(queries)+20)/(3*keptPerGroup), 200)
	}
	enough := forward.where(func(t *Trial) bool { return groups[t.Map] >= 2 })
	chosen := resample(enough, func(g group) selections { return choose(g, difficulty, groups) }, byQueries)

	a.chart("selection", "Two ways to choose from each map's queries, ranked by A*'s expansions in the easier direction. An even spread of difficulty would be the diagonal.", chart.Chart{
		Title: "Choosing a problem set", X: chart.Axis{Label: "Percentile of the chosen queries"}, Y: chart.Axis{Label: "Expansions (% of the map's most)"},
		Series: []chart.Series{
			{Name: "Groups of equal size", Pen: plainPens[0], Kind: chart.Curve, Points: percentiles(chosen.whole.equalGroups)},
			{Name: "k-means", Pen: plainPens[1], Kind: chart.Curve, Points: percentiles(chosen.whole.kMeans)},
		},
	})
	a.claim("k-means chooses a more even spread of difficulty than groups of equal size.", below(1), finding{
		Interval: chosen.ratio(func(s selections) float64 { return unevenness(s.kMeans) / unevenness(s.equalGroups) }),
		phrase:   "%s times as far from even",
	})
}

// choose applies both methods to each map, with the number of groups that the map is given.
func choose(queries group, difficulty map[*Trial]int, groups map[string]int) selections {
	var equalGroups, kMeans []float64
	maps := queries.byMap()
	for _, name := range maps.names {
		var expansions []int
		for _, t := range maps.groups[name] {
			expansions = append(expansions, difficulty[t])
		}
		slices.Sort(expansions)
		ranked := make([]voxel.Problem, len(expansions))
		for i, count := range expansions {
			ranked[i].Expanded = count
		}
		hardest := float64(ranked[len(ranked)-1].Expanded)
		for i, clustered := range voxel.Representative(ranked, groups[name]*keptPerGroup, 1) {
			endOfGroup := (i/keptPerGroup + 1) * len(ranked) / groups[name]
			grouped := ranked[endOfGroup-1-i%keptPerGroup]
			equalGroups = append(equalGroups, float64(grouped.Expanded)/hardest)
			kMeans = append(kMeans, float64(clustered.Expanded)/hardest)
		}
	}
	return selections{equalGroups: stats.Of(equalGroups), kMeans: stats.Of(kMeans)}
}

func percentiles(shares stats.Sample) (points []chart.Point) {
	for x := 0.0; x <= 100 && len(shares) > 0; x += 2 {
		points = append(points, chart.Point{X: x, Y: percent(shares.Quantile(x / 100))})
	}
	return points
}

// unevenness is how far the percentiles lie from the diagonal, in all.
func unevenness(shares stats.Sample) (total float64) {
	for _, p := range percentiles(shares) {
		total += math.Abs(p.Y - p.X)
	}
	return total
}
