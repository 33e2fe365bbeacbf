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

func (p *pane) drawOctreeCells() {
	const smallest = 3 // pixels
	world := p.scene.World
	path := p.kept(octreeCells, nil, 0, func(path *Path) {
		for _, cube := range p.artist.OctreeCells(world.Voxels, p.lens.Layer) {
			if float64(cube.Side)*p.lens.Scale >= smallest {
				path.rectangle(p.area(footprint(cube).Intersect(paint.Bounds(world))))
			}
		}
	})
	line := solid(p.theme.Ink, 1).faded(0.3)
	p.Begin(squareKey("octree", "Cell of the octree", line))
	p.Stroke(path, line)
}

// traceAmongVoxels is [pane.trace] for a path among voxels. A leg can be long and partly
// hidden, so it goes in steps.
func (p *pane) traceAmongVoxels(path *Path, run *scene.Run, kind pathKind) {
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
		case !p.lens.InFront(at) || kind == routeInSight && p.lens.Obscures(p.scene.World.Voxels, at):
			broken = true
		case broken:
			path.dot(p.lens.Place(at))
			broken = false
		default:
			path.lineTo(p.lens.Place(at))
		}
	}
}

// drawPlumbLine drops a line from a voxel to the floor, which shows how high it is.
func (p *pane) drawPlumbLine(cell search.Point) {
	middle := middleOf(cell)
	top := scene.Vec3{middle.X, middle.Y, float64(cell.Z) + 0.5}
	foot := scene.Vec3{middle.X, middle.Y, 0}
	if !p.lens.InFront(top) || !p.lens.InFront(foot) {
		return
	}
	var path Path
	path.Line(p.lens.Place(top), p.lens.Place(foot))
	line := Line{Ink: Ink{Colour: p.theme.Ink, Opacity: 0.45}, Width: 1, Dashes: []float64{2, 3}}
	p.Begin(lineKey("plumb", "Height above the floor", line))
	p.Stroke(&path, line)
	p.Disc(p.lens.Place(foot), 2, line.Ink)
}
