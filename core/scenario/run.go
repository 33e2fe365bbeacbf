package scenario

import (
	"context"
	"errors"
	"math"
	"slices"

	"switchback/core/search"
)

// Run runs a scenario whose map is generated or carried in the link.
func Run(ctx context.Context, s Scenario) (*Report, error) {
	return new(Runner).Run(ctx, s)
}

// Runner runs scenarios one at a time. It keeps the last map and what was prepared for
// it, which saves time but never changes a result. The zero value is ready to use.
type Runner struct {
	// Load fetches a file that a scenario names. The runner checks its SHA-256.
	Load func(context.Context, Remote) ([]byte, error)
	// Progress, if set, is called between slices of work.
	Progress func(Progress)
	// Watch records what an animation needs.
	Watch bool

	kind   Kind
	source Source
	base   World
	solver *solver
	track  keptCourse
	// last is the scenario of the last search, until another is prepared.
	last *Scenario
	room []search.Point
}

// Run searches with each of the scenario's algorithms. "No path" is a result; errors are
// bad input, or the end of ctx.
func (r *Runner) Run(ctx context.Context, s Scenario) (*Report, error) {
	s, _, err := r.Open(ctx, s)
	if err != nil {
		return nil, err
	}
	if s.World == Race {
		return r.race(ctx, s)
	}
	r.last = &s
	report := &Report{Scenario: s, WCF: r.solver.wcf}
	if report.Runs, err = r.search(ctx, search.Query{From: *s.From, To: *s.To}); err != nil {
		return nil, err
	}
	return report, nil
}

// Between repeats the searches of the last [Runner.Run] with other endpoints, which is quicker
// than another Run. The runner must have been given no other scenario since. The first path is
// good only until the next call.
func (r *Runner) Between(ctx context.Context, from, to search.Point) ([]Outcome, error) {
	if r.last == nil {
		return nil, errors.New("there is no search to repeat")
	}
	q := search.Query{From: from, To: to, Room: r.room}
	if err := q.Check(&r.solver.world); err != nil {
		return nil, err
	}
	runs, err := r.search(ctx, q)
	if err == nil && len(runs[0].Path) > len(r.room) {
		r.room = make([]search.Point, 2*len(runs[0].Path))
	}
	return runs, err
}

func (r *Runner) search(ctx context.Context, q search.Query) (runs []Outcome, err error) {
	if r.kind == Voxel { // every search asks this first, but could not be cancelled in it
		if _, err := r.solver.voxel.Connected(q.From, q.To, r.checkpoint(ctx, floodTask)); err != nil {
			return nil, err
		}
	}
	runs = make([]Outcome, len(r.last.Algorithms))
	for i, choice := range r.last.Algorithms {
		if runs[i], err = r.runChoice(ctx, choice, q); err != nil {
			return nil, err
		}
		q.Room = nil
	}
	return runs, r.fillGaps(ctx, runs, q)
}

// Open builds the scenario's map and checks its endpoints, without searching. It returns
// the scenario with its endpoints filled in, and the map before edits, which the caller
// must not change. A track that cannot be raced gives a [*race.Fault].
func (r *Runner) Open(ctx context.Context, s Scenario) (Scenario, World, error) {
	if err := r.prepare(ctx, s); err != nil {
		return s, World{}, err
	}
	if s.World == Race {
		return s, r.base, r.prepareCourse(ctx, s)
	}
	if s.From == nil {
		first, last, err := r.farEnds(ctx)
		if err != nil {
			return s, World{}, err
		}
		if s.From = &first; s.To == nil {
			s.To = &last
		}
	}
	return s, r.base, search.Query{From: *s.From, To: *s.To}.Check(r.solver.world)
}

// prepare makes the map and its solver, unless they are at hand.
func (r *Runner) prepare(ctx context.Context, s Scenario) error {
	r.last = nil
	if err := s.Check(); err != nil {
		return err
	}
	if r.kind != s.World || r.source != s.Source {
		base, err := r.build(ctx, s)
		if err != nil {
			return err
		}
		r.kind, r.source, r.base, r.solver, r.track = s.World, s.Source, base, nil, keptCourse{}
	}
	if s.World == Race || r.solver != nil && r.solver.serves(s) {
		return nil
	}
	world := r.base.Clone()
	if err := world.PaintOnwards(r.base, s.Edits...); err != nil {
		return &FieldError{"edits", err}
	}
	solver, err := newSolver(s, world, r.solver)
	if err == nil {
		r.solver = solver
	}
	return err
}

