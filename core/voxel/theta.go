package voxel

import (
	"math"
	"math/bits"
	"slices"

	"switchback/core/search"
)

// Theta starts Lazy Theta* (Nash, Koenig and Tovey, 2010). Its path is waypoints in sight
// of each other. It is found whenever there is one, and is usually shorter than the grid's
// optimum, with no promise.
//
// A node takes its parent's parent on trust, and the line of sight is checked only when the
// node is expanded: once, rather than for each of 26 neighbours.
func (s *Solver) Theta(q search.Query) (search.Search, error) {
	t := new(theta)
	if err := t.begin(s, q); err != nil {
		return nil, err
	}
	t.expand, t.path, t.effort = t.successors, t.followParents, 4
	start := t.nodes.slotAt(q.From)
	*t.nodes.word(start) = sighting(0, start)
	t.perKey, t.lineage = lineUnit, func(node slot) (float64, slot) {
		g, parent := t.state(node)
		return float64(g) / lineUnit, parent
	}
	t.open.push(t.lineToGoal(q.From), start)
	return t, nil
}

type theta struct{ bestFirst }

// lineUnit is the cost of a voxel's length to the any-angle searches.
const lineUnit = 256

func lineCost(a, b search.Point) int64 { return int64(search.Distance(a, b) * lineUnit) }

// sighting is Theta*'s word: g + 1 in the top 32 bits, and below it the parent.
func sighting(g int64, parent slot) uint64 { return uint64(g+1)<<32 | uint64(parent)<<1 }

func (t *theta) state(node slot) (g int64, parent slot) {
	word := *t.nodes.word(node)
	return int64(word>>32) - 1, slot(word) >> 1
}

// legalMoves returns the directions that can be taken from p.
func (t *theta) legalMoves(p search.Point) uint64 {
	return uint64(everyWay &^ t.surveyor.solidsAround(p.X, p.Y, p.Z).shadow())
}

// confirmParent returns a node's parent. One that is out of sight is first replaced by the
// best expanded neighbour.
func (t *theta) confirmParent(node slot) slot {
	p := t.nodes.point(node)
	_, parent := t.state(node)
	if t.surveyor.inSight(p, t.nodes.point(parent)) {
		return parent
	}
	best := int64(math.MaxInt64)
	for rest := t.legalMoves(p); rest != 0; rest &= rest - 1 {
		n := moves[bits.TrailingZeros64(rest)&31].from(p, 1)
		neighbour := t.nodes.slotAt(n)
		if g, _ := t.state(neighbour); *t.nodes.word(neighbour)&closed != 0 && g+lineCost(n, p) < best {
			best, parent = g+lineCost(n, p), neighbour
		}
	}
	*t.nodes.word(node) = sighting(best, parent) | closed
	return parent
}

func (t *theta) successors(node slot) {
	p, parent := t.nodes.point(node), t.confirmParent(node)
	g, _ := t.state(parent)
	from := t.nodes.point(parent)
	for rest := t.legalMoves(p); rest != 0; rest &= rest - 1 {
		n := moves[bits.TrailingZeros64(rest)&31].from(p, 1)
		there := t.nodes.pageAt(n.X, n.Y, n.Z)
		word := &there.words[wordOf(n.X, n.Y, n.Z)&63]
		if *word&closed != 0 {
			continue
		}
		if cost := g + lineCost(from, n); *word == 0 || uint64(cost+1) < *word>>32 {
			*word = sighting(cost, parent)
			t.open.push(cost+t.lineToGoal(n), there.first|wordOf(n.X, n.Y, n.Z))
		}
	}
}

func (t *theta) followParents() []search.Point {
	path := []search.Point{t.query.To}
	for node := t.confirmParent(t.goal); path[len(path)-1] != t.query.From; _, node = t.state(node) {
		path = append(path, t.nodes.point(node))
	}
	slices.Reverse(path)
	return path
}

// ThetaScript is the pseudocode of [Theta].
func ThetaScript() search.Script {
	return search.Script{Ranking: search.LowestF, Lines: []search.Line{
		{Text: "open ← the start, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest f = g + h", Does: search.Expand},
		{Indent: 1, Text: "if n’s parent cannot see n, give n its best expanded neighbour as parent"},
		{Indent: 1, Text: "if n is the goal, return its path", Does: search.Succeed},
		{Indent: 1, Text: "for each neighbour m of n:"},
		{Indent: 2, Text: "if m is new, open it with n’s parent, unchecked", Does: search.Open},
		{Indent: 2, Text: "if m is open and the way from n’s parent is cheaper, update it", Does: search.Improve},
		{Text: "return no path", Does: search.Fail},
	}}
}
