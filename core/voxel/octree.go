package voxel

import (
	"slices"

	"switchback/core/search"
)

// Octree starts the planner of Warframe (Brewer, 2017): A* over the free leaves of a sparse
// voxel octree, joined across their faces, and then smoothing. Its path is waypoints in
// sight of each other. It is found whenever there is one, with no promise on its length.
func (s *Solver) Octree(q search.Query) (search.Search, error) {
	o := new(octreeSearch)
	if err := o.begin(s, q); err != nil {
		return nil, err
	}
	s.PrepareOctree()
	o.expand, o.path, o.effort, o.leaves = o.successors, o.followVisits, 8, true
	o.placeGoals(func(p search.Point) slot { return o.nodes.slotAt(corner(p, o.octree.leafAt(p.X, p.Y, p.Z).side())) })
	o.lineage, o.perKey = o.visitAt, 100*lineUnit
	o.from = visit{entry: q.From, parent: -1}
	o.reach(q.From, o.octree.leafAt(q.From.X, q.From.Y, q.From.Z).side())
	return o, nil
}

// PrepareOctree does now the work that the first octree search would.
func (s *Solver) PrepareOctree() {
	if s.octree == nil {
		s.octree = NewOctree(s.m)
	}
}

// As in the game, h is inflated: the search gives up a little length for far fewer leaves.
const greedPercent = 150

// A visit is the best way found into a leaf. The word at the leaf's corner has its index
// plus 1, above the closed bit.
type visit struct {
	// entry is the leaf's nearest voxel to its parent's entry. Costs run from entry to entry,
	// since the centre of a large leaf may be far out of the way.
	entry  search.Point
	g      int64
	parent int
}

const visitBytes = 40

type octreeSearch struct {
	bestFirst
	// from is the visit being expanded, with its own index as parent.
	from visit
}

func corner(p search.Point, side int) search.Point {
	return search.Point{X: p.X & -side, Y: p.Y & -side, Z: p.Z & -side}
}

// nearest returns the voxel of a cube that is nearest to p.
func nearest(p, corner search.Point, side int) search.Point {
	return search.Point{
		X: min(max(p.X, corner.X), corner.X+side-1),
		Y: min(max(p.Y, corner.Y), corner.Y+side-1),
		Z: min(max(p.Z, corner.Z), corner.Z+side-1),
	}
}

func (o *octreeSearch) successors(node slot) {
	index, p := int(*o.nodes.word(node)>>1)-1, o.nodes.point(node)
	o.from, o.from.parent = o.visits[index], index
	side := o.octree.leafAt(p.X, p.Y, p.Z).side()
	for _, d := range directionInTurn[1:7] {
		m, across := &moves[d], 1
		if d > nowhere {
			across = side
		}
		o.crossFace(m.from(p, across), side, m)
	}
}

// crossFace reaches the leaves that touch a square, which lies just beyond a face of the
// leaf being expanded.
func (o *octreeSearch) crossFace(p search.Point, side int, normal *move) {
	if !o.m.Contains(p) {
		return
	}
	l := o.octree.leafAt(p.X, p.Y, p.Z)
	if l.side() >= side {
		if l&hasFree != 0 {
			o.reach(p, l.side())
		}
		return
	}
	side >>= 1
	u, v := &moves[nowhere+1+2*normal.dx*normal.dx], &moves[nowhere+9-6*normal.dz*normal.dz]
	o.crossFace(p, side, normal)
	o.crossFace(u.from(p, side), side, normal)
	o.crossFace(v.from(p, side), side, normal)
	o.crossFace(u.from(v.from(p, side), side), side, normal)
}

// reach opens the leaf that holds p, if this way into it is the most promising yet.
func (o *octreeSearch) reach(p search.Point, side int) {
	p = corner(p, side)
	there := o.nodes.pageAt(p.X, p.Y, p.Z)
	word := &there.words[wordOf(p.X, p.Y, p.Z)&63]
	if *word&closed != 0 {
		return
	}
	v := o.from
	v.entry = nearest(v.entry, p, side)
	v.g += lineCost(o.from.entry, v.entry)
	f := o.priority(&v)
	switch {
	case *word == 0:
		o.visits = append(o.visits, v)
		*word = uint64(len(o.visits)) << 1
	case f < o.priority(&o.visits[*word>>1-1]):
		o.visits[*word>>1-1] = v
	default:
		return
	}
	o.open.push(f, there.first|wordOf(p.X, p.Y, p.Z))
}

func (o *octreeSearch) priority(v *visit) int64 {
	return 100*v.g + greedPercent*o.lineToGoal(v.entry)
}

func (o *octreeSearch) visitAt(node slot) (g float64, parent slot) {
	v := o.visits[*o.nodes.word(node)>>1-1]
	if v.parent < 0 {
		return 0, node
	}
	p := o.visits[v.parent].entry
	return float64(v.g) / lineUnit, o.nodes.slotAt(corner(p, o.octree.leafAt(p.X, p.Y, p.Z).side()))
}

// followVisits goes from entry to entry by way of the voxel just before each, so that every
// leg stays inside one leaf or crosses one face squarely.
func (o *octreeSearch) followVisits() []search.Point {
	path := []search.Point{o.query.To}
	for v := o.visits[*o.nodes.word(o.goal)>>1-1]; v.parent >= 0; v = o.visits[v.parent] {
		before := o.visits[v.parent].entry
		side := o.octree.leafAt(before.X, before.Y, before.Z).side()
		path = append(path, v.entry, nearest(v.entry, corner(before, side), side))
	}
	path = slices.Compact(append(path, o.query.From))
	path = o.surveyor.smooth(path)
	slices.Reverse(path)
	return o.surveyor.smooth(path)
}

// OctreeScript is the pseudocode of [Octree].
func OctreeScript() search.Script {
	return search.Script{Ranking: search.LowestF, Successor: "cube", Estimate: "1.5·h", Lines: []search.Line{
		{Text: "open ← the start’s cube, with g = 0", Does: search.Start},
		{Text: "while open is not empty:"},
		{Indent: 1, Text: "n ← take from open the lowest f = g + 1.5·h", Does: search.Expand},
		{Indent: 1, Text: "if n holds the goal, return its path, smoothed", Does: search.Succeed},
		{Indent: 1, Text: "for each free cube m across a face of n:"},
		{Indent: 2, Text: "if m is new, open it with parent n", Does: search.Open},
		{Indent: 2, Text: "if m is open and the way through n lowers its f, update it", Does: search.Improve},
		{Text: "return no path", Does: search.Fail},
	}}
}
