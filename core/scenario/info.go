package scenario

import (
	"context"
	"fmt"

	"switchback/core/grid"
	"switchback/core/guards"
	"switchback/core/search"
	"switchback/core/terrain"
)

// Info describes a map.
type Info struct {
	Kind   Kind `json:"kind"`
	Width  int  `json:"width"`
	Height int  `json:"height"`
	// Depth is the number of levels or layers: 1 for a grid.
	Depth    int `json:"depth"`
	Passable int `json:"passable"`
	// WCF is the weight correlation factor. It is nil for terrain, voxels and tracks.
	WCF *float64 `json:"wcf"`
	// Region counts the voxels of a voxel map's largest traversable region.
	Region *int `json:"region,omitempty"`
	// Query is there for a voxel map with endpoints.
	Query *Difficulty `json:"query,omitempty"`
	// Fit is there for a track.
	Fit *Fitting `json:"fit,omitempty"`
	// Complexity is there only if it was asked for.
	Complexity *guards.Complexity `json:"complexity,omitempty"`
}

// Measure describes a scenario's map, with its edits. Only on a voxel map do endpoints
// matter. Weight complexity is slow, and is measured only if complexity is "chunked" or "exact".
func (r *Runner) Measure(ctx context.Context, s Scenario, complexity string) (Info, error) {
	count, known := map[string]func(*grid.Weighted, search.Checkpoint) (guards.Complexity, error){
		"": nil, "chunked": guards.ChunkedComplexity, "exact": guards.ExactComplexity,
	}[complexity]
	if !known || count != nil && s.World != Guards {
		return Info{}, fmt.Errorf("complexity: %.40q cannot be measured; a weighted map has chunked and exact", complexity)
	}
	if err := r.prepare(ctx, s); err != nil {
		return Info{}, err
	}
	if s.World == Race {
		return measureTrack(r.base.Track), nil
	}
	w := r.solver.world
	if w.Voxels != nil {
		return r.measureVoxels(ctx, s)
	}
	info := Info{Kind: w.Kind(), Depth: 1, WCF: r.solver.wcf}
	if w.Terrain != nil {
		info.Depth = terrain.Levels
	} else if w.Grid != nil {
		info.WCF = new(guards.WCF(w.Grid.Weighted()))
	}
	info.Width, info.Height = w.Size()
	for y := range info.Height {
		for x := range info.Width {
			if w.Passable(search.Point{X: x, Y: y}) {
				info.Passable++
			}
		}
	}
	if count == nil {
		return info, nil
	}
	measured, err := count(&w.Guards.Weighted, r.checkpoint(ctx, "Counting paths"))
	info.Complexity = &measured
	return info, err
}
