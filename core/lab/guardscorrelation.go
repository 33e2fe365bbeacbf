package lab

import (
	"math"
	"slices"

	"switchback/core/lab/internal/stats"
)

// The measures of a map with which search times are correlated.
const (
	byWCF = iota
	byChunked
	byExact
)

// correlate adds the paper's Tables 5 to 7, for every map.
func correlate(a *analysis) {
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
			for by, r := range f.correlations(surveys.groups[name]) {
				if f.sound && stats.Finite(r) {
					cells[2+by] = r
				}
			}
			a.row(cells...)
		}
	}
}

// correlations returns Pearson's r between the fit's times and each measure of its map, or NaN.
func (f *fit) correlations(surveys group) (all [3]float64) {
	for by, values := range f.measures(surveys) {
		all[by] = math.NaN()
		if len(values) < len(f.times) {
			continue
		}
		r, defined := stats.Pearson(values, f.times)
		if defined {
			all[by] = r
		}
	}
	return all
}

// measures returns those that have been taken of the map at the fit's numbers of guards.
func (f *fit) measures(surveys group) (values [3][]float64) {
	values[byWCF] = f.wcfs
	for _, count := range f.guards {
		if i := slices.IndexFunc(surveys, func(t *Trial) bool { return t.Guards == count }); i >= 0 {
			if values[byChunked] = append(values[byChunked], surveys[i].ChunkedComplexity); surveys[i].ExactComplexity != 0 {
				values[byExact] = append(values[byExact], surveys[i].ExactComplexity)
			}
		}
	}
	return values
}
