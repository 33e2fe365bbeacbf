package race

import "math"

// kerb is the least clearance of the centre of a person's car: its side is then at the edge.
const kerb = halfWidth + px

// Step drives one frame for a person, unless the car is [Car.Done]. steer runs from -1, a full
// turn to the left, to 1; throttle runs from 0 to 1. Obstacles must keep their indexes from
// frame to frame, and any that a [Race] would refuse is ignored.
//
// The edge of the road slows the car and slides it along, where it would end a driver's race.
// The car gives up only after half an hour.
func (c *Car) Step(steer, throttle float64, obstacles []Obstacle) {
	if c.Done() {
		return
	}
	c.see(obstacles)
	step := c.turn(heading(fractionOf(int64(maxTurn), steer)), max(0, fractionOf(topSpeed, throttle)))
	c.move(c.slide(step))
}

// fractionOf clamps the fraction to ±1, and takes NaN as 0.
func fractionOf(whole int64, fraction float64) int64 {
	if math.IsNaN(fraction) {
		return 0
	}
	return int64(float64(whole) * min(max(fraction, -1), 1))
}

// slide deflects a step as little as keeps the car on the road. Only the part of the step
// that lies in the new direction is left.
func (c *Car) slide(step vec) vec {
	const notch = quarterTurn / 8
	edges := c.course.field
	least := min(kerb, edges.clearance(c.at))
	for angle := heading(0); angle < quarterTurn; angle += notch {
		for _, deflection := range [...]heading{angle, -angle} {
			slid := step.turned(deflection).times(angle.direction().x)
			if edges.clearance(c.at.plus(slid)) >= least {
				return slid
			}
		}
	}
	return vec{}
}
