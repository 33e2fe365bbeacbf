package voxel

import "switchback/core/search"

// AStar overrides textbook.AStar, with the voxel heuristic. Its path is optimal.
func (s *Solver) AStar(q search.Query) (search.Search, error) {
	return s.startAStar(q, 1, &undominated)
}

// Dijkstra starts Dijkstra's algorithm, which is A* with h = 0. Its path is optimal.
func (s *Solver) Dijkstra(q search.Query) (search.Search, error) {
	return s.startAStar(q, 0, &undominated)
}

type astar struct {
	bestFirst
	weight      int64      // of h
	worthTrying *[32]block // in the open, by the direction of entry
}

func (s *Solver) startAStar(q search.Query, weight int64, worthTrying *[32]block) (search.Search, error) {
	a := &astar{weight: weight, worthTrying: worthTrying}
	if err := a.begin(s, q); err != nil {
		return nil, err
	}
	a.expand = a.successors
	a.startOnGrid(weight)
	a.result.Held = 1
	return a, nil
}

// neighbours gives, for a word of a page and a direction, the direction of the neighbour's
// page times 64, plus the neighbour's word.
var neighbours = func() (table [64][32]uint16) {
	for word := range table {
		for d, m := range moves[:27] {
			x, y, z := word&3+m.dx, word>>2&3+m.dy, word>>4+m.dz
			table[word][d] = uint16(nowhere+x>>2+3*(y>>2)+9*(z>>2))<<6 | uint16(wordOf(x, y, z))
		}
	}
	return table
}()

// undominated has, for each way of entering a voxel, the moves that no other two could beat
// if nothing is in the way: those whose axes include the entry's, or are included in them.
// The others would only make entries that are replaced before their turn, so leaving them out
// changes neither the path nor the order of expansion.
var undominated = func() (table [32]block) {
	for d, m := range moves[:27] {
		table[d] = everyWay & where(func(e move) bool { return m.dx*e.dx+m.dy*e.dy+m.dz*e.dz == min(m.rank, e.rank) })
	}
	return table
}()

func (a *astar) successors(node slot) {
	pages, p := a.nodes.pages, a.nodes.point(node)
	here := pages[node>>6]
	entered, steps := here.words[node&63], &neighbours[node&63]
	g, candidates := costOf(entered), a.worthTrying[directionOf(entered)]
	if solids := a.surveyor.solidsAround(p.X, p.Y, p.Z); solids != 0 {
		candidates = everyWay &^ solids.shadow()
	}
	toGoal := search.Point{X: p.X - a.query.To.X, Y: p.Y - a.query.To.Y, Z: p.Z - a.query.To.Z}
	for turns := candidates.inTurn(); turns != 0; turns &= turns - 1 {
		d := firstOf(turns)
		m, step := &moves[d], steps[d]
		if here.near[step>>6] == 0 {
			here.near[step>>6] = uint32(a.nodes.pageAt(p.X+m.dx, p.Y+m.dy, p.Z+m.dz).first >> 6)
			pages = a.nodes.pages
		}
		there, cost := pages[here.near[step>>6]], g+m.cost
		if word := &there.words[step&63]; *word < threshold(cost) {
			a.result.Held += int((*word - 1) >> 63) // 1 if it was unreached, without a branch
			*word = arrive(cost, d, 1)
			rest := voxelDistance(toGoal.X+m.dx, toGoal.Y+m.dy, toGoal.Z+m.dz)
			if a.moreGoals != nil {
				rest = a.h(p.X+m.dx, p.Y+m.dy, p.Z+m.dz)
			}
			a.open.push(cost+a.weight*rest, there.first|slot(step&63))
		}
	}
}
