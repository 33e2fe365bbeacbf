package race_test

import (
	"fmt"
	"math"

	"switchback/core/race"
	"switchback/core/search"
)

// The checks here use floating point and only a track's pixels, so that they share nothing
// with the simulator.

// slack allows for poses being float32.
const slack = 1e-3

type place struct{ x, y float64 }

func placeOf(p race.Pose) place { return place{float64(p.X), float64(p.Y)} }

func (p place) distance(q place) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

func (p place) pixel() search.Point {
	return search.Point{X: int(math.Floor(p.x)), Y: int(math.Floor(p.y))}
}

func middleOf(p search.Point) place { return place{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// bodyPoint is so far ahead of the car's centre and to its right.
func bodyPoint(p race.Pose, ahead, right float64) place {
	sin, cos := math.Sincos(float64(p.Heading))
	return place{float64(p.X) + ahead*cos - right*sin, float64(p.Y) + ahead*sin + right*cos}
}

func checkPhysics(track *race.Track, lap *race.Lap) error {
	if len(lap.Poses) != lap.Frames+1 {
		return fmt.Errorf("%d poses for %d frames", len(lap.Poses), lap.Frames)
	}
	var distance, steering float64
	for frame, pose := range lap.Poses[1:] {
		before := lap.Poses[frame]
		step := placeOf(pose).distance(placeOf(before))
		turn := math.Abs(math.Remainder(float64(pose.Heading-before.Heading), 2*math.Pi))
		if step > 2+slack || turn > 0.25 || !track.Passable(placeOf(pose).pixel()) {
			return fmt.Errorf("frame %d moves %.4f px and turns %.4f rad to %v", frame+1, step, turn, pose)
		}
		distance, steering = distance+step, steering+turn
	}
	if math.Abs(distance-lap.Distance) > 0.5 || math.Abs(steering-lap.Steering) > 0.01 {
		return fmt.Errorf("the lap claims %.2f px and %.2f rad, but has %.2f and %.2f", lap.Distance, lap.Steering, distance, steering)
	}
	return nil
}

func checkNoSkid(lap *race.Lap) error {
	for frame, pose := range lap.Poses[1:] {
		before := placeOf(lap.Poses[frame])
		if bodyPoint(pose, -placeOf(pose).distance(before), 0).distance(before) > 10*slack {
			return fmt.Errorf("frame %d does not move the way the car points", frame+1)
		}
	}
	return nil
}

func checkBody(track *race.Track, lap *race.Lap) error {
	for frame, pose := range lap.Poses {
		sin, cos := math.Sincos(float64(pose.Heading))
		for along := -1.0; along <= 1; along += 1.0 / 16 {
			for _, offset := range [...]place{{9 * along, 6}, {9 * along, -6}, {9, 6 * along}, {-9, 6 * along}} {
				p := place{float64(pose.X) + offset.x*cos - offset.y*sin, float64(pose.Y) + offset.x*sin + offset.y*cos}
				if !track.Passable(p.pixel()) {
					return fmt.Errorf("the body is off the road at %v in frame %d", p.pixel(), frame)
				}
			}
		}
	}
	return nil
}

// checkWholeCircuit floods the road from the car's path, giving each pixel the frame at which
// the car passed it. In a whole lap, driven in order, no pixel is far from the path, and
// neighbouring pixels were passed at about the same time, counting round the lap.
func checkWholeCircuit(track *race.Track, lap *race.Lap) error {
	const farthest, sameTime = 80, 80
	type visit struct{ frame, depth int16 }
	visits := make([]visit, len(track.Road))
	var queue []search.Point
	reach := func(p search.Point, v visit) error {
		seen := &visits[p.Y*track.Width+p.X]
		if seen.depth == 0 {
			*seen, queue = v, append(queue, p)
		}
		if apart := int(max(seen.frame-v.frame, v.frame-seen.frame)); min(apart, lap.Frames-apart) > sameTime {
			return fmt.Errorf("the car passes %v in frames %d and %d", p, seen.frame, v.frame)
		}
		if seen.depth > farthest {
			return fmt.Errorf("the car never passes %v", p)
		}
		return nil
	}
	for frame, pose := range lap.Poses {
		if err := reach(placeOf(pose).pixel(), visit{int16(frame), 1}); err != nil {
			return err
		}
	}
	for i := 0; i < len(queue); i++ {
		p := queue[i]
		v := visits[p.Y*track.Width+p.X]
		for _, q := range [...]search.Point{{X: p.X + 1, Y: p.Y}, {X: p.X - 1, Y: p.Y}, {X: p.X, Y: p.Y + 1}, {X: p.X, Y: p.Y - 1}} {
			if !track.Passable(q) {
				continue
			}
			if err := reach(q, visit{v.frame, v.depth + 1}); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkReturn makes sure that the car ends as it crosses the line it started from.
func checkReturn(line race.StartLine, lap *race.Lap) error {
	start, end := lap.Poses[0], placeOf(lap.Poses[lap.Frames])
	left, right := middleOf(line.Left), middleOf(line.Right)
	if start := placeOf(start); start.distance(middleOf(line.Centre)) > 1 {
		return fmt.Errorf("the car starts at %v, not at %v", start, line.Centre)
	}
	past := (end.x-float64(start.X))*math.Cos(line.Heading) + (end.y-float64(start.Y))*math.Sin(line.Heading)
	if past < -0.2 || past > 2.2 || end.distance(left)+end.distance(right) > left.distance(right)+3 {
		return fmt.Errorf("the car ends at %v, %.1f px past the line %v", end, past, line)
	}
	return nil
}

func checkLap(course *race.Course, lap *race.Lap) error {
	if !lap.Finished {
		return fmt.Errorf("did not finish: %s at %v", lap.Failure, lap.Place)
	}
	if err := checkPhysics(course.Track(), lap); err != nil {
		return err
	}
	if err := checkReturn(course.StartLine(), lap); err != nil {
		return err
	}
	return checkWholeCircuit(course.Track(), lap)
}

// clockwise is by the sign of the area that the lap encloses.
func clockwise(lap *race.Lap) bool {
	var area float64
	for i, pose := range lap.Poses {
		p, q := placeOf(pose), placeOf(lap.Poses[(i+1)%len(lap.Poses)])
		area += p.x*q.y - p.y*q.x
	}
	return area > 0
}

// overlap is how deep an obstacle reaches into the body; it is negative if they are apart.
func overlap(pose race.Pose, o race.Obstacle) float64 {
	sin, cos := math.Sincos(float64(pose.Heading))
	dx, dy := float64(o.X)+0.5-float64(pose.X), float64(o.Y)+0.5-float64(pose.Y)
	return float64(o.Radius) - math.Hypot(max(0, math.Abs(dx*cos+dy*sin)-9), max(0, math.Abs(dy*cos-dx*sin)-6))
}

// checkCollisions makes sure that the record has each contact, once.
func checkCollisions(lap *race.Lap, obstacles []race.Obstacle) error {
	for i, o := range obstacles {
		recorded := map[int]bool{}
		for _, c := range lap.Collisions {
			recorded[int(c.Frame)] = recorded[int(c.Frame)] || int(c.Obstacle) == i
		}
		before := math.Inf(-1)
		for frame := o.Frame; frame <= lap.Frames; frame++ {
			now := overlap(lap.Poses[frame], o)
			if unsure := min(math.Abs(now), math.Abs(before)) < 10*slack; !unsure && recorded[frame] != (now > 0 && before < 0) {
				return fmt.Errorf("frame %d overlaps obstacle %d by %.2f px, but recorded is %v", frame, i, now, recorded[frame])
			}
			before = now
		}
	}
	return nil
}
