package textbook

import (
	"slices"
	"strings"
	"testing"

	"switchback/core/search"
)

// graph is a problem given edge by edge. A node's point has its number as x.
type graph struct {
	names       []string
	edges       map[Node][]Edge
	estimates   []int64
	start, goal Node
	trace       search.Trace
}

func (g *graph) Start() Node                             { return g.start }
func (g *graph) IsGoal(n Node) bool                      { return n == g.goal }
func (g *graph) Goals() []Node                           { return []Node{g.goal} }
func (g *graph) Successors(n Node, into []Edge) []Edge   { return append(into, g.edges[n]...) }
func (g *graph) Predecessors(n Node, into []Edge) []Edge { return g.Successors(n, into) }
func (g *graph) Estimate(n Node) int64                   { return g.estimates[n] }
func (g *graph) EstimateFromStart(Node) int64            { return 0 }
func (g *graph) Point(n Node) search.Point               { return search.Point{X: n} }
func (g *graph) Setting() Setting                        { return Setting{Unit: 1, Step: 100, Trace: &g.trace} }

func (g *graph) join(a, b string, cost int64) {
	from, to := slices.Index(g.names, a), slices.Index(g.names, b)
	g.edges[from] = append(g.edges[from], Edge{To: to, Cost: cost})
	g.edges[to] = append(g.edges[to], Edge{To: from, Cost: cost})
}

func (g *graph) named(points []search.Point) string {
	var names []string
	for _, p := range points {
		names = append(names, g.names[p.X])
	}
	return strings.Join(names, " ")
}

func (g *graph) order() string { return g.named(g.trace.Order(len(g.names))) }

func (g *graph) bounds() (bounds []float64) {
	for _, record := range g.trace.Records {
		if record.Act == search.Restart {
			bounds = append(bounds, record.F)
		}
	}
	return bounds
}

// romania is the west of Russell and Norvig's road map, from Arad to Bucharest, and an island.
func romania() *graph {
	g := &graph{
		names:     strings.Fields("Arad Bucharest Craiova Drobeta Fagaras Lugoj Mehadia Oradea Pitesti Rimnicu Sibiu Timisoara Zerind Island"),
		estimates: []int64{366, 0, 160, 242, 176, 244, 241, 380, 100, 193, 253, 329, 374, 0},
		edges:     map[Node][]Edge{},
		goal:      1,
		trace:     search.Trace{RecordLimit: 1 << 12},
	}
	g.join("Arad", "Zerind", 75)
	g.join("Arad", "Sibiu", 140)
	g.join("Arad", "Timisoara", 118)
	g.join("Zerind", "Oradea", 71)
	g.join("Oradea", "Sibiu", 151)
	g.join("Timisoara", "Lugoj", 111)
	g.join("Lugoj", "Mehadia", 70)
	g.join("Mehadia", "Drobeta", 75)
	g.join("Drobeta", "Craiova", 120)
	g.join("Sibiu", "Fagaras", 99)
	g.join("Sibiu", "Rimnicu", 80)
	g.join("Rimnicu", "Craiova", 146)
	g.join("Rimnicu", "Pitesti", 97)
	g.join("Craiova", "Pitesti", 138)
	g.join("Fagaras", "Bucharest", 211)
	g.join("Pitesti", "Bucharest", 101)
	return g
}

func finish(t *testing.T, s search.Search) search.Result {
	t.Helper()
	result, err := search.Finish(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
