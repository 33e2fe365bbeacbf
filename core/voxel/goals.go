package voxel

import (
	"slices"

	"switchback/core/search"
)

// withinReach returns the query with only the goals that have a path from its start, and
// whether there are any.
func (s *Solver) withinReach(q search.Query) (search.Query, bool, error) {
	var goals []search.Point
	for _, goal := range q.Goals() {
		connected, err := s.Connected(q.From, goal, nil)
		if err != nil {
			return q, false, err
		}
		if connected {
			goals = append(goals, goal)
		}
	}
	if len(goals) == 0 {
		return q, false, nil
	}
	q.To, q.MoreGoals = goals[0], goals[1:]
	return q, true, nil
}

// placeGoals notes which node holds each goal.
func (b *bestFirst) placeGoals(nodeOf func(search.Point) slot) {
	b.goal, b.moreGoals = nodeOf(b.query.To), nil
	for _, goal := range b.query.MoreGoals {
		b.moreGoals = append(b.moreGoals, nodeOf(goal))
	}
}

// arriveAtAnother makes a node the goal if it holds one of the others, so that the path ends there.
func (b *bestFirst) arriveAtAnother(node slot) {
	i := slices.Index(b.moreGoals, node)
	if i >= 0 && node != b.goal {
		b.goal, b.query.To = node, b.query.MoreGoals[i]
	}
}

// h is the cost through empty space to the nearest goal.
func (b *bestFirst) h(x, y, z int) int64 {
	lowest := voxelDistance(x-b.query.To.X, y-b.query.To.Y, z-b.query.To.Z)
	for _, goal := range b.query.MoreGoals {
		lowest = min(lowest, voxelDistance(x-goal.X, y-goal.Y, z-goal.Z))
	}
	return lowest
}

// lineToGoal is the cost of the straight line to the nearest goal.
func (b *bestFirst) lineToGoal(p search.Point) int64 {
	lowest := lineCost(p, b.query.To)
	for _, goal := range b.query.MoreGoals {
		lowest = min(lowest, lineCost(p, goal))
	}
	return lowest
}
