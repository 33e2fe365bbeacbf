package voxelworld

import (
	"switchback/core/search"
	"switchback/core/world"
)

func algorithms() []world.Algorithm {
	return []world.Algorithm{
		{
			Name: "dijkstra", Title: "Dijkstra", Pen: 3, Order: world.ByCost,
			Summary: "Spreads as a ball in order of cost from the start; always optimal.",
			Optimal: world.Always,
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.voxel.Dijkstra(q)
			}),
		}, {
			Name: "astar", Title: "A*", Pen: 0,
			Summary: "Orders voxels by cost so far plus the cost of the rest through empty space; always optimal.",
			Optimal: world.Always,
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.voxel.AStar(q)
			}),
		}, {
			Name: "jps", Title: "JPS-3D", Pen: 1, Jumps: true,
			Successors: world.JumpPoints,
			Summary:    "A* that leaps through open space and stops where a path may turn; always optimal.",
			Optimal:    world.Always,
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.voxel.JPS(q)
			}),
		}, {
			Name: "octree", Title: "Octree", Pen: 2, AnyAngle: true,
			Successors: "free cube m across a face of n",
			Summary:    "Crosses empty cubes of any size in one step, then smooths; very quick, with no promise on cost.",
			Prepare:    world.PrepareOn((*solver).prepareOctree),
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.voxel.Octree(q)
			}),
		}, {
			Name: "theta", Title: "Lazy Theta*", Pen: 6, AnyAngle: true,
			Successors: world.BySight,
			Summary:    "A* that cuts across at any angle where it can see; usually beats the grid's optimum, with no promise.",
			Start: world.StartOn(func(s *solver, _ world.Choice, q search.Query) (search.Search, error) {
				return s.voxel.Theta(q)
			}),
		},
	}
}
