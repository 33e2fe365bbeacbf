package race

const (
	// routeSpacing is the distance between the points of a route.
	routeSpacing = px
	// lookAhead is how many of them ahead the car aims. A car made to reach each waypoint
	// circles the ones inside its turn.
	lookAhead = 12
)

// follower steers a car along a plan.
type follower struct {
	car   *Car
	route polyline
	// reached is the point of the route that the car is beside. It never goes back.
	reached int
}

// drivePlan races a driver that plans first, and then steers by the plan.
func (c *Course) drivePlan(r Race, makePlan func(Race) (*plan, error), steer func(*follower) heading) (*Lap, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	p, err := makePlan(r)
	if err != nil {
		return nil, err
	}
	car := c.NewCar()
	lap := car.Lap()
	lap.Unpruned, lap.Expanded = p.unpruned, p.expanded
	if r.Watch {
		lap.Trace = p.trace
	}
	for _, waypoint := range p.path {
		lap.Waypoints = append(lap.Waypoints, waypoint.pixel())
	}
	if len(p.path) == 0 {
		car.end(NoPath, p.deadEnd)
		return lap, nil
	}
	// The route runs on past the line, so that there is something to aim at to the end.
	runOut := p.path[len(p.path)-1].plus(c.gate.heading.direction().times(3 * MaxCell * px))
	f := &follower{car: car, route: append(p.path[:len(p.path):len(p.path)], runOut).spaced(routeSpacing)}
	return car.race(r, func() heading { return steer(f) })
}

func (f *follower) steer() heading { return f.car.safeTurn(f.aim(), nil) }

// aim returns the turn that points the car at the route ahead.
func (f *follower) aim() heading {
	at, last := f.car.at, len(f.route)-1
	nearest := at.distance(f.route[f.reached])
	for i, end := f.reached+1, min(f.reached+2*lookAhead, last); i <= end; i++ {
		if distance := at.distance(f.route[i]); distance <= nearest {
			f.reached, nearest = i, distance
		}
	}
	return (headingOf(f.route[min(f.reached+lookAhead, last)].minus(at)) - f.car.heading).signed()
}
