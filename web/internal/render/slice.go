//go:build js

package render

import (
	"image"

	"switchback/core/search"
	"switchback/core/voxel"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

// maxCells bounds the octree's cells that are drawn.
const maxCells = 60_000

// cellCache keeps the octree's cells in one layer.
type cellCache struct {
	octree *voxel.Octree
	layer  layerOf
	cubes  []search.Cube
}

func (c *cellCache) in(layer layerOf) []search.Cube {
	if layer.m != c.layer.m {
		c.octree = voxel.NewOctree(layer.m)
	}
	if layer != c.layer {
		c.layer, c.cubes = layer, c.octree.Layer(layer.z, maxCells)
	}
	return c.cubes
}

func footprint(c search.Cube) image.Rectangle {
	return image.Rect(int(c.X), int(c.Y), int(c.X)+int(c.Side), int(c.Y)+int(c.Side))
}

func (s *Stage) drawSliceCells(sc *scene.Scene, lens scene.Lens) {
	path := s.routes.get(routeKey{nil, lens, sc.World, octreeCells, 0}, func() (lines outline) {
		for _, cube := range s.cells.in(layerOf{sc.World.Voxels, lens.Layer}) {
			r := footprint(cube).Intersect(paint.Bounds(sc.World))
			for i, corner := range [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min} {
				if float64(cube.Side)*lens.Scale >= 3 {
					lines.add("ML"[min(i, 1)], lens.Project(scene.Vec{X: float64(corner.X), Y: float64(corner.Y)}, 0))
				}
			}
		}
		return lines
	})
	s.ink.SetGlobalAlpha(0.3)
	s.ink.stroke(path, s.ink.theme.Ink, 1, nil)
	s.ink.SetGlobalAlpha(1)
}

// sliceOfRun is the nodes of a search that one layer passes through.
type sliceOfRun struct {
	z, played int
	nodes     []int
	area      image.Rectangle
}

// updateSlice is [overlay.update] for a layer of a voxel map.
func (o *overlay) updateSlice(run *scene.Run, z int, bounds image.Rectangle, theme *paint.Theme) {
	slice := &o.slice
	if o.behind = false; run != o.run || theme != o.theme || z != slice.z {
		o.run, o.theme, *slice = run, theme, sliceOfRun{z: z, played: -1}
		o.reset(bounds.Max)
		for i, cube := range run.Trace.Nodes {
			if uint(z-int(cube.Z)) < uint(cube.Side) {
				slice.nodes, slice.area = append(slice.nodes, i), slice.area.Union(footprint(cube).Intersect(bounds))
			}
		}
	}
	if slice.played == len(run.Player.Played()) || slice.area.Empty() {
		return
	}
	slice.played = len(run.Player.Played())
	picture, colours := image.NewNRGBA(slice.area), stateColours(run, theme)
	for _, i := range slice.nodes {
		cube, colour := run.Trace.Nodes[i], colours[run.Player.States[i]]
		if cube.Side > 1 {
			colour.A /= 3 // a leaf on the frontier would hide the map
		}
		for r, y := footprint(cube).Intersect(bounds), int(cube.Y); y < r.Max.Y && colour.A > 0; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				picture.SetNRGBA(x, y, colour)
			}
		}
	}
	o.put(picture)
}

// traceInVolume is [trace] for a path among voxels. A leg can be long, so it goes in steps.
func traceInVolume(m *voxel.Map, lens scene.Lens, run *scene.Run, part routePart) (o outline) {
	const mostSteps = 600
	costs, stride, broken := []float64{0}, max(0.5, run.Cost/mostSteps), true
	for _, arrival := range run.Arrivals[1:] {
		for last := costs[len(costs)-1]; last < arrival; costs = append(costs, last) {
			if last += stride; last > arrival-stride/2 {
				last = arrival
			}
		}
	}
	for _, cost := range costs {
		at := run.PlaceAt(cost)
		switch {
		case !lens.InFront(at) || part == routeInSight && lens.Obscures(m, at):
			broken = true
		case broken:
			o.dot(lens.Place(at))
			broken = false
		default:
			o.add('L', lens.Place(at))
		}
	}
	return o
}

// drawPlumbLine drops a line from a voxel to the floor, which shows how high it is.
func (s *Stage) drawPlumbLine(lens scene.Lens, p search.Point) {
	top := scene.Vec3{float64(p.X) + 0.5, float64(p.Y) + 0.5, float64(p.Z) + 0.5}
	if foot := (scene.Vec3{top[0], top[1], 0}); lens.InFront(top) && lens.InFront(foot) {
		var line outline
		line.line(lens.Place(top), lens.Place(foot))
		s.ink.SetGlobalAlpha(0.45)
		s.ink.stroke(line.path(), s.ink.theme.Ink, 1, []float64{2, 3})
		s.ink.disc(lens.Place(foot), 2, s.ink.theme.Ink)
		s.ink.SetGlobalAlpha(1)
	}
}
