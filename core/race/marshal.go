package race

const (
	// wrongWayLoss is how far, in pixels, a car must fall back to be going the wrong way,
	// beyond the road's width, which it can lose just by changing sides.
	wrongWayLoss = 80
	// patience is how many frames a driver may go without getting any farther.
	patience = 5 * FramesPerSecond
	// brink is the least clearance of a centre that is on the road. From there one step
	// cannot jump even the thinnest wall.
	brink = 2 * px
)

// marshal follows a car's progress round the lap.
type marshal struct {
	progress, best int
	bestFrame      int
	bestPlace      vec
}

func (m *marshal) observe(car *Car) {
	c := car.course
	past := c.progress(car.at)
	if past == none {
		return
	}
	m.progress = past + car.passes*int(c.mileage.fromStart[c.mileage.goal])
	if m.progress > m.best {
		m.best, m.bestFrame, m.bestPlace = m.progress, car.lap.Frames, car.at
	}
}

// race drives flat out with a driver's steering, until the car finishes or is called in.
func (c *Car) race(r Race, steer func() heading) (*Lap, error) {
	for c.watched = r.Watch; !c.Done(); {
		if c.lap.Frames%1024 == 0 {
			if err := r.Checkpoint.Reach(c.lap.Frames, 0); err != nil {
				return nil, err
			}
		}
		c.see(r.Obstacles)
		step := c.turn(steer(), topSpeed)
		if c.course.field.clearance(c.at.plus(step)) < brink {
			c.end(OffTrack, c.at)
			break
		}
		switch c.move(step); {
		case c.Done():
		case c.WrongWay():
			c.end(WrongWay, c.marshal.bestPlace)
		case c.lap.Frames-c.marshal.bestFrame > patience:
			c.end(Stuck, c.at)
		}
	}
	return &c.lap, nil
}

// WrongWay reports whether the car is well behind the farthest place that it has reached.
// That ends a driver's race. A person may turn round and carry on.
func (c *Car) WrongWay() bool {
	return c.marshal.best-c.marshal.progress > wrongWayLoss+c.course.gate.width()
}
