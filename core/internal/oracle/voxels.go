package oracle

import (
	"math"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"switchback/core/search"
)

// VoxelMoves are the moves of a volume: to any of 26 neighbours, if every voxel of the box
// that the two span is free.
func VoxelMoves(m search.Space) MoveCost {
	return func(a, b search.Point) float64 {
		squared := (b.X-a.X)*(b.X-a.X) + (b.Y-a.Y)*(b.Y-a.Y) + (b.Z-a.Z)*(b.Z-a.Z)
		if squared == 0 || squared > 3 {
			return math.Inf(1)
		}
		for z := min(a.Z, b.Z); z <= max(a.Z, b.Z); z++ {
			for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
				for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
					if !m.Passable(search.Point{X: x, Y: y, Z: z}) {
						return math.Inf(1)
					}
				}
			}
		}
		return math.Sqrt(float64(squared))
	}
}

// VoxelLines are straight lines of any length between voxel centres. One that meets a solid
// voxel's closed cube is not legal. The test is by separating axes, in whole numbers.
func VoxelLines(m search.Space) MoveCost {
	return func(a, b search.Point) float64 {
		dx, dy, dz := b.X-a.X, b.Y-a.Y, b.Z-a.Z
		// Seen along one axis, does the line with direction du,dv meet the square at u,v?
		meets := func(du, dv, u, v int) bool {
			offLine := du*v - dv*u
			return 2*max(offLine, -offLine) <= max(du, -du)+max(dv, -dv)
		}
		for x := min(0, dx); x <= max(0, dx); x++ {
			for y := min(0, dy); y <= max(0, dy); y++ {
				for z := min(0, dz); z <= max(0, dz) && meets(dx, dy, x, y); z++ {
					if meets(dx, dz, x, z) && meets(dy, dz, y, z) && !m.Passable(search.Point{X: a.X + x, Y: a.Y + y, Z: a.Z + z}) {
						return math.Inf(1)
					}
				}
			}
		}
		return math.Sqrt(float64(dx*dx + dy*dy + dz*dz))
	}
}

// FromVoxel is [From] in a volume.
func FromVoxel(m search.Space, from search.Point) func(to search.Point) float64 {
	tree := path.DijkstraFrom(voxelNode(from), volume{VoxelMoves(m)})
	return func(to search.Point) float64 { return tree.WeightTo(voxelNode(to).ID()) }
}

// volume works out its edges when asked, since there are too many to store.
type volume struct{ cost MoveCost }

func voxelNode(p search.Point) simple.Node { return simple.Node(p.X | p.Y<<16 | p.Z<<32) }

func voxelOf(id int64) search.Point {
	return search.Point{X: int(id & 0xffff), Y: int(id >> 16 & 0xffff), Z: int(id >> 32)}
}

func (v volume) From(id int64) graph.Nodes {
	a, nodes := voxelOf(id), make([]graph.Node, 0, 26)
	for i := range 27 {
		if b := (search.Point{X: a.X + i%3 - 1, Y: a.Y + i/3%3 - 1, Z: a.Z + i/9 - 1}); !math.IsInf(v.cost(a, b), 1) {
			nodes = append(nodes, voxelNode(b))
		}
	}
	return iterator.NewOrderedNodes(nodes)
}

func (v volume) Edge(from, to int64) graph.Edge {
	if _, legal := v.Weight(from, to); !legal {
		return nil
	}
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

func (v volume) Weight(from, to int64) (float64, bool) {
	cost := v.cost(voxelOf(from), voxelOf(to))
	return cost, !math.IsInf(cost, 1)
}
