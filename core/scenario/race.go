package scenario

import (
	"context"
	"encoding/json"
	"strings"

	"switchback/core/race"
	"switchback/core/search"
	"switchback/core/world"
)

// race runs a scenario that has been opened.
func (r *Runner) race(ctx context.Context, s Scenario, racer world.Racer) (*Report, error) {
	circuit, laps, err := racer.Race(&s.Setup, r.Watch, r.tasks(ctx))
	if err != nil {
		return nil, err
	}
	report := &Report{Scenario: s, Circuit: circuit}
	for i, lap := range laps {
		report.Runs = append(report.Runs, Outcome{
			World: s.World, Choice: s.Algorithms[i], Lap: lap, Cost: lap.Seconds(), Length: lap.Distance, GapUnknown: true,
			Result: search.Result{Found: lap.Finished, Path: lap.Waypoints, Expanded: lap.Expanded},
		})
	}
	return report, nil
}

// MarshalJSON writes the report as the command line prints it.
func (r Report) MarshalJSON() ([]byte, error) {
	type plain Report
	type raced struct {
		Fit       world.Fitting   `json:"fit"`
		Start     [2]int          `json:"start"`
		Obstacles []race.Obstacle `json:"obstacles"`
	}
	var circuit *raced
	if c := r.Circuit; c != nil {
		circuit = &raced{c.Fit, [2]int{c.Start.Centre.X, c.Start.Centre.Y}, append([]race.Obstacle{}, c.Obstacles...)}
	}
	return json.Marshal(struct {
		plain
		*raced
	}{plain(r), circuit})
}

// marshalLap gives no lap time to a car that did not finish.
func (o Outcome) marshalLap() ([]byte, error) {
	lap := o.Lap
	seconds, place := new(lap.Seconds()), []int(nil)
	if !lap.Finished {
		seconds, place = nil, []int{lap.Place.X, lap.Place.Y}
	}
	_, options, _ := strings.Cut(o.Choice.String(), ":")
	return json.Marshal(struct {
		Driver          string       `json:"driver"`
		Algorithm       string       `json:"algorithm"`
		Options         string       `json:"options,omitempty"`
		Finished        bool         `json:"finished"`
		Found           bool         `json:"found"`
		LapSeconds      *float64     `json:"lap_seconds"`
		Reason          race.Failure `json:"reason,omitempty"`
		Place           []int        `json:"place,omitempty"`
		Frames          int          `json:"frames"`
		Waypoints       int          `json:"waypoints"`
		WaypointsBefore int          `json:"waypoints_before"`
		Expanded        int          `json:"expanded"`
		Collisions      int          `json:"collisions"`
		Scrapes         int          `json:"scrapes"`
		Steering        float64      `json:"steering"`
		Distance        float64      `json:"distance"`
	}{
		o.Choice.Name, o.Choice.Name, options, lap.Finished, lap.Finished, seconds, lap.Failure, place, lap.Frames,
		len(lap.Waypoints), lap.Unpruned, lap.Expanded, len(lap.Collisions), lap.Scrapes, lap.Steering, lap.Distance,
	})
}
