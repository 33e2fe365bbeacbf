// Package oracle answers queries for tests, sharing no logic with the searches: the rules
// are written out afresh in floating point, and the search is gonum's Dijkstra.
package oracle

import (
	"math"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"switchback/core/grid"
	"switchback/core/search"
	"switchback/core/terrain"
)

// MoveCost returns the cost of one move, or +Inf if it is not legal.
type MoveCost func(a, b search.Point) float64

// Cheapest returns the cost of the best path, or +Inf if there is none.
func Cheapest(width, height int, cost MoveCost, from, to search.Point) float64 {
	return From(width, height, cost, from)(to)
}

// From is [Cheapest] for many goals.
func From(width, height int, cost MoveCost, from search.Point) func(to search.Point) float64 {
	node := func(p search.Point) simple.Node { return simple.Node(p.Y*width + p.X) }
	g := simple.NewWeightedDirectedGraph(0, math.Inf(1))
	for cell := range width * height {
		g.AddNode(simple.Node(cell))
	}
	for cell := range width * height {
		a := search.Point{X: cell % width, Y: cell / width}
		for i := range 9 {
			b := search.Point{X: a.X + i%3 - 1, Y: a.Y + i/3 - 1}
			if weight := cost(a, b); !math.IsInf(weight, 1) {
				g.SetWeightedEdge(g.NewWeightedEdge(node(a), node(b), weight))
			}
		}
	}
	tree := path.DijkstraFrom(node(from), g)
	return func(to search.Point) float64 { return tree.WeightTo(node(to).ID()) }
}

// Sum adds up the moves of a path. It is +Inf if any is illegal.
func Sum(cost MoveCost, points []search.Point) (total float64) {
	for i := 1; i < len(points); i++ {
		total += cost(points[i-1], points[i])
	}
	return total
}

// step returns the flat length of a move between adjacent passable cells, and how many
// of the two cells beside it are passable.
func step(space search.Space, a, b search.Point) (length float64, freeSides int) {
	length = math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y))
	if length == 0 || length > 1.5 || !space.Passable(a) || !space.Passable(b) {
		return math.Inf(1), 0
	}
	for _, side := range []search.Point{{X: a.X, Y: b.Y}, {X: b.X, Y: a.Y}} {
		if space.Passable(side) {
			freeSides++
		}
	}
	return length, freeSides
}

// GridMoves are the moves of a grid.
func GridMoves(m search.Space, rules grid.Rules) MoveCost {
	needed := map[grid.Corners]int{grid.AvoidCorners: 2, grid.CutCorners: 1, grid.SqueezeCorners: 0}[rules.Corners]
	return func(a, b search.Point) float64 {
		length, freeSides := step(m, a, b)
		if freeSides < needed || rules.FourNeighbours && length > 1 {
			return math.Inf(1)
		}
		return length
	}
}

// WeightedMoves are the moves of a weighted grid.
func WeightedMoves(m *grid.Weighted) MoveCost {
	weight := func(x, y int) float64 { return m.Weights[y*m.Width+x] }
	return func(a, b search.Point) float64 {
		switch length, freeSides := step(m, a, b); {
		case freeSides < 2:
			return math.Inf(1)
		case length == 1:
			return (weight(a.X, a.Y) + weight(b.X, b.Y)) / 2
		}
		return math.Sqrt2 * (weight(a.X, a.Y) + weight(b.X, b.Y) + weight(a.X, b.Y) + weight(b.X, a.Y)) / 4
	}
}

// TerrainMoves are the moves of a terrain, costing time or else distance.
func TerrainMoves(m *terrain.Map, climb int, timed bool) MoveCost {
	return func(a, b search.Point) float64 {
		flat, freeSides := step(m, a, b)
		if freeSides < 2 {
			return math.Inf(1)
		}
		drop := float64(m.At(a).Level) - float64(m.At(b).Level)
		speed := (float64(m.At(a).Speed)/100 + float64(m.At(b).Speed)/100) / 2 * (1 + drop/10)
		if math.Abs(drop) > float64(climb) || speed <= 0 {
			return math.Inf(1)
		}
		if timed {
			return math.Hypot(flat, drop) / speed
		}
		return math.Hypot(flat, drop)
	}
}

// Touches reports whether the segment between two cell centres meets any blocked cell's
// closed square, by separating axes.
func Touches(m search.Space, a, b search.Point) bool {
	dx, dy := float64(b.X-a.X), float64(b.Y-a.Y)
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			offLine := math.Abs(dx*float64(y-a.Y) - dy*float64(x-a.X))
			if !m.Passable(search.Point{X: x, Y: y}) && offLine <= (math.Abs(dx)+math.Abs(dy))/2 {
				return true
			}
		}
	}
	return false
}
