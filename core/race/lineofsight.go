package race

// sightClearance is kept from the edge along every straight line that a driver trusts.
const sightClearance = 8 * px

// LineOfSight is the paper's first modified A*. It takes the path of [Course.Waypoints] and
// drops a waypoint whenever the line from the last one kept to the next is clear. It does
// not see obstacles.
func (c *Course) LineOfSight(r Race) (*Lap, error) {
	return c.drivePlan(r, c.prunedPlan, (*follower).steer)
}

func (c *Course) prunedPlan(r Race) (*plan, error) {
	if c.pruned.serves(r) {
		return c.pruned, nil
	}
	full, err := c.fullPlan(r)
	if err != nil {
		return nil, err
	}
	var kept polyline
	for i, p := range full.path {
		if i == 0 || i == len(full.path)-1 || !c.sees(kept[len(kept)-1], full.path[i+1]) {
			kept = append(kept, p)
		}
	}
	pruned := *full
	pruned.path, c.pruned = kept, &pruned
	return c.pruned, nil
}

func (c *Course) sees(from, to vec) bool {
	return c.gate.passage(from, to) == 0 && c.field.sees(from, to, sightClearance)
}
