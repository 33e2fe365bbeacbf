package lab

import (
	"math"
	"slices"
	"strconv"

	"switchback/core/lab/internal/stats"
)

// enoughTrials is the fewest that a verdict may rest on, for each size, map or number of guards.
const enoughTrials = 10

// folding deals trials into folds. It returns each trial's fold, and how many there are.
type folding func(group) (foldOf []int, folds int)

// byQueries keeps all the trials of a query in one fold, and gives each fold its share of every
// map. A fold's queries ran one after another, so a slow spell of the machine widens the interval.
func byQueries(g group) (foldOf []int, folds int) {
	ranks := map[string]map[int]int{}
	for _, t := range g {
		if ranks[t.Map] == nil {
			ranks[t.Map] = map[int]int{}
		}
		_, seen := ranks[t.Map][t.Query]
		if !seen {
			ranks[t.Map][t.Query] = len(ranks[t.Map])
		}
	}
	for _, t := range g {
		queries := len(ranks[t.Map])
		if queries < enoughTrials {
			return nil, 0
		}
		foldOf = append(foldOf, ranks[t.Map][t.Query]*stats.MaxFolds/queries)
	}
	return foldOf, stats.MaxFolds
}

func byMaps(g group) (foldOf []int, folds int) { return g.foldsOf(g.byMap()) }

func byJobs(g group) (foldOf []int, folds int) {
	return g.foldsOf(g.by(func(t *Trial) string { return strconv.Itoa(t.Job) }))
}

// foldsOf keeps each part of the group in one fold.
func (g group) foldsOf(p partition) (foldOf []int, folds int) {
	dealt := map[*Trial]int{}
	for i, name := range p.names {
		for _, t := range p.groups[name] {
			dealt[t] = i % stats.MaxFolds
		}
	}
	for _, t := range g {
		foldOf = append(foldOf, dealt[t])
	}
	return foldOf, min(len(p.names), stats.MaxFolds)
}

// resampled is a summary of some trials, and of what is left of them without each fold.
type resampled[Summary any] struct {
	whole Summary
	// partial has a list for each folding.
	partial [][]Summary
}

func resample[Summary any](g group, summarise func(group) Summary, foldings ...folding) resampled[Summary] {
	r := resampled[Summary]{whole: summarise(g)}
	for _, deal := range foldings {
		foldOf, folds := deal(g)
		summaries := make([]Summary, folds)
		for fold := range summaries {
			rest := make(group, 0, len(g))
			for i, t := range g {
				if foldOf[i] != fold {
					rest = append(rest, t)
				}
			}
			summaries[fold] = summarise(rest)
		}
		r.partial = append(r.partial, summaries)
	}
	return r
}

// resampled is for statistics that are quick enough to take from the trials themselves.
func (g group) resampled(foldings ...folding) resampled[group] {
	return resample(g, func(g group) group { return g }, foldings...)
}

// and joins two resamplings of the same trials.
func (r resampled[Summary]) and(other resampled[Summary]) resampled[Summary] {
	return resampled[Summary]{whole: r.whole, partial: slices.Concat(r.partial, other.partial)}
}

// interval is the widest that any of the foldings gives. The statistic is NaN where it is undefined.
func (r resampled[Summary]) interval(statistic func(Summary) float64) stats.Interval {
	whole := statistic(r.whole)
	widest := stats.Interval{Value: whole, Low: whole, High: whole}
	for _, summaries := range r.partial {
		values := make([]float64, len(summaries))
		for fold, summary := range summaries {
			values[fold] = statistic(summary)
		}
		i := stats.Jackknife(whole, values)
		widest.Low = min(widest.Low, i.Low)
		widest.High = max(widest.High, i.High)
	}
	return widest
}

// ratio works in logarithms, so that "twice as much" and "half as much" are treated alike.
func (r resampled[Summary]) ratio(statistic func(Summary) float64) stats.Interval {
	logarithm := func(s Summary) float64 {
		value := statistic(s)
		if value <= 0 {
			return math.NaN()
		}
		return math.Log(value)
	}
	return r.interval(logarithm).Map(math.Exp)
}

// timingAllowance widens a ratio of search times. Caches, compilers and other programs favour one
// algorithm for a whole run, which no number of trials in that run can reveal.
const timingAllowance = 1.1

// timeRatio is [resampled.ratio] for search times.
func (r resampled[Summary]) timeRatio(statistic func(Summary) float64) stats.Interval {
	i := r.ratio(statistic)
	i.Low /= timingAllowance
	i.High *= timingAllowance
	return i
}

// geometricMean is NaN if there are no values.
func geometricMean(values []float64) float64 {
	total := 0.0
	for _, value := range values {
		total += math.Log(value)
	}
	return math.Exp(total / float64(len(values)))
}

// wellTried leaves out the parts of the group that have too few queries for a verdict.
func (g group) wellTried(p partition) group {
	leftOut := map[*Trial]bool{}
	for _, part := range p.groups {
		if part.hasEnoughQueries() {
			continue
		}
		for _, t := range part {
			leftOut[t] = true
		}
	}
	return g.where(func(t *Trial) bool { return !leftOut[t] })
}

func (g group) hasEnoughQueries() bool {
	queries := map[int]bool{}
	for _, t := range g {
		queries[t.Query] = true
		if len(queries) == enoughTrials {
			return true
		}
	}
	return false
}
