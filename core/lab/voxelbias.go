package lab

import (
	"math"
	"slices"

	"switchback/core/lab/internal/chart"
	"switchback/core/lab/internal/stats"
	"switchback/core/voxel"
)

// In this file forward[i] and backward[i] are A* on one query, as asked and reversed.

// farHarderFactor is an order of magnitude, which is the paper's measure of a large difference.
const farHarderFactor = 10

func chartBias(a *analysis, forward, backward group, across chart.Axis) {
	dots := chart.Series{Pen: plainPens[2], Kind: chart.Dots}
	farHarder := 0
	for i, t := range forward {
		bias := voxel.Problem{Expanded: max(t.Expanded, 1), Backward: max(backward[i].Expanded, 1)}.Bias()
		if math.Abs(bias) >= farHarderFactor {
			farHarder++
		}
		if i%(1+len(forward)/chart.MaxDots) == 0 {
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
	a.claim("A query can be far harder in one direction than in the other.", above(0).called("any such query"), finding{
		Interval: stats.Share(farHarder, len(forward)).Map(percent), unit: "%",
		phrase: sprintf("%%s of queries take at least %d times the expansions one way", farHarderFactor),
	})
}

var biasCases = [...]string{"(i) Always reversed", "(ii) Reversed where that helps", "(iii) Easy way against hard way"}

// experimentWithBias is the paper's Figure 6: speed-ups of A* over itself, by how hard the baseline finds a query.
func experimentWithBias(a *analysis, forward, backward group) {
	const bands = 10
	c := chart.Chart{
		Title: "A* against itself", X: chart.Axis{Label: "Percentile of the baseline's expansions"}, Y: chart.Axis{Label: "Speed-up (×)", Log: true}, Rule: 1,
	}
	var overall [len(biasCases)]stats.Interval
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
		// Logarithms, so that twice as fast and twice as slow cancel.
		gain := func(t *Trial) float64 { return math.Log(max(t.Micros, 0.01) / max(rival[t].Micros, 0.01)) }
		if n > 0 { // the claim says nothing of always reversing
			tried := baseline.wellTried(baseline.byMap())
			overall[n] = tried.resampled(byQueries).timeRatio(func(g group) float64 { return math.Exp(g.mean(gain)) })
		}
		slices.SortFunc(baseline, func(a, b *Trial) int { return a.Expanded - b.Expanded })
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
		c.Series = append(c.Series, series)
	}
	a.chart("bias-experiment", "The same algorithm on the same queries, with only their direction changed. Geometric means and standard deviations, by tenths.", c)
	a.claim("Knowing the easier direction makes A* seem faster than itself.", above(1), finding{
		Interval: overall[1], phrase: "%s times as fast, reversed where that helps",
		beside: finding{Interval: overall[2], phrase: "%s the easy way against the hard"}.aside(),
	})
}
