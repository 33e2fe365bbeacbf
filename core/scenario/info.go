package scenario

import (
	"switchback/core/guards"
	"switchback/core/search"
	"switchback/core/terrain"
)

// Info describes a map.
type Info struct {
	Kind   Kind `json:"kind"`
	Width  int  `json:"width"`
	Height int  `json:"height"`
	// Depth is the number of levels: 1 for a grid.
	Depth    int `json:"depth"`
	Passable int `json:"passable"`
	// WCF is a grid's weight correlation factor, and nil for other worlds.
	WCF *float64 `json:"wcf"`
}

// Info measures the map.
func (w World) Info() Info {
	info := Info{Kind: w.Kind(), Depth: terrain.Levels}
	info.Width, info.Height = w.Size()
	if w.Grid != nil {
		info.Depth, info.WCF = 1, new(guards.WCF(w.Grid))
	}
	for y := range info.Height {
		for x := range info.Width {
			if w.Passable(search.Point{X: x, Y: y}) {
				info.Passable++
			}
		}
	}
	return info
}
