package race

import "math"

const (
	// The fan has this many rays to each side of straight ahead, 0.125 rad apart.
	fanSide, fanStep = 12, maxTurn / 2
	fanLength        = 30 * px
	// obstacleMargin is kept between the car's centre and an obstacle.
	obstacleMargin = 9 * px
	// perRadian turns an angle into the length of a pixel for each radian.
	perRadian = px * 6283 / 1000 / int64(fullTurn)
)

// Hybrid follows the line of [Course.LineOfSight], and near an obstacle steers by a fan of
// rays instead: it takes the one with the best
//
//	clear length − 4·|angle| − 2·|angle − planned angle|
//
// in pixels and radians, of those within a quarter turn of the planned angle. With no
// obstacles its lap is that of line of sight.
func (c *Course) Hybrid(r Race) (*Lap, error) {
	return c.drivePlan(r, c.prunedPlan, steerHybrid)
}

func steerHybrid(f *follower) heading {
	car, planned := f.car, f.aim()
	var near []disc
	for _, o := range car.present {
		if car.at.within(o.radius+obstacleMargin+fanLength, o.centre) {
			near = append(near, o)
		}
	}
	if len(near) == 0 {
		return car.safeTurn(planned, nil)
	}
	// A car already nearer to the edge than it likes must still find some ray clear.
	edges := car.course.field
	margin := min(sightClearance, edges.clearance(car.at))
	best, bestScore := planned, int64(math.MinInt64)
	for turn := -fanSide * fanStep; turn <= fanSide*fanStep; turn += fanStep {
		direction := (car.heading + turn).direction()
		run := edges.clearRun(car.at, direction, margin, fanLength)
		for _, o := range near {
			run = o.clearRun(car.at, direction, obstacleMargin, run)
		}
		car.showRay(car.at.plus(direction.times(run)), run < fanLength)
		score := run - int64(4*turn.size()+2*(turn-planned).size())*perRadian
		// The clearest ray may point back the way the car came, and would lead it in circles.
		if score > bestScore && (turn-planned).size() <= quarterTurn {
			best, bestScore = turn, score
		}
	}
	return car.safeTurn(best, near)
}
