package voxelworld

import (
	"cmp"
	"errors"

	"switchback/core/search"
	"switchback/core/textbook"
	"switchback/core/voxel"
	"switchback/core/world"
)

const floodTask = "Finding what is connected"

type solver struct {
	m       *voxel.Map
	voxel   *voxel.Solver
	largest *voxel.Map
}

func newSolver(setup *world.Setup, m world.Map, _ world.Solver) (world.Solver, error) {
	s := &solver{m: m.Voxels, voxel: voxel.NewSolver(m.Voxels)}
	s.voxel.Budget = setup.Memory << 20
	return s, nil
}

// Survey finds whether the endpoints are connected, which every search asks first.
func (s *solver) Survey(q search.Query, tasks world.Tasks) error {
	for _, goal := range q.Goals() {
		_, err := s.voxel.Connected(q.From, goal, tasks(floodTask))
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *solver) prepareOctree(search.Checkpoint) (int, error) {
	s.voxel.PrepareOctree()
	return 0, nil
}

// largestRegion is nil if no voxel is free.
func (s *solver) largestRegion(tasks world.Tasks) (_ *voxel.Map, err error) {
	if s.largest == nil {
		s.largest, err = s.voxel.LargestRegion(tasks(floodTask))
	}
	return s.largest, err
}

// DefaultEnds lie at opposite edges but not in the corners, where a path would skirt
// everything of interest.
func (s *solver) DefaultEnds(tasks world.Tasks) (from, to search.Point, err error) {
	region, err := s.largestRegion(tasks)
	if region == nil {
		return from, to, cmp.Or(err, errors.New("the map has no free voxel for the start and the goal"))
	}
	width, height := s.m.Size()
	from, _ = region.Nearest(search.Point{X: width / 16, Y: height / 16, Z: s.m.Depth() / 4})
	to, _ = region.Nearest(search.Point{X: width - 1 - width/16, Y: height - 1 - height/16, Z: s.m.Depth() / 2})
	return from, to, nil
}

// Measure also measures the query, if the scenario has a goal.
func (s *solver) Measure(setup *world.Setup, tasks world.Tasks) (world.Measures, error) {
	measures := world.Measures{Depth: s.m.Depth(), Passable: s.m.Free(), Region: new(0)}
	measures.Width, measures.Height = s.m.Size()
	largest, err := s.largestRegion(tasks)
	if largest != nil {
		*measures.Region = largest.Free()
	}
	if err != nil || setup.To == nil {
		return measures, err
	}
	if len(setup.MoreGoals) > 0 {
		return measures, &world.FieldError{Field: "to", Err: errors.New("a query is measured to one goal, not several")}
	}
	q := search.Query{To: *setup.To}
	if setup.From != nil {
		q.From = *setup.From
	} else {
		q.From, _, err = s.DefaultEnds(tasks)
	}
	if err != nil {
		return measures, err
	}
	measures.Query, err = s.measureQuery(q, tasks)
	return measures, err
}

func (s *solver) measureQuery(q search.Query, tasks world.Tasks) (*world.Difficulty, error) {
	err := q.Check(s.m)
	if err != nil {
		return nil, err
	}
	region, err := s.voxel.Region(q.From, tasks(floodTask))
	if err != nil {
		return nil, err
	}
	if !region.Passable(q.To) {
		return &world.Difficulty{Region: region.Free()}, nil
	}
	problem, _, err := s.voxel.Measure(q.From, q.To, tasks("Searching both ways with A*"))
	return &world.Difficulty{
		Found:            true,
		Region:           region.Free(),
		HeuristicError:   problem.HeuristicError(),
		Expanded:         problem.Expanded,
		ExpandedBackward: problem.Backward,
		DirectionalBias:  problem.Bias(),
		FrontierRatio:    problem.FrontierRatio(),
	}, err
}

func (s *solver) Pose(_ world.Choice, q search.Query) (textbook.Problem, error) {
	return s.voxel.Problem(q)
}
