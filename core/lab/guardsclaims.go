package lab

import (
	"slices"

	"switchback/core/lab/internal/stats"
)

// The measures of a map with which search times are correlated.
const (
	byWCF = iota
	byChunked
	byExact
)

// correlations holds Pearson's r for each measure, from each map and each of A* and JPSW.
type correlations [3][]float64

// correlate adds the paper's Tables 5 to 7, for every map.
func correlate(a *analysis) (all correlations) {
	a.table("How hard each map is", "Map", "Guards", "WCF", "Chunked complexity", "Exact complexity")
	surveys := a.surveys.byMap()
	for _, name := range surveys.names {
		for _, t := range surveys.groups[name] {
			var exact any = none
			if t.ExactComplexity != 0 {
				exact = t.ExactComplexity
			}
			a.row(name, t.Guards, t.WCF, t.ChunkedComplexity, exact)
		}
	}
	a.table("Correlation of mean search time with each measure (Pearson's r)", "Map", "Algorithm", "WCF", "Chunked complexity", "Exact complexity")
	maps := a.searches.byMap()
	for _, name := range maps.names {
		for _, f := range fitAll(maps.groups[name]) {
			cells := []any{name, f.title, none, none, none}
			for by, values := range f.measures(surveys.groups[name]) {
				if len(values) < len(f.times) || !f.sound {
					continue
				}
				if r, ok := stats.Pearson(values, f.times); ok {
					if cells[2+by] = r; f.name == "astar" || f.name == "jpsw" {
						all[by] = append(all[by], r)
					}
				}
			}
			a.row(cells...)
		}
	}
	return all
}

// measures returns those that have been taken of the map at the fit's numbers of guards.
func (f *fit) measures(surveys group) (values [3][]float64) {
	values[byWCF] = f.wcfs
	for _, level := range f.levels {
		if i := slices.IndexFunc(surveys, func(t *Trial) bool { return t.Guards == level[0].Guards }); i >= 0 {
			if values[byChunked] = append(values[byChunked], surveys[i].ChunkedComplexity); surveys[i].ExactComplexity != 0 {
				values[byExact] = append(values[byExact], surveys[i].ExactComplexity)
			}
		}
	}
	return values
}

// strong is a correlation a little below the weakest that the paper calls robust, 0.862.
const strong = 0.85

func judgeGuards(a *analysis, fits []fit, all correlations) {
	var astar, jpsw, inflated, best fit
	worstFit, sound := 1.0, len(fits) > 0
	for i, f := range fits {
		switch f.name {
		case "astar":
			astar = f
		case "jpsw":
			jpsw = f
		case "jpsw:weight=2":
			inflated = f
		}
		if i == 0 || f.model.OverallScore(f.excess) < best.model.OverallScore(best.excess) {
			best = f
		}
		worstFit, sound = min(worstFit, f.explained()), sound && f.sound
	}
	wcf, chunked, exact := stats.Of(all[byWCF]), stats.Of(all[byChunked]), stats.Of(all[byExact])
	a.claim("Search time rises with WCF (r = 0.990 for A*, 0.963 for JPSW).", len(wcf) > 0, wcf.Mean() >= strong, "mean r = %v", wcf.Mean())
	if len(chunked) > 0 || a.experiment.Get("complexity") != "none" {
		a.claim("It rises with chunked complexity (r = 0.862 and 0.919).", len(chunked) > 0, chunked.Mean() >= strong, "mean r = %v", chunked.Mean())
		a.claim("WCF predicts it better than chunked complexity does.", len(chunked) > 0, wcf.Mean() > chunked.Mean(), "mean r = %v against %v", wcf.Mean(), chunked.Mean())
	}
	if slices.ContainsFunc(a.surveys, func(t *Trial) bool { return t.ExactComplexity != 0 }) {
		a.claim("On small maps it rises with exact complexity (r = 0.89).", len(exact) > 0, exact.Mean() >= strong, "mean r = %v", exact.Mean())
	}
	a.claim("An exponential in WCF describes each algorithm's time closely.", sound, worstFit >= 0.95, "the lowest R² is %v", worstFit)

	both := astar.sound && jpsw.sound
	var first, last float64
	if levels := a.searches.byLevel(); both {
		first, _ = levels.groups[levels.names[0]].ratio((*Trial).millis, "astar", "jpsw")
		last, _ = levels.groups[levels.names[len(levels.names)-1]].ratio((*Trial).millis, "astar", "jpsw")
	}
	a.claim("JPSW's lead over A* shrinks as guards are added (from 4.2 to 1.03 times).", both, first > 1 && last < first, "from %v to %v times", first, last)
	a.claim("JPSW scores better than A* (2.12 against 3.93).", both, jpsw.model.RawScore() < astar.model.RawScore(),
		"%v against %v", jpsw.model.RawScore(), astar.model.RawScore())
	a.claim("At W = 2, JPSW's paths cost only a little more (4.57%).", inflated.sound, inflated.excess < 2*0.0457, "%v%% more", 100*inflated.excess)
	a.claim("JPSW at W = 2 has the best overall score (1.23).", sound && inflated.sound && len(fits) > 1, best.name == inflated.name,
		"the best is %s, with %v", best.title, best.model.OverallScore(best.excess))
}
