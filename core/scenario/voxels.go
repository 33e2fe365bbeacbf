package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	"switchback/core/mapfile"
	"switchback/core/search"
	"switchback/core/voxel"
)

// voxelTraceLimit is about a million voxels, which a browser can still draw at once.
const voxelTraceLimit = 1 << 21

const floodTask = "Finding what is connected"

// largestRegion is nil if no voxel is free.
func (r *Runner) largestRegion(ctx context.Context) (_ *voxel.Map, err error) {
	s := r.solver
	if s.largestRegion == nil {
		s.largestRegion, err = s.voxel.LargestRegion(r.checkpoint(ctx, floodTask))
	}
	return s.largestRegion, err
}

// farEnds returns the endpoints that a scenario has by default. Among voxels they lie at
// opposite edges but not in the corners, where a path would skirt everything of interest.
func (r *Runner) farEnds(ctx context.Context) (first, last search.Point, err error) {
	m := r.solver.world.Voxels
	if m == nil {
		return r.solver.world.farEnds()
	}
	region, err := r.largestRegion(ctx)
	if region == nil {
		return first, last, cmp.Or(err, errors.New("the map has no free voxel for the start and the goal"))
	}
	width, height := m.Size()
	first, _ = region.Nearest(search.Point{X: width / 16, Y: height / 16, Z: m.Depth() / 4})
	last, _ = region.Nearest(search.Point{X: width - 1 - width/16, Y: height - 1 - height/16, Z: m.Depth() / 2})
	return first, last, nil
}

// Difficulty is the measures of a query on a voxel map, from A* in both directions. Without
// a path, only Region is set.
type Difficulty struct {
	Found bool `json:"found"`
	// Region counts the voxels that can be reached from the start.
	Region           int     `json:"region"`
	HeuristicError   float64 `json:"heuristic_error,omitzero"`
	Expanded         int     `json:"expanded,omitzero"`
	ExpandedBackward int     `json:"expanded_backward,omitzero"`
	DirectionalBias  float64 `json:"directional_bias,omitzero"`
	FrontierRatio    float64 `json:"frontier_ratio,omitzero"`
}

func (r *Runner) measureVoxels(ctx context.Context, s Scenario) (Info, error) {
	m := r.solver.world.Voxels
	info := Info{Kind: Voxel, Depth: m.Depth(), Passable: m.Free(), Region: new(0)}
	info.Width, info.Height = m.Size()
	largest, err := r.largestRegion(ctx)
	if largest != nil {
		*info.Region = largest.Free()
	}
	if err != nil || s.To == nil {
		return info, err
	}
	if s, _, err = r.Open(ctx, s); err != nil {
		return info, err
	}
	region, err := r.solver.voxel.Region(*s.From, r.checkpoint(ctx, floodTask))
	if err != nil {
		return info, err
	}
	if info.Query = (&Difficulty{Region: region.Free()}); !region.Passable(*s.To) {
		return info, nil
	}
	p, _, err := r.solver.voxel.Measure(*s.From, *s.To, r.checkpoint(ctx, "Searching both ways with A*"))
	info.Query = &Difficulty{true, info.Query.Region, p.HeuristicError(), p.Expanded, p.Backward, p.Bias(), p.FrontierRatio()}
	return info, err
}

// ProblemSet says how to make problems for a voxel map.
type ProblemSet struct {
	// Method is "warframe" or "representative".
	Method string
	Count  int
	Seed   uint64
	// The representative method chooses among a Sample, which is by default ten times the
	// count, from a Domain: "free", which is the default, "interior" or "surface".
	Sample int
	Domain string
}

// MaxProblems bounds the count and the sample of a [ProblemSet].
const MaxProblems = 1000000

var domainNames = []string{voxel.FreeSpace: "free", voxel.Interior: "interior", voxel.Surfaces: "surface"}

func (p ProblemSet) check() error {
	if _, err := parseName(p.Method, []string{"warframe", "representative"}); err != nil {
		return &FieldError{"method", err}
	}
	if p.Count < 1 || p.Count > MaxProblems {
		return &FieldError{"count", fmt.Errorf("%d is not from 1 to %d", p.Count, MaxProblems)}
	}
	if p.Method == "warframe" && (p.Sample != 0 || p.Domain != "") {
		return &FieldError{"method", errors.New("a sample and a domain apply only to the representative method")}
	}
	if p.Sample != 0 && (p.Sample < p.Count || p.Sample > MaxProblems) {
		return &FieldError{"sample", fmt.Errorf("%d is not from the count, %d, to %d", p.Sample, p.Count, MaxProblems)}
	}
	return nil
}

// Problems makes a .3dscen file for a voxel scenario's map, with its edits.
func (r *Runner) Problems(ctx context.Context, s Scenario, set ProblemSet) (mapfile.File, error) {
	domain, err := parseName(cmp.Or(set.Domain, "free"), domainNames)
	if err != nil {
		return mapfile.File{}, &FieldError{"domain", err}
	}
	if err := set.check(); err != nil {
		return mapfile.File{}, err
	}
	if _, err := r.Volume(ctx, s); err != nil {
		return mapfile.File{}, err
	}
	var problems []voxel.Problem
	if checkpoint := r.checkpoint(ctx, "Making problems"); set.Method == "warframe" {
		problems, err = r.solver.voxel.WarframeProblems(set.Count, set.Seed, checkpoint)
	} else {
		problems, err = r.solver.voxel.Sample(voxel.Domain(domain), cmp.Or(set.Sample, min(10*set.Count, MaxProblems)), set.Seed, checkpoint)
		problems = voxel.Representative(problems, set.Count, set.Seed)
	}
	return mapfile.File{Name: s.VolumeName() + ".3dscen", Data: mapfile.WriteProblems(s.VolumeName(), problems)}, err
}

// Volume returns a voxel scenario's map, with its edits.
func (r *Runner) Volume(ctx context.Context, s Scenario) (*voxel.Map, error) {
	if err := r.prepare(ctx, s); err != nil {
		return nil, err
	}
	if s.World != Voxel {
		return nil, errors.New(s.Title() + " is not a voxel map")
	}
	return r.solver.world.Voxels, nil
}

// VolumeName is what to call the file of a voxel map.
func (s Source) VolumeName() string {
	name := s.Title()
	for _, archive := range []string{".gz", ".zip"} {
		name = strings.TrimSuffix(name, archive)
	}
	return safeName(strings.TrimSuffix(name, path.Ext(name))) + ".3dmap"
}
