// Package mesh finds the exposed faces of a voxel map, a brick at a time, so that a frame
// never has much to do and an edit redoes only what it touched.
package mesh

import (
	"math/bits"

	"switchback/core/search"
	"switchback/core/voxel"
)

// Face is one side of a voxel, as volume.vert reads it.
type Face struct {
	X, Y, Z uint16
	// Bits has the side in its low three: twice the axis, plus 1 for the high side, or Cap.
	// Above are the eight voxels round the one in front of the face, set where solid.
	Bits uint16
}

// Cap is the top of a voxel that the cutting plane has laid bare.
const Cap = 6

// MaxFaces is about what a phone can draw. A map with more is drawn coarser.
const MaxFaces = 600_000

// Mesh is the faces of a map's solid voxels, or of a dense map's free ones.
type Mesh struct {
	// Scale is the voxels along a side of each one drawn.
	Scale int

	source, coarse *voxel.Map
	dense          bool
	faces          map[search.Point][]Face // by brick
	count          int
	waiting        []search.Point
}

// Update takes the map to show, and does some of the work. It reports whether the faces
// have changed and are now complete, and whether there is more to do.
func (m *Mesh) Update(source *voxel.Map, dense bool) (changed, unfinished bool) {
	if source != m.source || dense != m.dense {
		m.take(source, dense)
		changed = true
	}
	const effortPerFrame = 120_000 // faces, with a brick counting as a hundred
	for effort := 0; effort < effortPerFrame && len(m.waiting) > 0; effort += 100 {
		corner := m.waiting[0]
		faces := m.facesOf(corner)
		m.count += len(faces) - len(m.faces[corner])
		m.faces[corner], m.waiting, changed = faces, m.waiting[1:], true
		if effort += len(faces); m.count > MaxFaces {
			m.restart(m.coarse.Halved(!m.dense), 2*m.Scale)
			break
		}
	}
	return changed && len(m.waiting) == 0, len(m.waiting) > 0
}

func sizeOf(m *voxel.Map) search.Point {
	width, height := m.Size()
	return search.Point{X: width, Y: height, Z: m.Depth()}
}

func (m *Mesh) take(source *voxel.Map, dense bool) {
	before := m.source
	m.source = source
	const fewBricks = 200 // as an edit changes
	if before == nil || dense != m.dense || sizeOf(before) != sizeOf(source) || len(source.Changes(before)) > fewBricks {
		m.dense = dense
		m.restart(source, 1)
		return
	}
	for scale := 1; scale < m.Scale; scale *= 2 {
		source = source.Halved(!dense)
	}
	queued := map[search.Point]bool{}
	for _, p := range source.Changes(m.coarse) {
		for i := range 27 {
			near := search.Point{X: p.X + (i%3-1)*voxel.BrickSide, Y: p.Y + (i/3%3-1)*voxel.BrickSide, Z: p.Z + (i/9-1)*voxel.BrickSide}
			if source.Contains(near) && !queued[near] {
				queued[near], m.waiting = true, append(m.waiting, near)
			}
		}
	}
	m.coarse = source
}

func (m *Mesh) restart(coarse *voxel.Map, scale int) {
	m.coarse, m.Scale, m.faces, m.count, m.waiting = coarse, scale, map[search.Point][]Face{}, 0, nil
	size := sizeOf(coarse)
	for z := 0; z < size.Z; z += voxel.BrickSide {
		for y := 0; y < size.Y; y += voxel.BrickSide {
			for x := 0; x < size.X; x += voxel.BrickSide {
				if p := (search.Point{X: x, Y: y, Z: z}); !m.blank(p) {
					m.waiting = append(m.waiting, p)
				}
			}
		}
	}
}

// blank reports whether a brick has nothing to draw.
func (m *Mesh) blank(p search.Point) bool {
	solid, free := m.coarse.Uniform(p)
	return m.dense && solid || !m.dense && free
}

// Faces returns them all, in no order.
func (m *Mesh) Faces() []Face {
	all := make([]Face, 0, m.count)
	for _, faces := range m.faces {
		all = append(all, faces...)
	}
	return all
}

// solids returns a brick's row with one more voxel at each end. Outside a sparse map is
// open air, and outside a dense one is rock.
func (m *Mesh) solids(x, y, z int) uint32 {
	const whole = 1<<(voxel.BrickSide+2) - 1
	row := uint32(m.coarse.Row(x-voxel.BrickSide, y, z))>>15 | uint32(m.coarse.Row(x, y, z))<<1 | uint32(m.coarse.Row(x+voxel.BrickSide, y, z))<<17
	switch width, _ := m.coarse.Size(); {
	case m.dense:
		return row & whole
	case !m.coarse.Contains(search.Point{Y: y, Z: z}):
		return 0
	case x == 0:
		return row & (whole >> max(0, voxel.BrickSide+1-width)) &^ 1
	default:
		return row & (whole >> max(0, x+voxel.BrickSide+1-width))
	}
}

const side = voxel.BrickSide + 2

// steps go one voxel along each axis of a halo, whose rows are counted as 32 bits.
var steps = [3]int{1, 32, 32 * side}

func (m *Mesh) facesOf(corner search.Point) (faces []Face) {
	var halo [side * side]uint32
	for i := range halo {
		halo[i] = m.solids(corner.X, corner.Y+i%side-1, corner.Z+i/side-1)
	}
	flip := uint32(0)
	if m.dense {
		flip = ^flip
	}
	for i := range voxel.BrickSide * voxel.BrickSide {
		y, z := i%voxel.BrickSide, i/voxel.BrickSide
		row := y + 1 + side*(z+1)
		drawn := (halo[row] ^ flip) & (1<<(voxel.BrickSide+1) - 2)
		if drawn == 0 {
			continue
		}
		for face, beyond := range [6]uint32{halo[row] << 1, halo[row] >> 1, halo[row-1], halo[row+1], halo[row-side], halo[row+side]} {
			for exposed := drawn &^ (beyond ^ flip); exposed != 0; exposed &= exposed - 1 {
				x := bits.TrailingZeros32(exposed)
				front := 32*row + x
				if !m.dense {
					front += steps[face/2] * (face%2*2 - 1)
				}
				faces = append(faces, Face{uint16(corner.X + x - 1), uint16(corner.Y + y), uint16(corner.Z + z), uint16(face) | surroundings(&halo, front, face/2)<<3})
			}
		}
	}
	return faces
}

// surroundings goes round a voxel in the plane across an axis, beginning at a corner.
func surroundings(halo *[side * side]uint32, at, axis int) (ring uint16) {
	u, v := steps[(axis+1)%3], steps[(axis+2)%3]
	for bit, offset := range [8]int{-u - v, -v, u - v, u, u + v, v, v - u, -u} {
		ring |= uint16(halo[(at+offset)>>5]>>((at+offset)&31)&1) << bit
	}
	return ring
}

// Caps returns the faces that close a sparse map's solids where it is cut above a layer.
func (m *Mesh) Caps(layer int) (faces []Face) {
	size, z := sizeOf(m.coarse), layer/m.Scale
	for y := 0; y < size.Y && !m.dense && z+1 < size.Z; y++ {
		for x := 0; x < size.X; x += voxel.BrickSide {
			for buried := m.coarse.Row(x, y, z) & m.coarse.Row(x, y, z+1); buried != 0 && len(faces) < MaxFaces; buried &= buried - 1 {
				if x := x + bits.TrailingZeros16(buried); x < size.X {
					faces = append(faces, Face{uint16(x), uint16(y), uint16(z), Cap})
				}
			}
		}
	}
	return faces
}
