package lab

import (
	"strconv"

	"switchback/core/internal/random"
	"switchback/core/lab/internal/chart"
	"switchback/core/lab/internal/stats"
	"switchback/core/scenario"
	"switchback/core/search"
)

// The experiment of Rajesh and Wu, "An Extension of Pathfinding Algorithms for Randomly
// Determined Speeds".
var timestarDesign = design{
	name: "timestar", title: "Time*",
	summary: "Crosses random terrains of growing size with Time* and its three rivals, as Rajesh and Wu did.",
	quick:   "terrain=paper&sizes=16,32,64,128,250&count=20&ends=corners&alg=dijkstra,astar,dijkstra-time,timestar",
	full:    "sizes=16,32,36,64,250,252,512,1024&count=100",
	columns: "size paper_cost path_nodes" + searchColumns,
	plan:    planTimestar, run: runTimestar, analyse: analyseTimestar,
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

var timestarMetrics = [...]struct {
	name, title, label string
	measure            measure
}{
	{"execution-time", "Execution time", "Search time (ms)", (*Trial).millis},
	{"traversal-time", "Traversal time", "Time to travel the path (ms)", (*Trial).cost},
	{"path-size", "Path size", "Nodes on the path", (*Trial).pathNodes},
	{"total-cost", "Total cost", "Paper cost (voxels²/ms)", (*Trial).paperCost},
}

func analyseTimestar(a *analysis) {
	found := a.searches.found()
	sizes, entrants := found.byLevel().headed("Side of the terrain (voxels)"), found.entrants()
	for _, metric := range timestarMetrics {
		c := chart.Chart{Title: metric.title, X: chart.Axis{Label: sizes.heading, Log: true}, Y: chart.Axis{Label: metric.label, Log: true}}
		for _, e := range entrants {
			series := chart.Series{Name: e.title, Pen: e.pen}
			for _, size := range sizes.names {
				if g := sizes.groups[size].of(e.name); len(g) > 0 {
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
		a.chart(metric.name, "Mean and standard deviation, without values below the 5th percentile or above the 95th. A point opens a typical trial.", c)
	}
	a.boxes("excess", "Traversal time above the optimum", excessAxis, sizes, entrants, (*Trial).percentExcess)
	tabulateTimestar(a, entrants)
	a.preparation(a.searches, "")
	judgeTimestar(a, found)
}

func tabulateTimestar(a *analysis, entrants []entrant) {
	a.table("Trimmed means and standard deviations", "Size", "Algorithm", "Paths found", "Execution time (ms)", "Traversal time (ms)", "Path size", "Total cost", "Excess (%)")
	sizes := a.searches.byLevel()
	for _, size := range sizes.names {
		for _, e := range entrants {
			tried := sizes.groups[size].of(e.name)
			g := tried.found()
			cells := []any{size, e.title, strconv.Itoa(len(g)) + " of " + strconv.Itoa(len(tried))}
			for _, metric := range timestarMetrics {
				s := g.sample(metric.measure).Trimmed()
				cells = append(cells, sprintf("%v ± %v", s.Mean(), s.Deviation()))
			}
			if len(g) > 0 {
				a.row(append(cells, 100*g.excess())...)
			}
		}
	}
}

// timestarClaims each say that one algorithm has less of a metric than another.
var timestarClaims = [...]struct {
	text, less, more string
	metric           measure
	statistic        func(stats.Sample) float64
}{
	{"Time* arrives sooner than A*.", "timestar", "astar", (*Trial).cost, stats.Sample.Mean},
	{"Time* arrives sooner than Dijkstra.", "timestar", "dijkstra", (*Trial).cost, stats.Sample.Mean},
	{"Time* arrives sooner than Dijkstra-Time.", "timestar", "dijkstra-time", (*Trial).cost, stats.Sample.Mean},
	{"A* computes faster than Time*.", "astar", "timestar", (*Trial).millis, stats.Sample.Mean},
	{"Time* computes faster than Dijkstra.", "timestar", "dijkstra", (*Trial).millis, stats.Sample.Mean},
	{"Time* computes faster than Dijkstra-Time.", "timestar", "dijkstra-time", (*Trial).millis, stats.Sample.Mean},
	{"A*'s paths have fewer nodes than Time*'s.", "astar", "timestar", (*Trial).pathNodes, stats.Sample.Mean},
	{"Time*'s paths have fewer nodes than Dijkstra's.", "timestar", "dijkstra", (*Trial).pathNodes, stats.Sample.Mean},
	{"Time*'s total cost is below A*'s.", "timestar", "astar", (*Trial).paperCost, stats.Sample.Mean},
	{"Time*'s traversal time varies less than A*'s.", "timestar", "astar", (*Trial).cost, stats.Sample.Deviation},
}

// judgeTimestar weighs the sizes equally. A claim must hold at most of them.
func judgeTimestar(a *analysis, found group) {
	sizes := found.byLevel()
	for _, claim := range timestarClaims {
		var ratios []float64
		held := 0
		for _, size := range sizes.names {
			if less, more := paired(sizes.groups[size].of(claim.less), sizes.groups[size].of(claim.more)); len(less) >= enoughTrials {
				x, y := claim.statistic(less.sample(claim.metric).Trimmed()), claim.statistic(more.sample(claim.metric).Trimmed())
				if ratios = append(ratios, stats.Ratio(x, y)); x < y {
					held++
				}
			}
		}
		s := stats.Of(ratios)
		a.claim(claim.text, len(s) > 0, 2*held > len(s), "%v to %v times as much; less at %d of %d sizes", s.Quantile(0), s.Quantile(1), held, len(s))
	}
}
