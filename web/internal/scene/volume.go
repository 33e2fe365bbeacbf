package scene

import (
	"math"

	"switchback/core/search"
	"switchback/core/voxel"
)

// Vec3 is a place in a voxel map, or a direction.
type Vec3 [3]float64

func centreOf(p search.Point) Vec3 {
	return Vec3{float64(p.X) + 0.5, float64(p.Y) + 0.5, float64(p.Z) + 0.5}
}

// Plus returns v moved by a multiple of a direction.
func (v Vec3) Plus(times float64, direction Vec3) Vec3 {
	return Vec3{v[0] + times*direction[0], v[1] + times*direction[1], v[2] + times*direction[2]}
}

func (v Vec3) dot(other Vec3) float64 { return v[0]*other[0] + v[1]*other[1] + v[2]*other[2] }

// Cell returns the voxel that holds v.
func (v Vec3) Cell() search.Point {
	return search.Point{X: int(math.Floor(v[0])), Y: int(math.Floor(v[1])), Z: int(math.Floor(v[2]))}
}

func extentOf(m *voxel.Map) Vec3 {
	width, height := m.Size()
	return Vec3{float64(width), float64(height), float64(m.Depth())}
}

// Layered reports whether the map is a volume, which is seen in 3D or a layer at a time.
func (s *Scene) Layered() bool { return s.World.Voxels != nil }

// InVolume reports whether a volume is shown in 3D.
func (s *Scene) InVolume() bool { return s.Layered() && s.Blocks }

// Layer returns the layer of a voxel map that is cut or sliced: by default the start's.
func (s *Scene) Layer() int {
	if layers := s.Scenario.View.Layers; layers > 0 {
		return max(min(layers, s.World.Depth())-1, 0)
	}
	return s.From.Z
}

const (
	// The first view looks across the diagonal that default endpoints lie on.
	volumeYaw, volumePitch = -0.5, 0.5
	// focalLength is in shorter sides of the pane.
	focalLength = 1.5
)

// aimLow keeps a box in the middle of the pane, though its near edge looms large.
const aimLow = 0.08

// SetSubject has the whole view frame what there is in a voxel map, and not its empty
// margins, which in Warframe's are wide.
func (s *Scene) SetSubject(ends ...search.Point) {
	m := s.World.Voxels
	low, high, extent := centreOf(ends[0]), centreOf(ends[0]), extentOf(m)
	include := func(p search.Point, side float64) {
		for axis, at := range [3]int{p.X, p.Y, p.Z} {
			low[axis], high[axis] = min(low[axis], float64(at)), min(max(high[axis], float64(at)+side), extent[axis])
		}
	}
	for p := (search.Point{}); p.Z < m.Depth(); p.Z += voxel.BrickSide {
		for p.Y = 0; float64(p.Y) < extent[1]; p.Y += voxel.BrickSide {
			for p.X = 0; float64(p.X) < extent[0]; p.X += voxel.BrickSide {
				if solid, free := m.Uniform(p); s.Dense && !solid || !s.Dense && !free {
					include(p, voxel.BrickSide)
				}
			}
		}
	}
	for _, p := range ends {
		include(p, 1)
	}
	// A box that is most of the map would only crop its frame.
	s.framed = [2]Vec3{low, high}
	if size := high.Plus(-1, low); size[0]*size[1]*size[2] > 0.4*extent[0]*extent[1]*extent[2] || size.dot(size) < 300 {
		s.framed = [2]Vec3{}
	}
}

// subject returns the point that the first view looks at, and the size of what it frames.
func (s *Scene) subject() (centre, size Vec3) {
	if size = s.framed[1].Plus(-1, s.framed[0]); size == (Vec3{}) {
		size = extentOf(s.World.Voxels)
	}
	return s.framed[0].Plus(0.5, size).Plus(-aimLow, Vec3{2: size[2]}), size
}

// volumeLens is in perspective, and zooms by moving closer.
func (s *Scene) volumeLens(pane Rect) Lens {
	centre, extent := s.subject()
	camera := s.Camera
	l := Lens{Pane: pane, Blocks: true, Dense: s.Dense, Digging: s.Digging, Plane: s.Layer(), Cut: s.Scenario.View.Layers > 0, Layer: s.Layer()}
	l.Focus, l.Flying = Vec3{camera.Shift.X, camera.Shift.Y, camera.Rise}.Plus(1, centre), s.Flying
	focal := focalLength * max(min(pane.Width, pane.Height), 1)
	l.turn(volumeYaw, volumePitch, 1)
	for corner := range 8 { // stand far enough back to see them all
		at := Vec3{extent[0] * (float64(corner&1) - 0.5), extent[1] * (float64(corner>>1&1) - 0.5), extent[2] * (float64(corner>>2) - 0.5)}
		at[2] += aimLow * extent[2]
		reach := max(math.Abs(at.dot(l.Across))/max(pane.Width/2-14, 1), math.Abs(at.dot(l.Down))/max(pane.Height/2-14, 1))
		l.Eye = max(l.Eye, at.dot(l.Near)+focal*reach)
	}
	if l.Eye /= math.Exp2(camera.Zoom); s.Flying {
		l.Eye = chaseDistance * math.Exp2(-camera.Zoom)
		focal *= 0.6
	}
	l.Scale = focal / l.Eye
	l.turn(volumeYaw+camera.Yaw, volumePitch+camera.Pitch, 1)
	return l
}

