package guardsworld

import (
	"switchback/core/search"
	"switchback/core/world"
)

func algorithms() []world.Algorithm {
	return []world.Algorithm{
		{
			Name: "dijkstra", Title: "Dijkstra", Pen: 3, Order: world.ByCost,
			Summary: "Spreads in order of cost from the start; always optimal.",
			Optimal: world.Always,
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.weighted.Dijkstra(q)
			}),
		}, {
			Name: "astar", Title: "A*", Pen: 0,
			Options: []world.Option{world.HeuristicOption, world.WeightOption},
			Summary: "Estimates the rest of the way at the map's lowest weight; optimal if that estimate is consistent.",
			Optimal: func(c world.Choice, s *world.Setup) bool { return c.Optimal(s.Rules) },
			Start: world.StartOn(func(s *solver, c world.Choice, q search.Query) (search.Search, error) {
				return s.weighted.AStar(q, c.Heuristic, c.Weight)
			}),
		}, {
			Name: "bidirectional", Title: "Bidirectional A*", Pen: 2, Order: world.FromBothEnds,
			Summary: "Searches from both ends until no cheaper meeting is possible; always optimal.",
			Optimal: world.Always,
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.weighted.Bidirectional(q)
			}),
		}, {
			Name: "jpsw", Title: "JPSW", Pen: 7,
			Options:    []world.Option{world.WeightOption},
			Jumps:      true,
			Successors: world.JumpPoints,
			Summary:    "A* that leaps across ground of one weight and stops where it changes; optimal unless h is inflated.",
			Optimal:    world.Uninflated,
			Start: world.StartOn(func(s *solver, c world.Choice, q search.Query) (search.Search, error) {
				return s.weighted.JPSW(q, c.Weight)
			}),
		},
	}
}
