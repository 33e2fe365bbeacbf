package race_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"switchback/core/race"
)

// chase steers as a person might, at each of some poses in turn.
func chase(car *race.Car, poses []race.Pose, stride int, obstacles []race.Obstacle) {
	next := 0
	if stride < 0 {
		next = len(poses) - 1
	}
	for !car.Done() && next >= 0 && next < len(poses) {
		pose, target := car.Pose(), poses[next]
		if placeOf(pose).distance(placeOf(target)) < 16 {
			next += stride
			continue
		}
		turn := math.Atan2(float64(target.Y-pose.Y), float64(target.X-pose.X)) - float64(pose.Heading)
		car.Step(4*math.Remainder(turn, 2*math.Pi), 1, obstacles)
	}
}

func driveOn(car *race.Car, frames int) {
	for range frames {
		car.Step(0, 1, nil)
	}
}

func TestAPersonCanLap(t *testing.T) {
	course := courseOn(race.Circuit(9))
	car, obstacles := course.NewCar(), must(course.Scatter(3, 1))
	chase(car, must(course.LineOfSight(race.Race{})).Poses, 1, obstacles)
	driveOn(car, 30)
	if err := checkLap(course, car.Lap()); err != nil {
		t.Error(err)
	}
	if err := checkCollisions(car.Lap(), obstacles); err != nil || len(car.Lap().Collisions) == 0 {
		t.Errorf("%d collisions: %v", len(car.Lap().Collisions), err)
	}
}

func TestAPersonCannotFinishBackwards(t *testing.T) {
	course := courseOn(race.Circuit(9))
	line := must(course.Feelers(race.Race{}, 0)).Poses
	car := course.NewCar()
	chase(car, line[len(line)-100:], -1, nil)
	if !car.WrongWay() {
		t.Error("the car is not told that it is going the wrong way")
	}
	chase(car, line[len(line)-100:], 1, nil)
	driveOn(car, 30)
	if car.Done() || car.WrongWay() {
		t.Fatal("going back over the line and returning is a lap, or still the wrong way")
	}
	chase(car, line, -1, nil)
	if driveOn(car, 30); car.Done() {
		t.Error("a lap backwards counts")
	}
}

func TestAPersonCannotCrossTheGrass(t *testing.T) {
	// The infield is a wall one pixel thick.
	track := &race.Track{Width: 400, Height: 81, Road: make([]uint8, 400*81)}
	for i := range track.Road {
		if x, y := i%400, i/400; y != 40 || x < 40 || x >= 360 {
			track.Road[i] = 1
		}
	}
	course, random := courseOn(track), rand.New(rand.NewPCG(1, 2))
	for range 20 {
		car := course.NewCar()
		for range 100 {
			steer := []float64{0, 0, 0, 1, -1, 9, math.NaN()}[random.IntN(7)]
			for range random.IntN(20) {
				car.Step(steer, 5, []race.Obstacle{{Radius: -1}})
			}
		}
		lap := car.Lap()
		if err := checkPhysics(track, lap); err != nil || lap.Failure != "" {
			t.Fatal(lap.Failure, err)
		}
		for frame, pose := range lap.Poses[1:] {
			if (pose.Y < 40.5) != (lap.Poses[frame].Y < 40.5) && pose.X > 40 && pose.X < 360 {
				t.Fatalf("the car goes through the wall at %v", pose)
			}
		}
	}
}
