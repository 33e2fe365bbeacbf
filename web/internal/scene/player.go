package scene

import (
	"image"

	"switchback/core/search"
)

// CellState is what a search has made of a cell so far.
type CellState uint8

// The states of a cell.
const (
	Unseen CellState = iota
	Frontier
	Closed
)

// TileSide is the side, in cells, of the squares in which changes are reported.
const TileSide = 32

// Player replays a trace in either direction. Its work is in proportion to the events
// that it crosses, whatever the size of the map.
type Player struct {
	// Steps is the number of expansions in the trace.
	Steps int
	// States holds the state of the cell at x,y in States[y*width+x].
	States []CellState

	bounds       image.Rectangle
	events       []search.Event
	replaced     []CellState // by event, what it overwrote
	played, step int
	tiles        []tileState
	dirtyTiles   []int
}

type tileState uint8

const (
	blankTile tileState = iota
	dirtyTile
	takenTile
)

func newPlayer(trace *search.Trace, bounds image.Rectangle) *Player {
	p := &Player{bounds: bounds, events: trace.Events, replaced: make([]CellState, len(trace.Events))}
	p.States = make([]CellState, bounds.Dx()*bounds.Dy())
	p.tiles = make([]tileState, p.tileColumns()*(bounds.Dy()/TileSide+1))
	steps := 0
	for _, event := range trace.Events {
		steps += int(event.Kind() & search.Expanded) // a branch would be mispredicted half the time
	}
	p.Steps = steps
	return p
}

func (p *Player) tileColumns() int { return p.bounds.Dx()/TileSide + 1 }

// Bounds returns the cells that the trace is over.
func (p *Player) Bounds() image.Rectangle { return p.bounds }

// Played returns the events that lead to the present state.
func (p *Player) Played() []search.Event { return p.events[:p.played] }

// Finished reports whether the whole trace has been played.
func (p *Player) Finished() bool { return p.step == p.Steps }

// seek shows the search as it was after so many expansions. It stops short, and reports
// false, rather than cross more than a limit of events.
func (p *Player) seek(step, limit int) (arrived bool) {
	for ; p.step > step; limit-- {
		if limit == 0 {
			return false
		}
		p.played--
		event := p.events[p.played]
		p.set(event.Cell(), p.replaced[p.played])
		if event.Kind() == search.Expanded {
			p.step--
		}
	}
	for ; p.played < len(p.events); p.played++ {
		event, state := p.events[p.played], Frontier
		if event.Kind() == search.Expanded {
			if p.step == step || limit <= 0 {
				return p.step == step
			}
			p.step, state = p.step+1, Closed
		}
		limit--
		p.replaced[p.played] = p.States[event.Cell()]
		p.set(event.Cell(), state)
	}
	return true
}

func (p *Player) set(cell int, state CellState) {
	p.States[cell] = state
	width := uint32(p.bounds.Max.X)
	if tile := int(uint32(cell)/width/TileSide)*p.tileColumns() + int(uint32(cell)%width/TileSide); p.tiles[tile] != dirtyTile {
		p.tiles[tile], p.dirtyTiles = dirtyTile, append(p.dirtyTiles, tile)
	}
}

// Touch marks every tile that is not blank as changed, for a painter that has started afresh.
func (p *Player) Touch() {
	for tile, state := range p.tiles {
		if state == takenTile {
			p.tiles[tile], p.dirtyTiles = dirtyTile, append(p.dirtyTiles, tile)
		}
	}
}

// TakeChange returns a tile that has changed since it was last taken, if there is one.
func (p *Player) TakeChange() (image.Rectangle, bool) {
	if len(p.dirtyTiles) == 0 {
		return image.Rectangle{}, false
	}
	tile := p.dirtyTiles[0]
	p.tiles[tile], p.dirtyTiles = takenTile, p.dirtyTiles[1:]
	corner := image.Pt(tile%p.tileColumns(), tile/p.tileColumns()).Mul(TileSide)
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(TileSide, TileSide))}.Intersect(p.bounds), true
}
