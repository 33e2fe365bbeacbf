package guardsworld

import (
	"switchback/core/grid"
	"switchback/core/search"
	"switchback/core/world"
)

func algorithms() []world.Algorithm {
	posing := world.Posing{Options: []world.Option{world.HeuristicOption}, Reversible: true}
	return posing.With(ownAlgorithms()...)
}

func ownAlgorithms() []world.Algorithm {
	return []world.Algorithm{
		{
			Name: "dijkstra", Title: "Dijkstra", Pen: new(3),
			Summary: "Also called uniform-cost search. Spreads in order of cost from the start; always optimal.",
			Optimal: world.Always,
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.weighted.Dijkstra(q)
			}),
		}, {
			Name: "astar", Title: "A*", Pen: new(0),
			Options: []world.Option{world.HeuristicOption, world.WeightOption},
			Summary: "Estimates the rest of the way at the map's lowest weight; optimal if that estimate is consistent.",
			Optimal: world.AStarIsOptimal,
			Start: world.StartOn(func(s *solver, c world.Choice, q search.Query) (search.Search, error) {
				return s.weighted.AStar(q, c.Heuristic, c.Weight)
			}),
		}, {
			Name: "jpsw", Title: "JPSW", Pen: new(7),
			Options: []world.Option{world.WeightOption},
			Jumps:   true,
			Script:  func(c world.Choice) search.Script { return grid.JPSWScript(c.Weight) },
			Summary: "A* that leaps across ground of one weight and stops where it changes; optimal unless h is inflated.",
			Optimal: world.Uninflated,
			Start: world.StartOn(func(s *solver, c world.Choice, q search.Query) (search.Search, error) {
				return s.weighted.JPSW(q, c.Weight)
			}),
		},
	}
}
