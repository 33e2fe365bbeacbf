package scene

import "image"

// TileSide is the side, in cells, of the squares in which changes are reported.
const TileSide = 32

// Changes tells one painter which tiles of a player differ from its picture. It only reads the player.
type Changes struct {
	player *Player
	// painted has, by tile, the version of the player's that the picture shows.
	painted []uint32
	// next is where the search for a change goes on, so that every tile gets its turn.
	next int
	// caughtUp is the player's version when there was last found to be no change.
	caughtUp uint32
}

// Changes is for a painter whose picture is blank.
func (p *Player) Changes() *Changes {
	return &Changes{player: p, painted: make([]uint32, len(p.tileVersions))}
}

// Take returns a tile that has changed since it was last taken, if there is one.
func (c *Changes) Take() (image.Rectangle, bool) {
	p := c.player
	if c.caughtUp == p.version {
		return image.Rectangle{}, false
	}
	for range c.painted {
		tile := c.next
		c.next++
		if c.next == len(c.painted) {
			c.next = 0
		}
		if c.painted[tile] != p.tileVersions[tile] {
			c.painted[tile] = p.tileVersions[tile]
			corner := image.Pt(tile%p.tileColumns(), tile/p.tileColumns()).Mul(TileSide)
			return image.Rect(0, 0, TileSide, TileSide).Add(corner).Intersect(p.bounds), true
		}
	}
	c.caughtUp = p.version
	return image.Rectangle{}, false
}
