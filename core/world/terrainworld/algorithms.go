package terrainworld

import (
	"switchback/core/search"
	"switchback/core/world"
)

func algorithms() []world.Algorithm {
	return []world.Algorithm{
		{
			Name: "dijkstra", Title: "Dijkstra", Pen: 3, Order: world.ByCost,
			Options: []world.Option{world.WalkOption},
			Summary: "Spreads in order of distance; finds the shortest route, whatever its speeds.",
			Start: world.StartOn(func(s *solver, c world.Choice, q search.Query) (search.Search, error) {
				return s.terrain.Dijkstra(q, procedure(c))
			}),
		}, {
			Name: "astar", Title: "A*", Pen: 0,
			Options: []world.Option{world.WalkOption},
			Summary: "Aims along the straight line to the goal; finds the shortest route, whatever its speeds.",
			Start: world.StartOn(func(s *solver, c world.Choice, q search.Query) (search.Search, error) {
				return s.terrain.AStar(q, procedure(c))
			}),
		}, {
			Name: "dijkstra-time", Title: "Dijkstra-Time", Pen: 4, Order: world.ByCost,
			Options: []world.Option{world.WalkOption},
			Summary: "Spreads in order of travel time; always finds the quickest route.",
			Optimal: func(c world.Choice, _ *world.Setup) bool { return !c.Walk },
			Start: world.StartOn(func(s *solver, c world.Choice, q search.Query) (search.Search, error) {
				return s.terrain.DijkstraTime(q, procedure(c))
			}),
		}, {
			Name: "timestar", Title: "Time*", Pen: 2,
			Options: []world.Option{world.WalkOption},
			Summary: "Guesses that its present speed will last to the goal; usually sooner than A*, with no promise.",
			Start: world.StartOn(func(s *solver, c world.Choice, q search.Query) (search.Search, error) {
				return s.terrain.TimeStar(q, procedure(c))
			}),
		}, {
			Name: "timestar-exact", Title: "Exact Time*", Pen: 1,
			Summary: "Bounds the time left with tables from landmarks; always finds the quickest route.",
			Optimal: world.Always,
			Prepare: world.PrepareOn((*solver).prepareLandmarks),
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.terrain.TimeStarExact(q, s.landmarks)
			}),
		},
	}
}
