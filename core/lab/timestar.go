package lab

import (
	"slices"
	"strconv"
	"strings"

	"switchback/core/internal/random"
	"switchback/core/lab/internal/chart"
	"switchback/core/scenario"
	"switchback/core/search"
)

// The experiment of Rajesh and Wu, "An Extension of Pathfinding Algorithms for Randomly
// Determined Speeds".
var timestarDesign = design{
	name: "timestar", title: "Time*", world: scenario.Terrain,
	summary: "Crosses random terrains of growing size with Time* and its three rivals, as Rajesh and Wu did.",
	quick:   "terrain=paper&sizes=16,32,64,128,250&count=20&ends=corners&alg=dijkstra,astar,dijkstra-time,timestar",
	full:    "sizes=16,32,36,64,250,252,512,1024&count=100",
	columns: "size paper_cost path_nodes distance" + searchColumns,
	plan:    planTimestar,
}

// planTimestar has a job for each terrain. Even the smallest takes the time that its timing needs.
func planTimestar(e Experiment) (jobs []job) {
	sizes := e.numbers("sizes")
	for part := range e.number("count") {
		for _, size := range sizes {
			jobs = append(jobs, job{level: size, part: part, effort: float64(size*size + 12000)})
		}
	}
	return jobs
}

func runTimestar(w *shift) error {
	e, size := w.experiment, w.level
	s := scenario.New(scenario.Terrain)
	s.Preset, s.Seed, s.Width, s.Height = e.Get("terrain"), e.seed()+uint64(w.part), size, size
	s.From, s.To = &search.Point{}, &search.Point{X: size - 1, Y: size - 1}
	if e.Get("ends") == "random" {
		stream := random.Stream(random.At(s.Seed, uint64(size)))
		s.From = &search.Point{X: stream.Below(size), Y: stream.Below(size)}
		s.To = &search.Point{X: stream.Below(size), Y: stream.Below(size)}
	}
	w.stamp.Map, w.stamp.Size = s.Preset, size
	_, err := w.build(s)
	if choices := w.choices(s.World); err == nil && len(choices) > 0 {
		err = w.search(s, w.part, choices)
	}
	return err
}

func (t *Trial) pathNodes() float64 { return float64(t.PathNodes) }
func (t *Trial) paperCost() float64 { return t.PaperCost }

// lacksDistance is true of a trial from a CSV without that column.
func (t *Trial) lacksDistance() bool { return t.Distance == 0 && t.Cost > 0 }

// minimisesDistance is true of the algorithms that ignore speeds.
func (t *Trial) minimisesDistance() bool {
	name, _, _ := strings.Cut(t.Algorithm, ":")
	return name == "astar" || name == "dijkstra"
}

// ownCost is the paper's "total cost": the g that the algorithm itself reached the goal with.
func (t *Trial) ownCost() float64 {
	if t.minimisesDistance() {
		return t.Distance
	}
	return t.Cost
}

func (t *Trial) lacksOwnCost() bool { return t.minimisesDistance() && t.lacksDistance() }

// timestarMetric is a chart, and a column of the table.
type timestarMetric struct {
	name, title, label string
	// note begins the chart's caption.
	note    string
	measure measure
	// lacks, if set, is true of a trial that has no such measure.
	lacks func(*Trial) bool
}

var timestarMetrics = [...]timestarMetric{
	{name: "execution-time", title: "Execution time", label: "Search time (ms)", measure: (*Trial).millis},
	{
		name: "paper-cost", title: "Traversal time, as the paper measures it", label: "Speed × distance (voxels²/ms)", measure: (*Trial).paperCost,
		note: "The paper adds up speed × distance, so a faster route scores worse. ",
	},
	{name: "traversal-time", title: "True travel time", label: "Time to travel the path (ms)", measure: (*Trial).cost},
	{name: "path-size", title: "Path size", label: "Nodes on the path", measure: (*Trial).pathNodes},
	{
		name: "total-cost", title: "Total cost", label: "Own cost (voxels or ms)", measure: (*Trial).ownCost, lacks: (*Trial).lacksOwnCost,
		note: "Each algorithm's own: a distance for A* and Dijkstra, and a time for the others. ",
	},
}

// missingFrom reports whether any of the trials lacks the metric.
func (m *timestarMetric) missingFrom(g group) bool {
	return m.lacks != nil && slices.ContainsFunc(g, m.lacks)
}

func analyseTimestar(a *analysis) {
	found := a.searches.found()
	sizes, entrants := found.byLevel().headed("Side of the terrain (voxels)"), found.entrants()
	for _, metric := range timestarMetrics {
		c := chart.Chart{Title: metric.title, X: chart.Axis{Label: sizes.heading, Log: true}, Y: chart.Axis{Label: metric.label, Log: true}}
		for _, e := range entrants {
			series := chart.Series{Name: e.title, Pen: e.pen}
			for _, size := range sizes.names {
				if g := sizes.groups[size].of(e.name); len(g) > 0 && !metric.missingFrom(g) {
					s := g.sample(metric.measure).Trimmed()
					mean, deviation := s.Mean(), s.Deviation()
					series.Points = append(series.Points, chart.Point{
						X: float64(g[0].Size), Y: mean, Low: mean - deviation, High: mean + deviation, Link: g.nearest(metric.measure, mean).Link,
						Note: sprintf("%s at size %s: %v ± %v. Opens the trial nearest the mean.", e.title, size, mean, deviation),
					})
				}
			}
			c.Series = append(c.Series, series)
		}
		caption := metric.note + "Mean and standard deviation, without values below the 5th percentile or above the 95th. A point opens a typical trial."
		if metric.missingFrom(found) {
			caption += " The distances are not shown, since these trials have no such column."
		}
		a.chart(metric.name, caption, c)
	}
	a.boxes("excess", "True travel time above the optimum", excessAxis, sizes, entrants, (*Trial).percentExcess)
	tabulateTimestar(a, entrants)
	a.preparation(a.searches, "")
	judgeTimestar(a, found)
}

func tabulateTimestar(a *analysis, entrants []entrant) {
	a.table("Trimmed means and standard deviations", "Size", "Algorithm", "Paths found", "Execution time (ms)", "Speed × distance", "True travel time (ms)", "Path size", "Total cost", "Excess (%)")
	sizes := a.searches.byLevel()
	for _, size := range sizes.names {
		for _, e := range entrants {
			tried := sizes.groups[size].of(e.name)
			g := tried.found()
			cells := []any{size, e.title, strconv.Itoa(len(g)) + " of " + strconv.Itoa(len(tried))}
			for _, metric := range timestarMetrics {
				if metric.missingFrom(g) {
					cells = append(cells, none)
					continue
				}
				s := g.sample(metric.measure).Trimmed()
				cells = append(cells, sprintf("%v ± %v", s.Mean(), s.Deviation()))
			}
			if len(g) > 0 {
				a.row(append(cells, 100*g.excess())...)
			}
		}
	}
}
