package race

import "switchback/core/internal/plane"

// compass lists the eight directions clockwise from east, as headings run.
var compass = [8]int{plane.East, plane.SouthEast, plane.South, plane.SouthWest, plane.West, plane.NorthWest, plane.North, plane.NorthEast}

// Forward is the paper's second modified A*. A state is a cell and one of eight headings,
// and has three successors: ahead, ahead-left and ahead-right. Corners are not cut, and the
// heuristic is octile. The car follows every cell of the path, and does not see obstacles.
// Where the road is too tight for those moves, it plans again with 8 px of clearance, not 10.
func (c *Course) Forward(r Race) (*Lap, error) {
	return c.drivePlan(r, c.forwardPlan, (*follower).steer)
}

func (c *Course) forwardPlan(r Race) (*plan, error) {
	if c.forward.serves(r) {
		return c.forward, nil
	}
	made, err := c.searchForward(c.planning, r)
	if err == nil && len(made.path) == 0 {
		// A passage one cell wide has no room for a diagonal, and so none for a turn.
		if roomier := newLattice(c.field, c.gate, c.planning.side, sightClearance); len(roomier.cellOf) <= maxNodes {
			made, err = c.searchForward(roomier, r)
		}
	}
	if err == nil {
		c.forward = made
	}
	return made, err
}

func (c *Course) searchForward(cells *lattice, r Race) (*plan, error) {
	p := &planner{lattice: cells, statesPerNode: 8} // a state is 8·node + facing
	facing := int((c.gate.heading + eighthTurn/2) & (fullTurn - 1) / eighthTurn)
	return c.plan(p, 8*p.start+facing, func(state int) {
		node := state / 8
		// Ahead comes last, so that it wins ties and the path swings less.
		for _, turn := range [...]int{-1, 1, 0} {
			facing := (state + turn) & 7
			d := compass[facing]
			if !p.can(node, d) {
				continue
			}
			next, g := p.next(node, d), p.G(state)+straightCost
			if plane.Diagonal(d) {
				g += diagonalCost - straightCost
			}
			if next == p.goal {
				facing = 0 // any heading will do there
			}
			if g < p.G(8*next+facing) {
				dx, dy := p.offsetToGoal(next)
				p.Open(8*next+facing, state, g, g+max(dx, dy)*straightCost+min(dx, dy)*(diagonalCost-straightCost))
			}
		}
	}, r)
}
