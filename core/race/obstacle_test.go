package race_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"switchback/core/race"
	"switchback/core/search"
)

// checkScatter measures the rule for placing obstacles against the line-of-sight lap.
func checkScatter(track *race.Track, line *race.Lap, obstacles []race.Obstacle) error {
	for i, o := range obstacles {
		centre := place{float64(o.X) + 0.5, float64(o.Y) + 0.5}
		for _, other := range obstacles[:i] {
			if math.Hypot(float64(o.X-other.X), float64(o.Y-other.Y)) < 120 {
				return fmt.Errorf("%v is too near %v", o, other)
			}
		}
		onLine := false
		for j, waypoint := range line.Waypoints[1:] {
			from, to := middleOf(line.Waypoints[j]), middleOf(waypoint)
			across := math.Abs((centre.x-from.x)*(to.y-from.y)-(centre.y-from.y)*(to.x-from.x)) / from.distance(to)
			onLine = onLine || across <= 1 && max(centre.distance(from), centre.distance(to)) <= from.distance(to)+1
		}
		gap := widerGap(track, line, o)
		if o.Radius < 4 || o.Radius > 8 || !onLine || gap < 20 {
			return fmt.Errorf("%v is off the line, or leaves only %.1f px", o, gap)
		}
	}
	return nil
}

// widerGap is from an obstacle to the farther edge: the nearest grass inside the lap, or outside it.
func widerGap(track *race.Track, lap *race.Lap, o race.Obstacle) float64 {
	const reach = 40
	nearest := [2]float64{reach, reach}
	for y := o.Y - reach; y <= o.Y+reach; y++ {
		var crossings []float64
		for i, p := range lap.Waypoints {
			if q := lap.Waypoints[(i+1)%len(lap.Waypoints)]; (p.Y > y) != (q.Y > y) {
				crossings = append(crossings, float64(p.X)+float64((y-p.Y)*(q.X-p.X))/float64(q.Y-p.Y))
			}
		}
		slices.Sort(crossings)
		for x := o.X - reach; x <= o.X+reach; x++ {
			if !track.Passable(search.Point{X: x, Y: y}) {
				before, _ := slices.BinarySearch(crossings, float64(x))
				nearest[before%2] = min(nearest[before%2], math.Hypot(float64(x-o.X), float64(y-o.Y))-math.Sqrt2/2)
			}
		}
	}
	return max(nearest[0], nearest[1]) - float64(o.Radius)
}

func TestHybridAvoidsWhatLineOfSightHits(t *testing.T) {
	istanbul := func(t *testing.T) []*race.Course { return []*race.Course{courseOn(must(published(t, istanbulPark)))} }
	seeded := func(*testing.T) (courses []*race.Course) {
		for seed := range uint64(20) {
			courses = append(courses, courseOn(race.Circuit(100+seed)))
		}
		return courses
	}
	for name, build := range map[string]func(*testing.T) []*race.Course{"Istanbul Park": istanbul, "seeded circuits": seeded} {
		t.Run(name, func(t *testing.T) {
			courses, clean := build(t), map[string]int{}
			for seed := range 100 {
				course := courses[seed%len(courses)]
				r := race.Race{Obstacles: must(course.Scatter(3, uint64(seed)))}
				sight, hybrid := must(course.LineOfSight(r)), must(course.Hybrid(r))
				err := errors.Join(checkScatter(course.Track(), sight, r.Obstacles), checkLap(course, hybrid), checkBody(course.Track(), hybrid))
				for driver, lap := range map[string]*race.Lap{"line-of-sight": sight, "hybrid": hybrid, "feelers": must(course.Feelers(r, 0))} {
					err = errors.Join(err, checkPhysics(course.Track(), lap), checkCollisions(lap, r.Obstacles))
					if lap.Finished && len(lap.Collisions) == 0 {
						clean[driver]++
					}
				}
				if err != nil || len(sight.Collisions) == 0 {
					t.Errorf("seed %d: line of sight has %d collisions; %v", seed, len(sight.Collisions), err)
				}
			}
			t.Logf("clean laps in 100: hybrid %d, feelers %d, line-of-sight %d", clean["hybrid"], clean["feelers"], clean["line-of-sight"])
			if clean["hybrid"] < 95 {
				t.Fail()
			}
		})
	}
}

func TestAnObstacleChangesNothingBeforeItAppears(t *testing.T) {
	const frame = 500
	course := courseOn(race.Circuit(6))
	for _, driver := range drivers {
		before := must(driver.drive(course, race.Race{}))
		for _, lead := range []int{0, 12} {
			p := placeOf(before.Poses[frame+lead]).pixel()
			obstacles := []race.Obstacle{{X: p.X, Y: p.Y, Radius: 8, Frame: frame}}
			after := must(driver.drive(course, race.Race{Obstacles: obstacles}))
			if !slices.Equal(before.Poses[:frame+1], after.Poses[:frame+1]) || slices.Equal(before.Poses, after.Poses) {
				t.Errorf("%s does not change from frame %d on", driver.name, frame)
			}
			if err := checkCollisions(after, obstacles); err != nil {
				t.Errorf("%s: %v", driver.name, err)
			}
		}
	}
}

func TestABlockedRoadEndsEveryRace(t *testing.T) {
	course := courseOn(race.Circuit(7))
	p := placeOf(must(course.Feelers(race.Race{}, 0)).Poses[600]).pixel()
	for _, driver := range drivers {
		lap := must(driver.drive(course, race.Race{Obstacles: []race.Obstacle{{X: p.X, Y: p.Y, Radius: 40}}}))
		if lap.Finished && len(lap.Collisions) == 0 || !lap.Finished && (lap.Failure == "" || middleOf(lap.Place).distance(middleOf(p)) > 100) {
			t.Errorf("%s: finished %v with %v, %q at %v", driver.name, lap.Finished, lap.Collisions, lap.Failure, lap.Place)
		}
	}
}

func TestBadObstaclesAreRefused(t *testing.T) {
	course := courseOn(race.Circuit(8))
	for _, o := range []race.Obstacle{{}, {Radius: race.MaxRadius + 1}, {X: -1, Radius: 4}, {Y: math.MaxInt, Radius: 4}, {Radius: 4, Frame: -1}} {
		if _, err := course.Hybrid(race.Race{Obstacles: []race.Obstacle{o}}); err == nil {
			t.Errorf("%+v is accepted", o)
		}
	}
	for _, count := range []int{-1, 60, race.MaxObstacles + 1} {
		if _, err := course.Scatter(count, 1); err == nil {
			t.Errorf("%d obstacles are placed", count)
		}
	}
	if few, more := must(course.Scatter(2, 1)), must(course.Scatter(6, 1)); !slices.Equal(few, more[:2]) {
		t.Errorf("adding obstacles moved %v to %v", few, more[:2])
	}
}
