package world

import (
	"switchback/core/search"
	"switchback/core/textbook"
)

// general is the table of the algorithms that run in every world that poses a problem.
func general(world Posing) []Algorithm {
	return []Algorithm{
		{
			Name: "bfs", Title: "Breadth-first", Pen: 5, Order: ByAge,
			Options: []Option{SmoothOption},
			Summary: "Spreads one move at a time; finds the fewest moves, which is optimal only without diagonals.",
			Optimal: func(_ Choice, s *Setup) bool { return world.EqualCosts != nil && world.EqualCosts(s) },
			Start:   onProblem(func(p textbook.Problem, _ Choice) search.Search { return textbook.BFS(p) }),
		}, {
			Name: "dijkstra", Title: "Dijkstra", Pen: 3, Order: ByCost,
			Options: []Option{SmoothOption},
			Summary: "Spreads in order of cost from the start; always optimal.",
			Optimal: Always,
			Start:   onProblem(func(p textbook.Problem, _ Choice) search.Search { return textbook.Dijkstra(p) }),
		}, {
			Name: "greedy", Title: "Greedy best-first", Pen: 4, Order: ByEstimate,
			Options: []Option{HeuristicOption, SmoothOption},
			Summary: "Heads for whatever looks nearest the goal; quick, with no promise on cost.",
			Start:   onProblem(func(p textbook.Problem, _ Choice) search.Search { return textbook.Greedy(p) }),
		}, {
			Name: "astar", Title: "A*", Pen: 0,
			Options: []Option{HeuristicOption, FormulaOption, WeightOption, TieOption, ReopenOption, SmoothOption},
			Summary: "Orders cells by cost so far plus an estimate of the rest; optimal if that estimate is consistent.",
			Optimal: func(c Choice, s *Setup) bool { return c.Optimal(s.Rules) },
			Start: onProblem(func(p textbook.Problem, c Choice) search.Search {
				return textbook.AStar(p, c.Search())
			}),
		}, {
			Name: "bidirectional", Title: "Bidirectional A*", Pen: 2, Order: FromBothEnds, Reverses: true,
			Options: []Option{HeuristicOption, SmoothOption},
			Summary: "Searches from both ends until no cheaper meeting is possible; optimal if the estimate is consistent.",
			Optimal: func(c Choice, s *Setup) bool { return c.Heuristic.Consistent(s.Rules) },
			Start: onProblem(func(p textbook.Problem, _ Choice) search.Search {
				return textbook.Bidirectional(p.(textbook.Reversible))
			}),
		},
	}
}