// EyePlace returns where a lens in perspective stands.
func (l Lens) EyePlace() Vec3 { return l.Focus.Plus(l.Eye, l.Near) }

// InFront reports whether a place is far enough ahead of the lens to be drawn.
func (l Lens) InFront(at Vec3) bool { return l.Eye == 0 || at.Plus(-1, l.Focus).dot(l.Near) < l.Eye-1 }

// Place returns where a place in a voxel map appears.
func (l Lens) Place(at Vec3) Vec { return l.Project(Vec{at[0], at[1]}, at[2]) }

// onScreen returns the place that appears at a position, and is as far away as the focus.
func (l Lens) onScreen(position Vec) Vec3 {
	offset := position.Minus(l.Pane.Centre())
	return l.Focus.Plus(offset.X/l.Scale, l.Across).Plus(offset.Y/l.Scale, l.Down)
}

// Hit is the face where a ray meets something solid. Either voxel may be just outside the map.
type Hit struct{ Free, Solid search.Point }

// Cast returns the face that is seen at a position.
func (l Lens) Cast(m *voxel.Map, position Vec) (Hit, bool) {
	return l.march(m, l.onScreen(position).Plus(-1, l.EyePlace()), math.Inf(1))
}

// march follows a ray from the eye, for at most so many times its direction, to where it
// first passes from free to solid. That is what the renderer draws: a dense map's near walls
// face away, so one sees into its pores.
func (l Lens) march(m *voxel.Map, direction Vec3, limit float64) (Hit, bool) {
	const nudge = 1e-7
	eye, extent := l.EyePlace(), extentOf(m)
	if l.Cut {
		extent[2] = float64(l.Layer + 1)
	}
	t, leaves := 0.0, math.Inf(1)
	for axis := range 3 {
		low, high := -eye[axis]/direction[axis], (extent[axis]-eye[axis])/direction[axis]
		t, leaves = max(t, min(low, high)), min(leaves, max(low, high))
	}
	inAir := !l.Dense && t > 0
	for ; t < min(leaves-nudge, limit); t += nudge {
		p := eye.Plus(t+nudge, direction).Cell()
		if !m.Contains(p) {
			break
		}
		free := m.Passable(p)
		if inAir && !free {
			return Hit{eye.Plus(t-2*nudge, direction).Cell(), p}, true
		}
		inAir = free
		side := 1
		if solid, free := m.Uniform(p); solid || free {
			side = voxel.BrickSide
		}
		t = math.Inf(1)
		for axis, cell := range [3]int{p.X, p.Y, p.Z} {
			if wall := float64(cell & -side); direction[axis] > 0 {
				t = min(t, (wall+float64(side)-eye[axis])/direction[axis])
			} else if direction[axis] < 0 {
				t = min(t, (wall-eye[axis])/direction[axis])
			}
		}
	}
	return Hit{eye.Plus(leaves-nudge, direction).Cell(), eye.Plus(leaves+nudge, direction).Cell()}, l.Dense && inAir && leaves < limit
}

// Obscures reports whether a place in a voxel map is out of sight, or not in the slice.
// Nearly all of a dense map is behind something, so from outside only the cut counts.
func (l Lens) Obscures(m *voxel.Map, at Vec3) bool {
	switch z := at.Cell().Z; {
	case !l.Blocks:
		return z != l.Layer
	case l.Dense && !l.Flying:
		return l.Cut && z > l.Layer
	}
	_, hidden := l.march(m, at.Plus(-1, l.EyePlace()), 1)
	return hidden
}

// pickVoxel takes the cutting plane if there is one, and otherwise the free voxel in front
// of a surface, or for digging the solid one. Over nothing it stays on the lens's Plane.
func (l Lens) pickVoxel(m *voxel.Map, position Vec) (search.Point, bool) {
	z := l.Layer
	if !l.Cut {
		hit, ok := l.Cast(m, position)
		if l.Digging {
			hit.Free = hit.Solid
		}
		if z = l.Plane; ok && m.Contains(hit.Free) {
			return hit.Free, true
		}
	}
	eye, extent := l.EyePlace(), extentOf(m)
	direction := l.onScreen(position).Plus(-1, eye)
	t := (float64(z) + 0.5 - eye[2]) / direction[2]
	if !(t > 0 && t < 1e6) { // above the horizon
		t = 1e6
	}
	at := eye.Plus(t, direction)
	inside := Vec3{min(max(at[0], 0), extent[0]-0.5), min(max(at[1], 0), extent[1]-0.5), float64(z)}.Cell()
	return inside, l.Cut && inside.X == at.Cell().X && inside.Y == at.Cell().Y
}

// shiftVolume moves the focus, but not out of the map.
func (s *Scene) shiftVolume(by Vec3) {
	extent := extentOf(s.World.Voxels)
	centre, _ := s.subject()
	for axis, shift := range [3]*float64{&s.Camera.Shift.X, &s.Camera.Shift.Y, &s.Camera.Rise} {
		*shift = min(max(*shift+by[axis], -centre[axis]), extent[axis]-centre[axis])
	}
}
