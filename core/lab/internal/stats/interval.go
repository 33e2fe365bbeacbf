package stats

import "math"

// Confidence is the share of runs whose interval should hold the true value. At 95%, a value that
// lay just on a claim's bar would get both a yes and a no in one of twenty sets of ten seeds.
const Confidence = 0.99

// Interval is an estimate, and the range in which the true value lies at [Confidence]. Whatever
// the trials cannot tell is NaN.
type Interval struct {
	Value, Low, High float64
}

// Unbounded is an estimate from too few trials to give a range.
func Unbounded(value float64) Interval {
	return Interval{Value: value, Low: math.NaN(), High: math.NaN()}
}

// Finite reports whether a value is a number, and not infinite.
func Finite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }

// Bounded reports whether the interval has both its ends.
func (i Interval) Bounded() bool { return Finite(i.Low) && Finite(i.High) }

// Map changes the interval's scale by a function that only rises or only falls.
func (i Interval) Map(scale func(float64) float64) Interval {
	a, b := scale(i.Low), scale(i.High)
	return Interval{Value: scale(i.Value), Low: min(a, b), High: max(a, b)}
}

// Least is the interval of the smallest of several quantities. It is above a bar if all of them
// are, and below it if any is.
func Least(intervals ...Interval) Interval {
	if len(intervals) == 0 {
		return Unbounded(math.NaN())
	}
	least := intervals[0]
	for _, i := range intervals[1:] {
		least = Interval{Value: min(least.Value, i.Value), Low: min(least.Low, i.Low), High: min(least.High, i.High)}
	}
	return least
}

// A jackknife takes from MinFolds to MaxFolds folds.
const (
	MinFolds = 3
	MaxFolds = 10
)

// studentT is the two-sided critical value at [Confidence], by the number of folds.
var studentT = [MaxFolds + 1]float64{3: 9.925, 5.841, 4.604, 4.032, 3.707, 3.499, 3.355, 3.250}

// Jackknife bounds a statistic by how much it moves when each fold of the trials is left out in
// turn (Tukey, 1958). For a mean, that is Student's interval. It draws no random numbers, so the
// same trials always give the same interval.
func Jackknife(whole float64, withoutEachFold []float64) Interval {
	folds := len(withoutEachFold)
	if folds < MinFolds || folds > MaxFolds {
		return Unbounded(whole)
	}
	n := float64(folds)
	standardError := Sample(withoutEachFold).Deviation() * (n - 1) / math.Sqrt(n)
	margin := studentT[folds] * standardError
	if !Finite(whole + margin) {
		return Unbounded(whole)
	}
	return Interval{Value: whole, Low: whole - margin, High: whole + margin}
}

// Share is the exact interval of a proportion (Clopper and Pearson, 1934).
func Share(successes, tries int) Interval {
	if tries == 0 {
		return Unbounded(math.NaN())
	}
	return Interval{
		Value: float64(successes) / float64(tries),
		Low:   1 - highestChance(tries-successes, tries),
		High:  highestChance(successes, tries),
	}
}

// highestChance is the highest chance of success that could plausibly give so few successes.
func highestChance(successes, tries int) float64 {
	if successes == tries {
		return 1
	}
	low, high := 0.0, 1.0
	for range 30 {
		middle := (low + high) / 2
		if chanceOfAtMost(successes, tries, middle) > (1-Confidence)/2 {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// chanceOfAtMost is the binomial distribution function. Its terms are kept as logarithms, since
// with thousands of tries the first of them would round to zero.
func chanceOfAtMost(successes, tries int, chance float64) float64 {
	logTerm := float64(tries) * math.Log(1-chance)
	total := math.Exp(logTerm)
	for k := 1; k <= successes; k++ {
		logTerm += math.Log(float64(tries-k+1) / float64(k) * chance / (1 - chance))
		total += math.Exp(logTerm)
	}
	return total
}
