package scenario

import (
	"cmp"
	"strconv"

	"switchback/core/race"
)

// drivers are the rows of the algorithm table for races.
var drivers = []Algorithm{
	{
		World: Race, Name: "waypoints", Title: "All waypoints", Pen: 3,
		Summary: "Plans the lap with 4-connected A* and follows every cell of it; blind to obstacles.",
		drive:   func(c *race.Course, _ Choice, r race.Race) (*race.Lap, error) { return c.Waypoints(r) },
	}, {
		World: Race, Name: "line-of-sight", Title: "Line of sight", Pen: 0,
		Summary: "Keeps only the waypoints of that path that it cannot see past; blind to obstacles.",
		drive:   func(c *race.Course, _ Choice, r race.Race) (*race.Lap, error) { return c.LineOfSight(r) },
	}, {
		World: Race, Name: "forward", Title: "Forward A*", Pen: 2,
		Summary: "Plans with only the three moves ahead of the car, so it never turns sharply; blind to obstacles.",
		drive:   func(c *race.Course, _ Choice, r race.Race) (*race.Lap, error) { return c.Forward(r) },
	}, {
		World: Race, Name: "feelers", Title: "Feelers", Pen: 4, Options: []Option{probeOption},
		Summary: "Has no plan, and turns away when one of two probes meets the edge or an obstacle; it can still hit one.",
		drive:   func(c *race.Course, choice Choice, r race.Race) (*race.Lap, error) { return c.Feelers(r, choice.Probe) },
	}, {
		World: Race, Name: "hybrid", Title: "Hybrid", Pen: 1,
		Summary: "Follows the line-of-sight plan, and steers round obstacles with a fan of rays; it rarely hits one.",
		drive:   func(c *race.Course, _ Choice, r race.Race) (*race.Lap, error) { return c.Hybrid(r) },
	},
}

var probeOption = Option{
	Key: "probe", Label: "Probe distance, px",
	get: func(c *Choice) string { return strconv.Itoa(cmp.Or(c.Probe, race.DefaultProbe)) },
	set: func(c *Choice, value string) (err error) {
		if c.Probe, err = parseWhole(value, 1, race.MaxProbe); c.Probe == race.DefaultProbe {
			c.Probe = 0 // so that equal choices compare equal
		}
		return err
	},
}