func (r *Runner) build(ctx context.Context, s Scenario) (world World, err error) {
	if s.Get("curve") != "" {
		return drawnTrack(s.Curve)
	}
	switch {
	case s.World == Guards && r.kind == Guards && s.SameGround(r.source) && s.Table == r.source.Table:
		world.Guards = withoutGuards(r.base.Guards, s.Settings)
	case s.Generated():
		preset, _ := find(Presets(s.World), func(p Preset) bool { return p.Name == s.Preset })
		if world, err = preset.generate(s.Source, r.checkpoint(ctx, "Generating the map")); err == nil && s.World == Guards {
			world, err = s.weighTiles(world.Grid)
		}
	default:
		world, err = r.read(ctx, s)
	}
	switch {
	case err != nil:
	case world.Terrain != nil:
		world.Terrain.DrawSpeeds(s.SpeedPattern(), s.Seed, 0)
	case world.Voxels != nil && s.Inverted && !s.Generated():
		world.Voxels = world.Voxels.Inverted()
	case world.Guards != nil:
		if err = world.Guards.Place(s.Guards, s.GuardSeed, r.checkpoint(ctx, "Placing guards")); err != nil {
			err = &FieldError{"guards", err}
		}
	}
	return world, err
}

func (r *Runner) runChoice(ctx context.Context, choice Choice, q search.Query) (Outcome, error) {
	algorithm, err := FindAlgorithm(r.kind, choice.Name)
	if err != nil {
		return Outcome{}, err
	}
	preparation, err := r.solver.prepare(&algorithm, r.checkpoint(ctx, "Preparing", algorithm.Title))
	if err != nil {
		return Outcome{}, err
	}
	watched := q
	if r.Watch {
		if watched.Trace = (&search.Trace{LabelLimit: labelLimit}); r.kind == Voxel {
			watched.Trace.Limit = voxelTraceLimit
		}
	}
	task := "Searching with"
	if r.solver.changes() {
		task = "Travelling with"
	}
	outcome, err := r.solver.solve(algorithm, choice, watched, r.monitor(ctx, task, algorithm.Title))
	if outcome.Preparation = preparation; err == nil && choice.Formula != "" {
		err = r.audit(ctx, &outcome, q)
	}
	return outcome, err
}

// labelLimit is 16 MiB of them, which explain the first 200,000 expansions or so.
const labelLimit = 1 << 19

// audit checks a typed heuristic, which alone can say whether its path is sure to be optimal.
func (r *Runner) audit(ctx context.Context, o *Outcome, q search.Query) (err error) {
	if o.Audit, err = r.solver.grid.Audit(q, o.Choice.AStarOptions, r.checkpoint(ctx, "Checking the heuristic")); err != nil {
		return err
	}
	if o.Stopped() {
		return nil // its caveat says why
	}
	o.Caveat = ""
	switch {
	case o.Audit.Overestimated > 0:
		o.Caveat = "inadmissible heuristic"
	case o.Audit.Inconsistent > 0 && !o.Choice.Reopen:
		o.Caveat = "inconsistent heuristic"
	default:
		o.Optimal = o.Found && !o.Choice.Smooth
	}
	return nil
}

// fillGaps searches for the optimum only if no run has it already.
func (r *Runner) fillGaps(ctx context.Context, runs []Outcome, q search.Query) error {
	if !slices.ContainsFunc(runs, func(o Outcome) bool { return o.Found }) {
		return nil
	}
	reference := references[r.kind]
	best, ok := find(runs, func(o Outcome) bool { return o.Optimal })
	if !ok {
		best, ok = find(runs, func(o Outcome) bool { return o.Choice == reference })
	}
	if !ok {
		algorithm, err := FindAlgorithm(r.kind, reference.Name)
		if err == nil {
			best, err = r.solver.solve(algorithm, reference, q, r.monitor(ctx, "Finding the optimum with", algorithm.Title))
		}
		if err != nil {
			return err
		}
	}
	for i := range runs {
		runs[i].GapUnknown = runs[i].Found && !best.Found
		if difference := runs[i].Cost - best.Cost; runs[i].Found && best.Found && math.Abs(difference) > 1e-9 {
			runs[i].Gap = difference / best.Cost
		}
	}
	return nil
}
