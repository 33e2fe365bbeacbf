package mesh

import (
	"maps"
	"math/rand/v2"
	"testing"

	"switchback/core/search"
	"switchback/core/voxel"
)

func built(t *testing.T, b *voxel.Builder) *voxel.Map {
	t.Helper()
	m, err := b.Map()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func voxelsOf(size search.Point) (all []search.Point) {
	for i := range size.X * size.Y * size.Z {
		all = append(all, search.Point{X: i % size.X, Y: i / size.X % size.Y, Z: i / size.X / size.Y})
	}
	return all
}

// speckled has a share of its voxels solid, or if it is dense free.
func speckled(t *testing.T, size search.Point, dense bool, share float64) *voxel.Map {
	b, _ := voxel.NewBuilder(size.X, size.Y, size.Z, dense)
	random := rand.New(rand.NewPCG(1, 0))
	for _, p := range voxelsOf(size) {
		if random.Float64() < share {
			b.Set(p, !dense)
		}
	}
	return built(t, b)
}

func moved(p search.Point, axis, by int) search.Point {
	*[3]*int{&p.X, &p.Y, &p.Z}[axis] += by
	return p
}

// plainFaces looks at each side of each voxel.
func plainFaces(m *voxel.Map, dense bool) map[Face]int {
	solid := func(p search.Point) bool { return !m.Passable(p) && (dense || m.Contains(p)) }
	faces := map[Face]int{}
	for _, p := range voxelsOf(sizeOf(m)) {
		for side := 0; side < 6 && solid(p) != dense; side++ {
			axis := side / 2
			front := moved(p, axis, side%2*2-1)
			if solid(front) != dense {
				continue
			}
			if dense {
				front = p
			}
			face := Face{uint16(p.X), uint16(p.Y), uint16(p.Z), uint16(side)}
			for bit, by := range [8][2]int{{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}} {
				if solid(moved(moved(front, (axis+1)%3, by[0]), (axis+2)%3, by[1])) {
					face.Bits |= 8 << bit
				}
			}
			faces[face]++
		}
	}
	return faces
}

func expectFaces(t *testing.T, faces []Face, want map[Face]int) {
	t.Helper()
	got := map[Face]int{}
	for _, face := range faces {
		got[face]++
	}
	if !maps.Equal(got, want) || len(want) == 0 {
		t.Fatalf("the %d faces are not the %d of a plain count", len(faces), len(want))
	}
}

// finish returns the faces once the mesh says that they are complete.
func finish(t *testing.T, mesh *Mesh, m *voxel.Map, dense bool) []Face {
	t.Helper()
	for {
		changed, unfinished := mesh.Update(m, dense)
		if changed == unfinished {
			t.Fatalf("changed and unfinished are both %v", changed)
		}
		if changed {
			return mesh.Faces()
		}
	}
}

func TestExactlyTheExposedFacesAreFound(t *testing.T) {
	var mesh Mesh // one for all, as on the page
	for _, size := range []search.Point{{X: 1, Y: 1, Z: 1}, {X: 16, Y: 16, Z: 16}, {X: 15, Y: 33, Z: 2}, {X: 33, Y: 17, Z: 20}, {X: 32, Y: 3, Z: 31}} {
		for _, dense := range []bool{false, true} {
			for _, share := range []float64{1, 0.7} {
				m := speckled(t, size, dense, share)
				expectFaces(t, finish(t, &mesh, m, dense), plainFaces(m, dense))
				if changed, unfinished := mesh.Update(m, dense); changed || unfinished {
					t.Fatal("the same map was meshed again")
				}
			}
		}
	}
}

func TestEditsAndTheirUndoingAreFollowed(t *testing.T) {
	for _, dense := range []bool{false, true} {
		var mesh Mesh
		first, random := speckled(t, search.Point{X: 70, Y: 34, Z: 20}, dense, 0.01), rand.New(rand.NewPCG(2, 0))
		m := first
		finish(t, &mesh, m, dense)
		for edit := range 8 {
			b := m.Edit() // near where bricks meet
			b.Ball(search.Point{X: 15 + 16*random.IntN(4), Y: 15 + random.IntN(2), Z: 15 + random.IntN(2)}, random.IntN(2)*edit*3, edit%3 > 0 != dense)
			m = built(t, b)
			expectFaces(t, finish(t, &mesh, m, dense), plainFaces(m, dense))
		}
		expectFaces(t, finish(t, &mesh, first, dense), plainFaces(first, dense))
	}
}

func TestAMapWithTooManyFacesIsDrawnCoarser(t *testing.T) {
	for _, dense := range []bool{false, true} {
		var mesh Mesh
		m := speckled(t, search.Point{X: 81, Y: 80, Z: 79}, dense, 0.4)
		expectFaces(t, finish(t, &mesh, m, dense), plainFaces(m.Halved(!dense), dense))
		b := m.Edit()
		b.Ball(search.Point{X: 32, Y: 32, Z: 32}, 6, false)
		m = built(t, b)
		if expectFaces(t, finish(t, &mesh, m, dense), plainFaces(m.Halved(!dense), dense)); mesh.Scale != 2 {
			t.Fatalf("the scale is %d", mesh.Scale)
		}
		if finish(t, &mesh, speckled(t, search.Point{X: 9, Y: 9, Z: 9}, dense, 0.4), dense); mesh.Scale != 1 {
			t.Fatalf("the next map has the scale %d", mesh.Scale)
		}
	}
}

func TestCapsCloseWhatTheCutLaysBare(t *testing.T) {
	var mesh Mesh
	size := search.Point{X: 21, Y: 18, Z: 18}
	m, want := speckled(t, size, false, 0.5), map[Face]int{}
	finish(t, &mesh, m, false)
	for _, p := range voxelsOf(size) {
		if p.Z == 15 && !m.Passable(p) && !m.Passable(moved(p, 2, 1)) {
			want[Face{uint16(p.X), uint16(p.Y), 15, Cap}]++
		}
	}
	if expectFaces(t, mesh.Caps(15), want); mesh.Caps(17) != nil {
		t.Fatal("the top layer has its own faces, and needs no caps")
	}
}
