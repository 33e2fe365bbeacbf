package marks

import (
	"image"

	"switchback/core/search"
	"switchback/core/voxel"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// Slice is the nodes of a search that one layer of a voxel map passes through.
type Slice struct {
	run   *scene.Run
	z     int
	nodes []int
	area  image.Rectangle
}

// Slice returns that of the run with an index. It is the same pointer until the run or z changes.
func (a *Artist) Slice(sc *scene.Scene, index, z int) *Slice {
	run, last := sc.Runs[index], a.slices[index]
	if last != nil && last.run == run && last.z == z {
		return last
	}
	slice := &Slice{run: run, z: z}
	for i, cube := range run.Trace.Nodes {
		if z >= int(cube.Z) && z < int(cube.Z)+int(cube.Side) {
			slice.nodes = append(slice.nodes, i)
			slice.area = slice.area.Union(footprint(cube))
		}
	}
	slice.area = slice.area.Intersect(paint.Bounds(sc.World))
	a.slices[index] = slice
	return slice
}

// Paint returns the part of the run's [SearchLayer] that its nodes cover.
func (s *Slice) Paint(theme *paint.Theme) *image.NRGBA {
	picture, colours := image.NewNRGBA(s.area), StateColours(s.run, theme)
	for _, i := range s.nodes {
		cube, colour := s.run.Trace.Nodes[i], colours[s.run.Player.States[i]]
		if cube.Side > 1 {
			colour.A /= 3 // a leaf on the frontier would hide the map
		}
		if colour.A == 0 {
			continue
		}
		cells := footprint(cube).Intersect(s.area)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				picture.SetNRGBA(x, y, colour)
			}
		}
	}
	return picture
}

func footprint(c search.Cube) image.Rectangle {
	return image.Rect(int(c.X), int(c.Y), int(c.X)+int(c.Side), int(c.Y)+int(c.Side))
}

// MaxOctreeCells bounds those that are drawn.
const MaxOctreeCells = 60_000

type octreeLayer struct {
	voxels *voxel.Map
	octree *voxel.Octree
	z      int
	cubes  []search.Cube
}

// OctreeCells returns the cells of a map's octree in one layer.
func (a *Artist) OctreeCells(m *voxel.Map, z int) []search.Cube {
	kept := &a.octree
	if kept.voxels != m {
		*kept = octreeLayer{voxels: m, octree: voxel.NewOctree(m), z: -1}
	}
	if kept.z != z {
		kept.z = z
		kept.cubes = kept.octree.Layer(z, MaxOctreeCells)
	}
	return kept.cubes
}

// DrawOctreeCells outlines those of the layer that is shown.
func (p *Pane) DrawOctreeCells() {
	const smallest = 3 // pixels
	world := p.Scene.World
	path := p.Kept(octreeCells, nil, 0, func(path *Path) {
		for _, cube := range p.artist.OctreeCells(world.Voxels, p.Lens.Layer) {
			if float64(cube.Side)*p.Lens.Scale >= smallest {
				path.Rectangle(p.Area(footprint(cube).Intersect(paint.Bounds(world))))
			}
		}
	})
	line := Solid(p.Theme.Ink, 1).Faded(0.3)
	p.Begin(SquareKey("octree", "Cell of the octree", line))
	p.Stroke(path, line)
}

// traceAmongVoxels is [Pane.trace] for a path among voxels. A leg can be long and partly
// hidden, so it goes in steps.
func (p *Pane) traceAmongVoxels(path *Path, run *scene.Run, kind PathKind) {
	const mostSteps = 600
	stride := max(0.5, run.Cost/mostSteps)
	costs, cost := []float64{0}, 0.0
	for _, arrival := range run.Arrivals[1:] {
		for cost < arrival {
			cost += stride
			if cost > arrival-stride/2 {
				cost = arrival
			}
			costs = append(costs, cost)
		}
	}
	broken := true
	for _, cost := range costs {
		at := run.PlaceAt(cost)
		switch {
		case !p.Lens.InFront(at) || kind == routeInSight && p.Lens.Obscures(p.Scene.World.Voxels, at):
			broken = true
		case broken:
			path.Dot(p.Lens.Place(at))
			broken = false
		default:
			path.LineTo(p.Lens.Place(at))
		}
	}
}

// drawPlumbLine drops a line from a voxel to the floor, which shows how high it is.
func (p *Pane) drawPlumbLine(cell search.Point) {
	middle := MiddleOf(cell)
	top := scene.Vec3{middle.X, middle.Y, float64(cell.Z) + 0.5}
	foot := scene.Vec3{middle.X, middle.Y, 0}
	if !p.Lens.InFront(top) || !p.Lens.InFront(foot) {
		return
	}
	var path Path
	path.Line(p.Lens.Place(top), p.Lens.Place(foot))
	line := Line{Ink: Ink{Colour: p.Theme.Ink, Opacity: 0.45}, Width: 1, Dashes: []float64{2, 3}}
	p.Begin(LineKey("plumb", "Height above the floor", line))
	p.Stroke(&path, line)
	p.Disc(p.Lens.Place(foot), 2, line.Ink)
}
