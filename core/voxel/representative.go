package voxel

import (
	"slices"
	"sort"

	"switchback/core/internal/random"
)

// keptPerCluster is the paper's 10 from each of 200.
const keptPerCluster = 10

// Representative chooses count problems of a sample so that their difficulty is spread
// evenly, as Nobes and others do: it clusters them by A*'s expansions with k-means, and
// keeps the hardest of each cluster. Where a cluster has too few, the others make up the
// number. The result runs from easy to hard.
func Representative(sample []Problem, count int, seed uint64) []Problem {
	sample = slices.Clone(sample)
	slices.SortStableFunc(sample, func(a, b Problem) int { return a.Expanded - b.Expanded })
	if count >= len(sample) {
		return sample
	}
	ranks := make([]int, len(sample))
	for i, problem := range sample {
		ranks[i] = problem.Expanded
	}
	bounds := cluster(ranks, (count+keptPerCluster-1)/keptPerCluster, seed)
	kept := make([]bool, len(sample))
	for round, left := 1, count; left > 0; round++ {
		for c := len(bounds) - 1; c > 0 && left > 0; c-- {
			if i := bounds[c] - round; i >= bounds[c-1] {
				kept[i], left = true, left-1
			}
		}
	}
	var chosen []Problem
	for i, problem := range sample {
		if kept[i] {
			chosen = append(chosen, problem)
		}
	}
	return chosen
}

// cluster runs Lloyd's k-means on sorted ranks. Cluster c is ranks[bounds[c]:bounds[c+1]].
func cluster(ranks []int, k int, seed uint64) (bounds []int) {
	sums := make([]int, len(ranks)+1)
	for i, rank := range ranks {
		sums[i+1] = sums[i] + rank
	}
	means := firstMeans(ranks, k, seed)
	for range 1000 {
		next := []int{0}
		for c := 1; c < len(means); c++ {
			next = append(next, sort.SearchInts(ranks, int((means[c-1]+means[c])/2)+1))
		}
		if next = slices.Compact(append(next, len(ranks))); slices.Equal(next, bounds) {
			break
		}
		bounds, means = next, means[:0]
		for c := 1; c < len(bounds); c++ {
			means = append(means, float64(sums[bounds[c]]-sums[bounds[c-1]])/float64(bounds[c]-bounds[c-1]))
		}
	}
	return bounds
}

// firstMeans is k-means++: each is drawn with a chance in proportion to its squared distance
// from the nearest one before it. There are fewer than k if there are fewer distinct ranks.
func firstMeans(ranks []int, k int, seed uint64) (means []float64) {
	stream, chances := random.Stream(seed), make([]float64, len(ranks))
	for pick := stream.Below(len(ranks)); len(means) < k; {
		mean, total := float64(ranks[pick]), 0.0
		for i, rank := range ranks {
			if squared := float64((float64(rank) - mean) * (float64(rank) - mean)); means == nil || squared < chances[i] {
				chances[i] = squared
			}
			total += chances[i]
		}
		if means = append(means, mean); total == 0 {
			break
		}
		left := float64(total * (float64(stream.Next()>>11) / (1 << 53)))
		for pick = 0; pick < len(ranks)-1 && left >= chances[pick]; pick++ {
			left -= chances[pick]
		}
	}
	slices.Sort(means)
	return means
}
