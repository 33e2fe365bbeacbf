package scenario

import (
	"errors"
	"fmt"
	"strings"

	"switchback/core/grid"
	"switchback/core/race"
	"switchback/core/search"
)

// Algorithm is a row of the table that the page, the command line, the JavaScript module
// and the conformance tests all read.
type Algorithm struct {
	World       Kind
	Name, Title string
	// Summary is one sentence on what it does and what it guarantees.
	Summary string
	// Pen numbers its colour and dash pattern. Keep it unique within a world.
	Pen     int
	Options []Option
	// AnyAngle paths are waypoints, and may beat the optimum of the grid.
	AnyAngle bool
	// Jumps says that its nodes are scattered jump points, not a spreading region.
	Jumps bool
	// Order and Successors make its pseudocode. Successors follows "for each", and by default
	// is "neighbour m of n".
	Order      Order
	Successors string

	// optimal reports whether the cost is guaranteed to be the lowest. Nil means never.
	optimal func(Choice, grid.Rules) bool
	// defaultRulesOnly algorithms need eight neighbours and no corner cutting.
	defaultRulesOnly bool
	// prepare does once the work that every query shares, if any, and returns the bytes that it keeps.
	prepare func(*solver, search.Checkpoint) (int, error)
	start   func(*solver, Choice, search.Query) (search.Search, error)
	// drive takes the place of start in a race.
	drive func(*race.Course, Choice, race.Race) (*race.Lap, error)
}

// Order is how an algorithm chooses its next node.
type Order uint8

// The orders.
const (
	ByCostAndEstimate Order = iota // f = g + h
	ByCost
	ByEstimate
	ByAge
	FromBothEnds
	ByWalking
)

const (
	jumpPoints = "jump point m that a scan from n stops at"
	bySight    = "neighbour m of n (if n’s parent can see m, connect m straight to it)"
)

