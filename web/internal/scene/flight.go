package scene

import "math"

const (
	// chaseDistance is how far behind the agent the camera flies, in voxels.
	chaseDistance = 12
	// A flight takes at least so many seconds, and a second more for each flightSpeed voxels.
	shortestFlight, flightSpeed = 4, 30
)

// Leader returns the run that a flight follows, or nil if none has a way to go.
func (s *Scene) Leader() *Run {
	for _, run := range s.Runs {
		if run.Cost > 0 {
			return run
		}
	}
	return nil
}

// Fly sends the camera along the path, behind the agent.
func (s *Scene) Fly() {
	t := &s.Timeline
	if s.Leader() != nil {
		s.Camera, s.Flying = Camera{}, true
		t.Seek(t.Departure())
		t.slowdown = (shortestFlight + t.slowest/flightSpeed) / (t.duration() * (1 - t.Departure()))
		t.Playing = true
	}
}

// Fit ends any flight, and shows the whole map.
func (s *Scene) Fit() {
	if s.Camera, s.Flying, s.Timeline.slowdown = (Camera{}), false, 0; s.Sheet != nil {
		s.Sheet.camera = Camera{}
	}
}

// PlaceAt returns where the agent is in a voxel map once it has spent a cost.
func (r *Run) PlaceAt(cost float64) Vec3 {
	point, share := r.Progress(max(cost, 0))
	from := centreOf(r.Path[point])
	return from.Plus(share, centreOf(r.Path[min(point+1, len(r.Path)-1)]).Plus(-1, from))
}

// chase aims the camera along a stretch of the path, and not its latest move, which would jerk.
func (s *Scene) chase() {
	run := s.Leader()
	if run == nil || !s.InVolume() {
		s.Fit()
		return
	}
	cost, _ := s.Timeline.Travelled()
	cost = min(cost, run.Cost)
	var focus, heading Vec3
	const samples = 16
	for i := range samples {
		reach := float64(i+1) / samples
		focus = focus.Plus(0.5/samples, run.PlaceAt(cost-3*reach)).Plus(0.5/samples, run.PlaceAt(cost+3*reach))
		heading = heading.Plus(1, run.PlaceAt(cost+24*reach)).Plus(-1, run.PlaceAt(cost-24*reach))
	}
	centre, _ := s.subject()
	focus = focus.Plus(-1, centre)
	s.Camera.Shift, s.Camera.Rise = Vec{focus[0], focus[1]}, focus[2]
	s.Camera.Yaw = math.Atan2(-heading[0], -heading[1]) - volumeYaw
	s.Camera.Pitch = min(max(0.3-math.Atan2(heading[2], math.Hypot(heading[0], heading[1])), -1.3), 1.3) - volumePitch
}
