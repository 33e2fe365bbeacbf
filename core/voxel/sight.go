package voxel

import "switchback/core/search"

// inSight reports whether the line between the centres of two free voxels touches nothing
// solid, not even at an edge or a corner.
func (s *surveyor) inSight(a, b search.Point) bool {
	dx, dy, dz := b.X-a.X, b.Y-a.Y, b.Z-a.Z
	nx, ny, nz := max(dx, -dx), max(dy, -dy), max(dz, -dz)
	sx, sy, sz := dx>>63|1, dy>>63|1, dz>>63|1
	// The line takes 2·end to travel. It leaves a voxel along x at the odd multiples of
	// halfX, and likewise along y and z; along an axis that it keeps to, never.
	end := max(nx, 1) * max(ny, 1) * max(nz, 1)
	half := func(n int) int {
		if n == 0 {
			return 4 * end
		}
		return int(uint(end) / uint(n))
	}
	halfX, halfY, halfZ := half(nx), half(ny), half(nz)
	x, y, z, nextX, nextY, nextZ := a.X, a.Y, a.Z, halfX, halfY, halfZ
	for {
		now := min(nextX, nextY, nextZ)
		if s.survey(s.m.brickAt(x, y, z)).open {
			// Nothing can be touched up to the moment of leaving this brick.
			stayX, stayY, stayZ := (x^^(sx>>1))&15, (y^^(sy>>1))&15, (z^^(sz>>1))&15
			now = min(nextX+2*halfX*stayX, nextY+2*halfY*stayY, nextZ+2*halfZ*stayZ)
			if now > 2*end {
				return true
			}
			crossed := func(half int) int { return int(uint(now+half) / uint(2*half)) }
			cx, cy, cz := crossed(halfX), crossed(halfY), crossed(halfZ)
			x, y, z = a.X+sx*cx, a.Y+sy*cy, a.Z+sz*cz
			nextX, nextY, nextZ = (2*cx+1)*halfX, (2*cy+1)*halfY, (2*cz+1)*halfZ
			continue
		}
		if now > 2*end {
			return true
		}
		// Each is 1 if the line leaves along that axis now.
		mx, my, mz := 1+(now-nextX)>>63, 1+(now-nextY)>>63, 1+(now-nextZ)>>63
		if mx+my+mz > 1 && s.solidsAround(x, y, z).shadow()>>(nowhere+mx*sx+3*my*sy+9*mz*sz)&1 != 0 {
			return false
		}
		x, y, z = x+mx*sx, y+my*sy, z+mz*sz
		nextX, nextY, nextZ = nextX+2*mx*halfX, nextY+2*my*halfY, nextZ+2*mz*halfZ
		if s.m.solid(x, y, z) {
			return false
		}
	}
}

// smooth drops waypoints: from each one kept, it goes to a later one that is in sight,
// found by halving. Neighbouring waypoints must be in sight of each other.
func (s *surveyor) smooth(path []search.Point) []search.Point {
	kept := []search.Point{path[0]}
	for from := 0; from < len(path)-1; {
		seen, hidden := from+1, len(path)
		for try := hidden - 1; try > seen; try = (seen + hidden) / 2 {
			if s.inSight(path[from], path[try]) {
				seen = try
			} else {
				hidden = try
			}
		}
		kept, from = append(kept, path[seen]), seen
	}
	return kept
}
