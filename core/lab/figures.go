package lab

import (
	"slices"

	"switchback/core/lab/internal/chart"
	"switchback/core/lab/internal/stats"
	"switchback/core/pen"
)

// The charts and tables that several experiments have.

var (
	timeAxis      = chart.Axis{Label: "Search time (ms)", Log: true}
	expansionAxis = chart.Axis{Label: "Nodes expanded", Log: true}
	excessAxis    = chart.Axis{Label: "Excess (%)"}
)

func (p partition) axis() chart.Axis { return chart.Axis{Label: p.heading, Names: p.names} }

// plainPens are for series that are not algorithms.
var plainPens = [...]pen.Pen{
	{Light: 0x59636e, Dark: 0xaab4be, Dashes: []float64{2.6, 2}},
	{Light: 0x00875f, Dark: 0x3fd6a4},
	{Light: 0x40308f, Dark: 0xb3a6ff, Dashes: []float64{0.1, 1.9}},
}

// box is a group's quartiles and extremes. It opens the trial with the greatest value.
func (g group) box(m measure, x int, name string) chart.Point {
	s := g.sample(m)
	p := chart.Point{X: float64(x), Low: s[0], Q1: s.Quantile(0.25), Y: s.Median(), Q3: s.Quantile(0.75), High: s[len(s)-1]}
	p.Link = g.nearest(m, p.High).Link
	p.Note = sprintf("%s: quartiles %v, %v and %v of %d trials. Opens the greatest, %v.", name, p.Q1, p.Y, p.Q3, len(s), p.High)
	return p
}

// boxes adds a chart with a box for each algorithm in each part.
func (a *analysis) boxes(name, title string, y chart.Axis, p partition, entrants []entrant, m measure) {
	c := chart.Chart{Title: title, X: p.axis(), Y: y}
	for _, e := range entrants {
		series := chart.Series{Name: e.title, Pen: e.pen, Kind: chart.Boxes}
		for x, part := range p.names {
			if g := p.groups[part].of(e.name); len(g) > 0 {
				series.Points = append(series.Points, g.box(m, x, e.title+", "+part))
			}
		}
		c.Series = append(c.Series, series)
	}
	a.chart(name, "Boxes span the quartiles, with a line at the median; whiskers reach the extremes. A box opens its greatest trial.", c)
}

// quartiles adds a table of a measure for each algorithm in each part.
func (a *analysis) quartiles(title string, p partition, entrants []entrant, m measure) {
	a.table(title, p.heading, "Algorithm", "Trials", "Q1", "Median", "Q3", "Maximum")
	for _, name := range p.names {
		for _, e := range entrants {
			if s := p.groups[name].of(e.name).sample(m); len(s) > 0 {
				a.row(name, e.title, len(s), s.Quantile(0.25), s.Median(), s.Quantile(0.75), s.Quantile(1))
			}
		}
	}
}

// preparation adds a table of the work that search times leave out.
func (a *analysis) preparation(g group, where string) {
	a.table("Work outside the search times (ms)"+where, "Algorithm", "Mean search", "Mean warm-up search", "Longest preparation", "Longest making of a map")
	for _, e := range g.entrants() {
		own := g.of(e.name)
		a.row(e.title, own.sample((*Trial).millis).Mean(),
			own.sample(func(t *Trial) float64 { return t.FirstMicros }).Mean()/1000,
			own.sample(func(t *Trial) float64 { return t.PrepareMicros }).Quantile(1)/1000,
			own.sample(func(t *Trial) float64 { return t.MapMicros }).Quantile(1)/1000)
	}
}

// baseline is what speed-ups are measured against: A*, or failing that the first.
func baseline(entrants []entrant) entrant {
	if len(entrants) == 0 {
		return entrant{title: "A*"}
	}
	return entrants[max(slices.IndexFunc(entrants, func(e entrant) bool { return e.name == "astar" }), 0)]
}

// speedUps adds a chart of each algorithm against the baseline in each part.
func (a *analysis) speedUps(name string, p partition, entrants []entrant, where string) {
	base := baseline(entrants)
	c := chart.Chart{Title: "Speed-up over " + base.title + where, X: p.axis(), Y: chart.Axis{Label: "Speed-up (×)", Log: true}, Rule: 1}
	for _, e := range entrants {
		series := chart.Series{Name: e.title, Pen: e.pen, Kind: chart.Bars}
		for x, part := range p.names {
			if slow, quick := paired(p.groups[part].of(base.name), p.groups[part].of(e.name)); len(slow) > 0 {
				s := ratios(slow, quick, (*Trial).millis)
				y := stats.Ratio(slow.sample((*Trial).millis).Sum(), quick.sample((*Trial).millis).Sum())
				series.Points = append(series.Points, chart.Point{
					X: float64(x), Y: y, Low: s.Quantile(0.25), High: s.Quantile(0.75), Note: sprintf("%s, %s: %v times as fast", e.title, part, y),
				})
			}
		}
		if e.name != base.name {
			c.Series = append(c.Series, series)
		}
	}
	a.chart(name, "The baseline's total search time over each algorithm's, on the same queries. Error bars span the quartiles of the queries' own speed-ups.", c)
}

// ratios divides the measures of paired trials.
func ratios(over, under group, m measure) stats.Sample {
	values := make([]float64, len(over))
	for i := range over {
		values[i] = stats.Ratio(m(over[i]), m(under[i]))
	}
	return stats.Of(values)
}
