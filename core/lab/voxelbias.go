package lab

import (
	"math"
	"slices"

	"switchback/core/lab/internal/chart"
	"switchback/core/lab/internal/stats"
	"switchback/core/voxel"
)

// In this file forward[i] and backward[i] are A* on one query, as asked and reversed.

func chartBias(a *analysis, forward, backward group, across chart.Axis) {
	dots := chart.Series{Pen: plainPens[2], Kind: chart.Dots}
	var factors []float64
	for i, t := range forward {
		bias := voxel.Problem{Expanded: max(t.Expanded, 1), Backward: max(backward[i].Expanded, 1)}.Bias()
		if factors = append(factors, math.Abs(bias)); i%(1+len(forward)/chart.MaxDots) == 0 {
			sideways := float64(t.Query*37%101-50) / 200
			dots.Points = append(dots.Points, chart.Point{
				X: float64(slices.Index(across.Names, t.Map)) + sideways, Y: stats.Ratio(backward[i].expanded(), t.expanded()), Link: t.Link,
				Note: sprintf("%s, query %d: %d expansions forward and %d backward, a bias of %v", t.Map, t.Query, t.Expanded, backward[i].Expanded, bias),
			})
		}
	}
	a.chart("bias", "Each dot is the ratio of a query's expansions, and opens it. Above the line A* finds it harder backward, and below the line easier.", chart.Chart{
		Title: "Directional bias", X: across, Y: chart.Axis{Label: "Backward / forward", Log: true}, Rule: 1, Series: []chart.Series{dots},
	})
	s := stats.Of(factors)
	a.claim("A query can be far harder in one direction than in the other.", len(s) >= 4*enoughTrials, s.Quantile(1) >= 10,
		"up to %v times the expansions; a median of %v", s.Quantile(1), s.Median())
}

var biasCases = [...]string{"(i) Always reversed", "(ii) Reversed where that helps", "(iii) Easy way against hard way"}

// experimentWithBias is the paper's Figure 6: speed-ups of A* over itself, by how hard the baseline finds a query.
func experimentWithBias(a *analysis, forward, backward group) {
	const bands = 10
	c := chart.Chart{
		Title: "A* against itself", X: chart.Axis{Label: "Percentile of the baseline's expansions"}, Y: chart.Axis{Label: "Speed-up (×)", Log: true}, Rule: 1,
	}
	var overall [len(biasCases)]float64
	for n, name := range biasCases {
		baseline, rival := make(group, len(forward)), map[*Trial]*Trial{}
		for i, asked := range forward {
			easy, hard := asked, backward[i]
			if hard.Expanded < easy.Expanded {
				easy, hard = hard, easy
			}
			pair := [...][2]*Trial{{asked, backward[i]}, {asked, easy}, {hard, easy}}[n]
			baseline[i], rival[pair[0]] = pair[0], pair[1]
		}
		slices.SortFunc(baseline, func(a, b *Trial) int { return a.Expanded - b.Expanded })
		// Logarithms, so that twice as fast and twice as slow cancel.
		gain := func(t *Trial) float64 { return math.Log(max(t.Micros, 0.01) / max(rival[t].Micros, 0.01)) }
		series := chart.Series{Name: name, Pen: plainPens[n]}
		for band := range bands {
			if g := baseline[band*len(baseline)/bands : (band+1)*len(baseline)/bands]; len(g) > 0 {
				s := g.sample(gain)
				mean, deviation := s.Mean(), s.Deviation()
				series.Points = append(series.Points, chart.Point{
					X: float64(100*band/bands + 4 + n), Y: math.Exp(mean), Low: math.Exp(mean - deviation), High: math.Exp(mean + deviation),
					Link: g.nearest(gain, mean).Link, Note: sprintf("%s: %v times as fast. Opens a typical baseline.", name, math.Exp(mean)),
				})
			}
		}
		c.Series, overall[n] = append(c.Series, series), math.Exp(baseline.sample(gain).Mean())
	}
	a.chart("bias-experiment", "The same algorithm on the same queries, with only their direction changed. Geometric means and standard deviations, by tenths.", c)
	a.claim("Knowing the easier direction makes A* seem faster than itself.", len(forward) >= 4*enoughTrials, overall[1] > 1.05 && overall[2] > overall[1],
		"(i) %v, (ii) %v and (iii) %v times as fast", overall[0], overall[1], overall[2])
}

// keptPerGroup is the paper's, and [voxel.Representative]'s.
const keptPerGroup = 10

// compareSelections is the paper's Figure 7. Of each map's queries it keeps about a third, or at
// most the paper's 2,000, by k-means and then from groups of equal size.
func compareSelections(a *analysis, forward, backward group) {
	samples := map[string][]voxel.Problem{}
	for i, t := range forward {
		samples[t.Map] = append(samples[t.Map], voxel.Problem{Expanded: max(min(t.Expanded, backward[i].Expanded), 1)})
	}
	var shares [2][]float64
	for _, name := range forward.byMap().names {
		sample := samples[name]
		groups := min((len(sample)+20)/(3*keptPerGroup), 200)
		if groups < 2 {
			continue
		}
		ranked := voxel.Representative(sample, len(sample), 1)
		hardest := float64(ranked[len(ranked)-1].Expanded)
		for i, chosen := range voxel.Representative(sample, groups*keptPerGroup, 1) {
			even := ranked[(i/keptPerGroup+1)*len(ranked)/groups-1-i%keptPerGroup]
			shares[0], shares[1] = append(shares[0], float64(even.Expanded)/hardest), append(shares[1], float64(chosen.Expanded)/hardest)
		}
	}
	c := chart.Chart{Title: "Choosing a problem set", X: chart.Axis{Label: "Percentile of the chosen queries"}, Y: chart.Axis{Label: "Expansions (% of the map's most)"}}
	var unevenness [2]float64
	for n, name := range [...]string{"Groups of equal size", "k-means"} {
		s, series := stats.Of(shares[n]), chart.Series{Name: name, Pen: plainPens[n], Kind: chart.Curve}
		for percent := 0.0; percent <= 100 && len(s) > 0; percent += 2 {
			y := 100 * s.Quantile(percent/100)
			series.Points = append(series.Points, chart.Point{X: percent, Y: y})
			unevenness[n] += math.Abs(y-percent) / 51
		}
		c.Series = append(c.Series, series)
	}
	a.chart("selection", "Two ways to choose from each map's queries, ranked by A*'s expansions in the easier direction. An even spread of difficulty would be the diagonal.", c)
	a.claim("k-means chooses a more even spread of difficulty than groups of equal size.", len(shares[0]) > 0, unevenness[1] < unevenness[0],
		"%v against %v percentage points from even", unevenness[1], unevenness[0])
}