var algorithms = append([]Algorithm{
	{
		World: Grid, Name: "bfs", Title: "Breadth-first", Pen: 5, Order: ByAge, Options: []Option{smoothOption},
		Summary: "Spreads one move at a time; finds the fewest moves, which is optimal only without diagonals.",
		optimal: func(_ Choice, rules grid.Rules) bool { return rules.FourNeighbours },
		start:   func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.grid.BFS(q) },
	}, {
		World: Grid, Name: "dijkstra", Title: "Dijkstra", Pen: 3, Order: ByCost, Options: []Option{smoothOption},
		Summary: "Spreads in order of cost from the start; always optimal.",
		optimal: always,
		start:   func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.grid.Dijkstra(q) },
	}, {
		World: Grid, Name: "greedy", Title: "Greedy best-first", Pen: 4, Order: ByEstimate, Options: []Option{heuristicOption, smoothOption},
		Summary: "Heads for whatever looks nearest the goal; quick, with no promise on cost.",
		start:   func(s *solver, c Choice, q search.Query) (search.Search, error) { return s.grid.Greedy(q, c.Heuristic) },
	}, {
		World: Grid, Name: "astar", Title: "A*", Pen: 0,
		Options: []Option{heuristicOption, formulaOption, weightOption, tieOption, reopenOption, smoothOption},
		Summary: "Orders cells by cost so far plus an estimate of the rest; optimal if that estimate is consistent.",
		optimal: func(c Choice, rules grid.Rules) bool { return c.Optimal(rules) },
		start: func(s *solver, c Choice, q search.Query) (search.Search, error) {
			return s.grid.AStar(q, c.AStarOptions)
		},
	}, {
		World: Grid, Name: "bidirectional", Title: "Bidirectional A*", Pen: 2, Order: FromBothEnds, Options: []Option{heuristicOption, smoothOption},
		Summary: "Searches from both ends until no cheaper meeting is possible; optimal if the estimate is consistent.",
		optimal: func(c Choice, rules grid.Rules) bool { return c.Heuristic.Consistent(rules) },
		start: func(s *solver, c Choice, q search.Query) (search.Search, error) {
			return s.grid.Bidirectional(q, c.Heuristic)
		},
	}, {
		World: Grid, Name: "jps", Title: "Jump point search", Pen: 1, Options: []Option{smoothOption}, Jumps: true,
		Successors: jumpPoints,
		Summary:    "A* that leaps over open ground and stops only where a path may turn; always optimal.",
		optimal:    always,
		start:      func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.grid.JPS(q) },
	}, {
		World: Grid, Name: "jps-plus", Title: "JPS+", Pen: 8, Options: []Option{smoothOption}, Jumps: true,
		Successors: "jump point m that the table gives for n",
		Summary:    "Jump point search with every jump worked out beforehand; always optimal.",
		optimal:    always,
		prepare:    func(s *solver, c search.Checkpoint) (int, error) { return s.grid.PrepareJPSPlus(c) },
		start:      func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.grid.JPSPlus(q) },
	}, {
		World: Grid, Name: "theta", Title: "Theta*", Pen: 6, Options: []Option{smoothOption}, AnyAngle: true,
		Successors: bySight,
		Summary:    "A* that cuts across at any angle where it can see; usually beats the grid's optimum, with no promise.",
		start:      func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.grid.Theta(q) },
	}, {
		World: Grid, Name: "jpsw", Title: "JPSW", Pen: 7, Options: []Option{weightOption, smoothOption}, Jumps: true,
		Successors: jumpPoints,
		Summary:    "Jump point search for weighted maps, here with every weight 1; optimal unless h is inflated.",
		optimal:    uninflated, defaultRulesOnly: true, prepare: (*solver).prepareWeights, start: startJPSW,
	},

	{
		World: Guards, Name: "dijkstra", Title: "Dijkstra", Pen: 3, Order: ByCost,
		Summary: "Spreads in order of cost from the start; always optimal.",
		optimal: always,
		start:   func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.weighted.Dijkstra(q) },
	}, {
		World: Guards, Name: "astar", Title: "A*", Pen: 0, Options: []Option{heuristicOption, weightOption},
		Summary: "Estimates the rest of the way at the map's lowest weight; optimal if that estimate is consistent.",
		optimal: func(c Choice, rules grid.Rules) bool { return c.Optimal(rules) },
		start: func(s *solver, c Choice, q search.Query) (search.Search, error) {
			return s.weighted.AStar(q, c.Heuristic, c.Weight)
		},
	}, {
		World: Guards, Name: "bidirectional", Title: "Bidirectional A*", Pen: 2, Order: FromBothEnds,
		Summary: "Searches from both ends until no cheaper meeting is possible; always optimal.",
		optimal: always,
		start:   func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.weighted.Bidirectional(q) },
	}, {
		World: Guards, Name: "jpsw", Title: "JPSW", Pen: 7, Options: []Option{weightOption}, Jumps: true,
		Successors: jumpPoints,
		Summary:    "A* that leaps across ground of one weight and stops where it changes; optimal unless h is inflated.",
		optimal:    uninflated, start: startJPSW,
	}, {
		World: Guards, Name: auto, Title: "Auto", Pen: 6, // the solver puts its choice in its place
		Summary: "Runs whichever algorithm a model predicts to be quickest at this map's WCF; as optimal as that one.",
	},

	{
		World: Terrain, Name: "dijkstra", Title: "Dijkstra", Pen: 3, Order: ByCost, Options: []Option{walkOption},
		Summary: "Spreads in order of distance; finds the shortest route, whatever its speeds.",
		start: func(s *solver, c Choice, q search.Query) (search.Search, error) {
			return s.terrain.Dijkstra(q, c.procedure())
		},
	}, {
		World: Terrain, Name: "astar", Title: "A*", Pen: 0, Options: []Option{walkOption},
		Summary: "Aims along the straight line to the goal; finds the shortest route, whatever its speeds.",
		start: func(s *solver, c Choice, q search.Query) (search.Search, error) {
			return s.terrain.AStar(q, c.procedure())
		},
	}, {
		World: Terrain, Name: "dijkstra-time", Title: "Dijkstra-Time", Pen: 4, Order: ByCost, Options: []Option{walkOption},
		Summary: "Spreads in order of travel time; always finds the quickest route.",
		optimal: func(c Choice, _ grid.Rules) bool { return !c.Walk },
		start: func(s *solver, c Choice, q search.Query) (search.Search, error) {
			return s.terrain.DijkstraTime(q, c.procedure())
		},
	}, {
		World: Terrain, Name: "timestar", Title: "Time*", Pen: 2, Options: []Option{walkOption},
		Summary: "Guesses that its present speed will last to the goal; usually sooner than A*, with no promise.",
		start: func(s *solver, c Choice, q search.Query) (search.Search, error) {
			return s.terrain.TimeStar(q, c.procedure())
		},
	}, {
		World: Terrain, Name: "timestar-exact", Title: "Exact Time*", Pen: 1,
		Summary: "Bounds the time left with tables from landmarks; always finds the quickest route.",
		optimal: always, prepare: (*solver).prepareLandmarks,
		start: func(s *solver, _ Choice, q search.Query) (search.Search, error) {
			return s.terrain.TimeStarExact(q, s.landmarks)
		},
	},

	{
		World: Voxel, Name: "dijkstra", Title: "Dijkstra", Pen: 3, Order: ByCost,
		Summary: "Spreads as a ball in order of cost from the start; always optimal.",
		optimal: always,
		start:   func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.voxel.Dijkstra(q) },
	}, {
		World: Voxel, Name: "astar", Title: "A*", Pen: 0,
		Summary: "Orders voxels by cost so far plus the cost of the rest through empty space; always optimal.",
		optimal: always,
		start:   func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.voxel.AStar(q) },
	}, {
		World: Voxel, Name: "jps", Title: "JPS-3D", Pen: 1, Jumps: true,
		Successors: jumpPoints,
		Summary:    "A* that leaps through open space and stops where a path may turn; always optimal.",
		optimal:    always,
		start:      func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.voxel.JPS(q) },
	}, {
		World: Voxel, Name: "octree", Title: "Octree", Pen: 2, AnyAngle: true,
		Successors: "free cube m across a face of n",
		Summary:    "Crosses empty cubes of any size in one step, then smooths; very quick, with no promise on cost.",
		prepare:    (*solver).prepareOctree,
		start:      func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.voxel.Octree(q) },
	}, {
		World: Voxel, Name: "theta", Title: "Lazy Theta*", Pen: 6, AnyAngle: true,
		Successors: bySight,
		Summary:    "A* that cuts across at any angle where it can see; usually beats the grid's optimum, with no promise.",
		start:      func(s *solver, _ Choice, q search.Query) (search.Search, error) { return s.voxel.Theta(q) },
	},
}, drivers...)

