package race

import "slices"

const (
	topSpeed = 2 * px
	// maxTurn is the largest even number of steps within the paper's 0.25 rad a frame.
	maxTurn heading = 162
	// maxFrames ends any race after half an hour.
	maxFrames = 30 * 60 * FramesPerSecond
)

// Car is one car on its lap. The drivers' cars and a person's have the same physics, and
// finish by the same rule: the centre has stayed on the road, and has passed the start line
// once more forwards than backwards.
type Car struct {
	course  *Course
	lap     Lap
	at      vec
	heading heading
	// passes counts the crossings of the start line, forwards less backwards.
	passes            int
	turned, travelled int64
	present           []disc
	touching          []int // indexes of obstacles
	watched           bool
	marshal           marshal
}

// NewCar puts a car on the start line.
func (c *Course) NewCar() *Car {
	// It stands just past the line, so that leaving does not count as a pass.
	at := c.gate.centre.plus(c.gate.heading.direction().times(px / 16))
	car := &Car{course: c, at: at, heading: c.gate.heading, marshal: marshal{bestPlace: at}}
	car.lap.Poses = []Pose{car.Pose()}
	return car
}

// Lap returns the car's record, which grows as it is driven.
func (c *Car) Lap() *Lap { return &c.lap }

// Pose returns where the car is now.
func (c *Car) Pose() Pose {
	return Pose{X: inPixels(c.at.x), Y: inPixels(c.at.y), Heading: float32(c.heading.signed().radians())}
}

// Done reports whether the car has finished or given up.
func (c *Car) Done() bool { return c.lap.Finished || c.lap.Failure != "" }

func (c *Car) end(failure Failure, place vec) { c.lap.Failure, c.lap.Place = failure, place.pixel() }

// see notes the obstacles that have appeared, and any that has appeared on top of the car.
func (c *Car) see(obstacles []Obstacle) {
	c.present = c.present[:0]
	for i, o := range obstacles {
		if o.Frame <= c.lap.Frames && o.check() == nil {
			c.present = append(c.present, o.disc(i))
		}
	}
	c.collide()
}

func (c *Car) collide() {
	var touching []int
	ahead := c.heading.direction()
	for _, o := range c.present {
		if !o.touches(c.at, ahead) {
			continue
		}
		if touching = append(touching, o.index); !slices.Contains(c.touching, o.index) {
			c.lap.Collisions = append(c.lap.Collisions, Collision{Frame: int32(c.lap.Frames), Obstacle: int32(o.index)})
		}
	}
	c.touching = touching
}

func (h heading) limited() heading { return min(max(h, -maxTurn), maxTurn) }

// turn steers as far as the car can, and returns the step that it would then take.
func (c *Car) turn(by heading, speed int64) vec {
	by = by.limited()
	c.heading += by
	c.turned += int64(by.size())
	if len(c.touching) > 0 {
		speed /= 2
	}
	return c.heading.direction().times(speed)
}

// move ends a frame.
func (c *Car) move(step vec) {
	from, lap := c.at, &c.lap
	c.at = from.plus(step)
	c.passes += c.course.gate.passage(from, c.at)
	c.travelled += from.distance(c.at)
	lap.Frames++
	lap.Poses = append(lap.Poses, c.Pose())
	lap.Steering, lap.Distance = heading(c.turned).radians(), float64(c.travelled)/px
	if !c.course.field.holdsBody(c.at, c.heading, 0) {
		lap.Scrapes++
	}
	c.collide()
	c.marshal.observe(c)
	if lap.Finished = c.passes > 0; !lap.Finished && lap.Frames >= maxFrames {
		c.end(Stuck, c.at)
	}
}

func (c *Car) showRay(end vec, blocked bool) {
	if c.watched {
		c.lap.Rays = append(c.lap.Rays, Ray{Frame: int32(c.lap.Frames), X: inPixels(end.x), Y: inPixels(end.y), Blocked: blocked})
	}
}
