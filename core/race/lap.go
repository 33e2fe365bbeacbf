package race

import (
	"fmt"

	"switchback/core/search"
)

// FramesPerSecond is the rate of the simulation's clock.
const FramesPerSecond = 60

// Race is what a driver is asked to do. The zero value is a clear lap.
type Race struct {
	Obstacles []Obstacle
	// Watch asks for the lap's Rays and Trace. It changes nothing else.
	Watch      bool
	Checkpoint search.Checkpoint
}

func (r Race) check() error {
	if len(r.Obstacles) > MaxObstacles {
		return fmt.Errorf("a race can have at most %d obstacles, not %d", MaxObstacles, len(r.Obstacles))
	}
	for i, o := range r.Obstacles {
		if err := o.check(); err != nil {
			return fmt.Errorf("obstacle %d: %w", i+1, err)
		}
	}
	return nil
}

// Failure says why a car did not finish.
type Failure string

// The ways not to finish.
const (
	Stuck    Failure = "stuck"
	WrongWay Failure = "wrong way"
	OffTrack Failure = "off the track"
	// NoPath is a planner whose moves cannot get through a tight place.
	NoPath Failure = "no path"
)

// Pose is a car's centre and direction. Pixel x runs from x to x+1.
type Pose struct {
	X, Y float32
	// Heading is in radians from -π to π, clockwise on the screen from east.
	Heading float32
}

// Ray is a probe or a ray that a driver cast from its pose at Frame.
type Ray struct {
	Frame int32
	// X and Y are its far end.
	X, Y    float32
	Blocked bool
}

// Collision is the start of a contact with an obstacle.
type Collision struct {
	Frame int32
	// Obstacle is an index into the race's obstacles.
	Obstacle int32
}

// Lap is the record of one car's race.
type Lap struct {
	Finished bool
	// Failure is empty unless the car gave up, at Place.
	Failure Failure
	Place   search.Point
	Frames  int
	// Poses has the start, and then the pose after each frame.
	Poses      []Pose
	Collisions []Collision
	// Scrapes counts the frames in which some of the body was off the road.
	Scrapes int
	// Steering is the sum of all turns, left or right, in radians.
	Steering float64
	// Distance is in pixels.
	Distance float64

	// Waypoints are those that a planning driver followed, out of the Unpruned in its path.
	Waypoints []search.Point
	Unpruned  int
	// Expanded counts the states that its search took from the open list.
	Expanded int

	// Rays are in order of frame.
	Rays []Ray
	// Trace is the planning search, over the cells of [Course.Grid]. Laps share it. The forward
	// driver opens and expands a cell once for each heading.
	Trace *search.Trace
}

// Seconds is the lap time, or the time until the car gave up.
func (l *Lap) Seconds() float64 { return float64(l.Frames) / FramesPerSecond }