// references name the algorithm whose cost is each world's optimum.
var references = map[Kind]Choice{Grid: {Name: "astar"}, Guards: {Name: "astar"}, Terrain: {Name: "dijkstra-time"}, Voxel: {Name: "jps"}}

func always(Choice, grid.Rules) bool { return true }

func uninflated(c Choice, _ grid.Rules) bool { return c.Weight <= 1 }

func startJPSW(s *solver, c Choice, q search.Query) (search.Search, error) {
	return s.weighted.JPSW(q, c.Weight)
}

// Algorithms lists a world's algorithms.
func Algorithms(world Kind) (list []Algorithm) {
	for _, algorithm := range algorithms {
		if algorithm.World == world {
			list = append(list, algorithm)
		}
	}
	return list
}

// FindAlgorithm returns a world's algorithm by name.
func FindAlgorithm(world Kind, name string) (Algorithm, error) {
	for i := range algorithms {
		if algorithms[i].World == world && algorithms[i].Name == name {
			return algorithms[i], nil
		}
	}
	if world == Guards && name == "jps" {
		return Algorithm{}, errors.New("jps needs every cell to cost the same; on a weighted map use jpsw")
	}
	var names []string
	for _, algorithm := range Algorithms(world) {
		names = append(names, algorithm.Name)
	}
	return Algorithm{}, fmt.Errorf("%.40q is not an algorithm for the %s world, which has %s", name, world, strings.Join(names, ", "))
}
