package lab

import (
	"slices"

	"switchback/core/lab/internal/stats"
)

// The paper's picture of its track is not available, so its figures are taken with a tolerance.
const (
	leastRemoved = 95 // per cent of waypoints, for the paper's 97
	widestApart  = 10 // per cent of a lap's time, for the paper's 4
)

// tooFewTracks explains a missing interval. A lap never varies, so only tracks can be compared.
var tooFewTracks = sprintf("an interval needs finished laps on %d tracks", stats.MinFolds)

func judgeRace(a *analysis, laps, feelersAmongObstacles group) {
	left := laps.of("line-of-sight").resampled(byMaps).ratio(func(g group) float64 {
		return g.total((*Trial).waypoints) / g.total((*Trial).unpruned)
	})
	a.claim("Line of sight removes nearly all waypoints (97%).", above(leastRemoved).called(sprintf("above %d%%", leastRemoved)), finding{
		Interval: left.Map(func(share float64) float64 { return percent(1 - share) }),
		phrase:   "%s removed", unit: "%", missing: tooFewTracks,
	})

	tracks := resample(completeTracks(laps), lapsByTrack, byMaps)
	overTracks := func(ratio func(threeLaps) float64) stats.Interval {
		return tracks.ratio(func(all []threeLaps) float64 {
			var ratios []float64
			for _, l := range all {
				ratios = append(ratios, ratio(l))
			}
			return geometricMean(ratios)
		})
	}
	spread := overTracks(func(l threeLaps) float64 {
		return max(l.sight, l.forward, l.feelers) / min(l.sight, l.forward, l.feelers)
	})
	a.claim("Line of sight, forward A* and feelers lap in much the same time (4% apart).", below(widestApart).called(sprintf("below %d%%", widestApart)), finding{
		Interval: spread.Map(func(ratio float64) float64 { return percent(ratio - 1) }),
		phrase:   "%s apart", unit: "%", missing: tooFewTracks,
	})
	a.claim("Forward A* has the shortest lap of the three.", below(1), finding{
		Interval: overTracks(func(l threeLaps) float64 { return l.forward / min(l.sight, l.feelers) }),
		phrase:   "%s times the better of the other two", decimals: 3, missing: tooFewTracks,
	})
	a.claim("Feelers has the longest.", above(1), finding{
		Interval: overTracks(func(l threeLaps) float64 { return l.feelers / max(l.sight, l.forward) }),
		phrase:   "%s times the worse of the other two", decimals: 3, missing: tooFewTracks,
	})
	if len(feelersAmongObstacles) > 0 || a.experiment.number("obstacles") > 0 {
		judgeAvoidance(a, feelersAmongObstacles)
	}
}

// judgeAvoidance takes the paper at its word: it says that feelers solve the problem of obstacles,
// and reports no collision. A collision refutes that, and no number of clean laps proves it.
func judgeAvoidance(a *analysis, laps group) {
	clean := laps.found().where(func(t *Trial) bool { return t.Collisions == 0 })
	everyLap := bar{text: "every lap", clears: func(share float64) bool { return share >= 100 }}
	a.claim("Feelers avoids random obstacles.", everyLap, finding{
		Interval: stats.Share(len(clean), len(laps)).Map(percent),
		phrase:   sprintf("%d of %d laps were clean, or %%s", len(clean), len(laps)), unit: "%", missing: a.unless("feelers"),
	})
}

// threeLaps is the paper's three drivers on one track, in seconds.
type threeLaps struct {
	sight, forward, feelers float64
}

func papersDrivers(track group) group {
	return slices.Concat(track.of("line-of-sight"), track.of("forward"), track.of("feelers"))
}

// completeTracks keeps the laps of the tracks on which all three drivers finished.
func completeTracks(laps group) (kept group) {
	tracks := laps.byMap()
	for _, name := range tracks.names {
		drivers := papersDrivers(tracks.groups[name])
		if len(drivers) == 3 {
			kept = append(kept, drivers...)
		}
	}
	return kept
}

// lapsByTrack takes laps as [completeTracks] leaves them.
func lapsByTrack(laps group) (tracks []threeLaps) {
	for track := range slices.Chunk(laps, 3) {
		tracks = append(tracks, threeLaps{sight: track[0].LapSeconds, forward: track[1].LapSeconds, feelers: track[2].LapSeconds})
	}
	return tracks
}
