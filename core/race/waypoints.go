package race

// Waypoints is the paper's baseline. It plans the shortest lap by 4-connected A* with the
// Manhattan heuristic, and follows every cell of it. It does not see obstacles.
func (c *Course) Waypoints(r Race) (*Lap, error) {
	return c.drivePlan(r, c.fullPlan, (*follower).steer)
}

func (c *Course) fullPlan(r Race) (*plan, error) {
	if c.full.serves(r) {
		return c.full, nil
	}
	p := &planner{lattice: c.planning, statesPerNode: 1}
	made, err := c.plan(p, p.start, func(node int) {
		g := p.G(node) + straightCost
		for d := range 4 {
			if !p.can(node, d) {
				continue
			}
			if next := p.next(node, d); g < p.G(next) {
				dx, dy := p.offsetToGoal(next)
				p.Open(next, node, g, g+(dx+dy)*straightCost)
			}
		}
	}, r)
	if err == nil {
		c.full = made
	}
	return made, err
}
