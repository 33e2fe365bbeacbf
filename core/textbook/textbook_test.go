package textbook

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"switchback/core/search"
)

const (
	cheapest = "Arad Sibiu Rimnicu Pitesti Bucharest"
	shortest = "Arad Sibiu Fagaras Bucharest"
	deepest  = "Arad Zerind Oradea Sibiu Fagaras Bucharest"
)

var cases = map[string]struct {
	start       func(Problem) search.Search
	path, order string
}{
	"bfs":    {BFS, shortest, "Arad Zerind Sibiu Timisoara Oradea Fagaras Rimnicu Lugoj Bucharest"},
	"greedy": {Greedy, shortest, shortest},
	"dijkstra": {
		Dijkstra, cheapest,
		"Arad Zerind Timisoara Sibiu Oradea Rimnicu Lugoj Fagaras Mehadia Pitesti Craiova Drobeta Bucharest",
	},
	"astar": {
		func(p Problem) search.Search { return AStar(p, AStarOptions{}) }, cheapest,
		"Arad Sibiu Rimnicu Fagaras Pitesti Bucharest",
	},
	"dfs": {func(p Problem) search.Search { return DFS(p, 0) }, deepest, deepest},
	"iddfs": {
		IDDFS, shortest,
		"Arad " + "Arad Zerind Sibiu Timisoara " + "Arad Zerind Oradea Sibiu Oradea Fagaras Rimnicu Timisoara Lugoj " +
			"Arad Zerind Oradea Sibiu Sibiu Oradea Zerind Fagaras Bucharest",
	},
	"ida": {
		IDA, cheapest,
		"Arad " + "Arad Sibiu " + "Arad Sibiu Rimnicu " + "Arad Sibiu Fagaras Rimnicu " +
			"Arad Sibiu Fagaras Rimnicu Pitesti " + "Arad Sibiu Fagaras Rimnicu Pitesti Bucharest",
	},
}

func TestTheTextbooksExample(t *testing.T) {
	for name, c := range cases {
		g := romania()
		result := finish(t, c.start(g))
		if g.named(result.Path) != c.path || g.order() != c.order {
			t.Errorf("%s took %s, after expanding %s", name, g.named(result.Path), g.order())
		}
	}
}

func TestSlicesChangeNothing(t *testing.T) {
	for name, c := range cases {
		whole, cut := romania(), romania()
		want := finish(t, c.start(whole))
		s, slices := c.start(cut), 1
		for !s.Step(1) {
			slices++
		}
		if slices != want.Expanded || !reflect.DeepEqual(s.Result(), want) || !reflect.DeepEqual(cut.trace, whole.trace) {
			t.Errorf("%s gave %v in %d slices, and %v in one", name, s.Result(), slices, want)
		}
	}
}

func TestAnIslandHasNoPath(t *testing.T) {
	for name, c := range cases {
		g := romania()
		g.goal = slices.Index(g.names, "Island")
		result := finish(t, c.start(g))
		if result.Found || result.Stopped() {
			t.Errorf("%s gave %+v", name, result)
		}
	}
}

func TestTheBoundsOfIDA(t *testing.T) {
	g := romania()
	finish(t, IDA(g))
	if !slices.Equal(g.bounds(), []float64{366, 393, 413, 415, 417, 418}) {
		t.Error(g.bounds())
	}
}

func TestALimitIsNoProofThatThereIsNoPath(t *testing.T) {
	result := finish(t, DFS(romania(), 2))
	if result.Found || !result.CutOff || !strings.Contains(result.Reason, "limit of 2") {
		t.Errorf("%+v", result)
	}
}

// With a closed set, the detour by Zerind uses up Sibiu at the limit.
func TestOnlyATreeSearchFindsEveryPathWithinALimit(t *testing.T) {
	g := romania()
	if result := finish(t, DFS(g, 3)); !result.CutOff {
		t.Errorf("the graph search gave %+v", result)
	}
	result := finish(t, DFS(Tree(g), 3))
	if g.named(result.Path) != shortest {
		t.Errorf("the tree search gave %+v", result)
	}
}

func TestATreeSearchRepeatsStates(t *testing.T) {
	g := romania()
	result := finish(t, Dijkstra(Tree(g)))
	if g.named(result.Path) != cheapest || !strings.HasPrefix(g.order(), "Arad Zerind Timisoara Sibiu Oradea Arad Zerind") {
		t.Errorf("took %s, after expanding %s", g.named(result.Path), g.order())
	}
	if result.Held != result.Generated {
		t.Errorf("held %d of the %d nodes generated", result.Held, result.Generated)
	}
}

// No town has more than four roads.
func TestDepthFirstMemoryIsLinearInTheDepth(t *testing.T) {
	const limit, branching = 10, 4
	g := romania()
	g.goal = slices.Index(g.names, "Island")
	result := finish(t, DFS(Tree(g), limit))
	if result.Expanded < 10_000 || result.Held <= limit || result.Held > 1+limit*branching {
		t.Errorf("held %d nodes in %d expansions", result.Held, result.Expanded)
	}
	// The most is the path Arad, Sibiu, Oradea, while Timisoara, Rimnicu, Fagaras and Zerind wait.
	if held := finish(t, IDDFS(romania())).Held; held != 7 {
		t.Errorf("iterative deepening held %d", held)
	}
}

func TestASearchThatNeverEndsStopsAndSaysWhy(t *testing.T) {
	g := romania()
	g.trace.Limit = 1000
	result := finish(t, DFS(Tree(g), 0)) // Arad, Zerind, Arad, Zerind…
	if !result.OutOfMemory || !strings.Contains(result.Reason, "128 MiB, because it has no closed set") {
		t.Errorf("%+v", result)
	}
	g.goal = slices.Index(g.names, "Island")
	result = finish(t, DFS(Tree(g), 40))
	if result.Expanded != search.RepeatingExpansions || !strings.Contains(result.Reason, "2 million expansions, because") {
		t.Errorf("%+v", result)
	}
}

func TestBidirectionalNumbersNodesAsItMeetsThem(t *testing.T) {
	g := romania()
	result := finish(t, Bidirectional(g))
	if g.named(result.Path) != cheapest {
		t.Error(g.named(result.Path))
	}
}
