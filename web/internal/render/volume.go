//go:build js

package render

import (
	_ "embed" // for the shaders
	"math"
	"syscall/js"
	"unsafe"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/core/voxel"
	"switchback/web/internal/marks"
	"switchback/web/internal/mesh"
	"switchback/web/internal/paint"
	"switchback/web/internal/scene"
)

var (
	//go:embed volume.vert
	volumeVertexShader string
	//go:embed volume.frag
	volumeFragmentShader string
)

// The shapes of volume.vert.
const (
	faceShape = iota
	pointShape
	cubeShape
	squareShape
	frameShape
	floorShape
)

// volume draws a voxel map in 3D. Each search's nodes go to the graphics card once, with
// the steps at which they were opened and expanded, so playing them costs no upload.
type volume struct {
	*surface
	mesh               mesh.Mesh
	faces, caps, cells batch
	clouds             [scenario.MaxRuns]batch
	drawn              volumeView
}

// batch is a texture of items to draw.
type batch struct {
	texture js.Value
	count   int
	source  any // what it was made from
}

// volumeView is what, beside the view, decides the picture.
type volumeView struct {
	theme    *paint.Theme
	options  scenario.View
	step     int
	layer    int
	firstRun *scene.Run
	flying   bool
}

type layerOf struct {
	m *voxel.Map
	z int
}

func newVolume(s *surface) *volume {
	s.gl.Call("enable", s.gl.Get("BLEND"))
	s.gl.Call("blendFunc", s.gl.Get("ONE"), s.gl.Get("ONE_MINUS_SRC_ALPHA"))
	return &volume{surface: s}
}

// upload takes items of two or four 32-bit words.
func (v *volume) upload(b *batch, source any, first unsafe.Pointer, count, words int) {
	const width = 2048
	if b.source, b.count = source, count; b.texture.IsUndefined() {
		b.texture = v.newTexture("NEAREST")
	}
	rows := count/width + 1
	array := js.Global().Get("Uint32Array").New(width * rows * words)
	js.CopyBytesToJS(js.Global().Get("Uint8Array").New(array.Get("buffer")), unsafe.Slice((*byte)(first), 4*words*count))
	channels := "RGBA"[:words]
	v.gl.Call("bindTexture", v.gl.Get("TEXTURE_2D"), b.texture)
	v.gl.Call("texImage2D", v.gl.Get("TEXTURE_2D"), 0, v.gl.Get(channels+"32UI"), width, rows, 0, v.gl.Get(channels+"_INTEGER"), v.gl.Get("UNSIGNED_INT"), array)
}

func (v *volume) uploadFaces(b *batch, source any, faces []mesh.Face) {
	v.upload(b, source, unsafe.Pointer(unsafe.SliceData(faces)), len(faces), 2)
}

func (v *volume) uploadNodes(b *batch, source any, trace *search.Trace) {
	lives := scene.Lifetimes(trace)
	v.upload(b, source, unsafe.Pointer(unsafe.SliceData(lives)), len(lives), 4)
}

// update reports whether it needs another frame to finish.
func (v *volume) update(sc *scene.Scene, theme *paint.Theme, now view, lenses []scene.Lens, artist *marks.Artist) (unfinished bool) {
	m := sc.World.Voxels
	meshed, unfinished := v.mesh.Update(m, sc.Dense)
	if meshed {
		v.uploadFaces(&v.faces, v.mesh.Scale, v.mesh.Faces())
	}
	layer := layerOf{m, sc.Layer()}
	if sc.Scenario.View.Layers > 0 && !unfinished && v.caps.source != layer {
		v.uploadFaces(&v.caps, layer, v.mesh.Caps(layer.z))
	}
	if sc.Scenario.View.Cells && v.cells.source != layer {
		v.uploadNodes(&v.cells, layer, &search.Trace{Nodes: artist.OctreeCells(m, layer.z)})
	}
	shown := volumeView{theme: theme, options: sc.Scenario.View, layer: layer.z, flying: sc.Flying}
	shown.step, _ = sc.Timeline.Steps()
	for i, run := range sc.Runs {
		if shown.firstRun = sc.Runs[0]; v.clouds[i].source != run {
			v.uploadNodes(&v.clouds[i], run, run.Trace)
		}
	}
	if meshed || shown != v.drawn || now != v.sized {
		v.drawn = shown
		v.clear(now)
		v.sized = now
		for pane, lens := range lenses {
			v.drawPane(sc, lens, marks.RunsIn(sc, pane), unfinished)
		}
	}
	return unfinished
}

// coarseness is the voxels to a side of the blocks that have been uploaded.
func (v *volume) coarseness() int {
	scale, _ := v.faces.source.(int)
	return scale
}

func (v *volume) vector(name string, value scene.Vec3) {
	v.uniform("3f", name, value[0], value[1], value[2])
}

func (v *volume) colour(name string, c paint.Colour) {
	v.vector(name, scene.Vec3{}.Plus(1.0/255, scene.Vec3{float64(c >> 16), float64(c >> 8 & 255), float64(c & 255)}))
}

// draw needs a batch even for shapes that do not read it.
func (v *volume) draw(shape int, b *batch, primitive string, vertices int, scale float64) {
	if vertices > 0 && !b.texture.IsUndefined() {
		v.gl.Call("bindTexture", v.gl.Get("TEXTURE_2D"), b.texture)
		v.uniform("1i", "shape", shape)
		v.uniform("1f", "scale", scale)
		v.gl.Call("drawArrays", v.gl.Get(primitive), 0, vertices)
	}
}

func (v *volume) aim(sc *scene.Scene, lens scene.Lens) {
	v.drawIn(lens.Pane)
	var toView []any
	for axis := range 3 {
		toView = append(toView, lens.Across[axis], lens.Down[axis], lens.Near[axis])
	}
	width, height := sc.World.Size()
	roof := math.MaxUint16
	if lens.Cut {
		roof = lens.Layer + 1
	}
	v.uniform("Matrix3fv", "toView", false, toView)
	v.vector("focus", lens.Focus)
	v.vector("eye", lens.EyePlace())
	v.vector("extent", scene.Vec3{float64(width), float64(height), float64(sc.World.Depth())})
	v.vector("lens", scene.Vec3{2 * lens.Scale / lens.Pane.Width, -2 * lens.Scale / lens.Pane.Height, lens.Eye})
	v.uniform("1f", "roof", roof)
	v.uniform("1ui", "now", v.drawn.step)
}

func (v *volume) drawPane(sc *scene.Scene, lens scene.Lens, runs []int, meshing bool) {
	v.aim(sc, lens)
	theme, facing := v.drawn.theme, 1
	if sc.Dense {
		facing = -1
	}
	material := theme.Material(sc.Dense)
	v.colour("low", material[0])
	v.colour("high", material[1])
	v.colour("haze", theme.Haze)
	v.uniform("1f", "facing", facing)
	coarseness := v.coarseness()
	v.draw(faceShape, &v.faces, "TRIANGLES", 6*v.faces.count, float64(coarseness))
	if lens.Cut && !meshing {
		v.draw(faceShape, &v.caps, "TRIANGLES", 6*v.caps.count, float64(coarseness))
	}

	// The rest is translucent.
	v.gl.Call("depthMask", false)
	defer v.gl.Call("depthMask", true)
	v.colour("low", theme.Ink)
	v.uniform("2f", "opacity", 0.05, 0)
	v.draw(floorShape, &v.faces, "TRIANGLES", 6, math.Exp2(math.Round(math.Log2(float64(max(sc.World.Size()))/10))))
	v.uniform("2f", "opacity", 0.2, 0)
	v.draw(frameShape, &v.faces, "LINES", 24, 0)
	if v.drawn.options.Cells {
		v.uniform("2f", "opacity", 0.3, 0)
		v.draw(squareShape, &v.cells, "LINES", 8*v.cells.count, float64(lens.Layer)+0.5)
	}
	for _, i := range runs {
		cloud, strength := &v.clouds[i], v.sized.strength
		v.colour("low", sc.Runs[i].Pen.In(theme))
		// The larger a cloud, the more of it lies along each line of sight.
		thin := min(1, 22/math.Cbrt(float64(cloud.count)))
		if v.drawn.options.Cells && sc.Runs[i].Choice.Name == "octree" {
			v.uniform("2f", "opacity", 0.12*strength*thin, 0.55*thin)
			v.draw(cubeShape, cloud, "LINES", 24*min(cloud.count, marks.MaxOctreeCells), 0)
		} else {
			for test, share := range [2]float64{0.3, 1} { // what is behind something shows faintly
				v.gl.Call("depthFunc", v.gl.Get([2]string{"GEQUAL", "LESS"}[test]))
				v.uniform("2f", "opacity", 0.7*strength*thin*share, 0.3*strength*thin*share)
				v.draw(pointShape, cloud, "POINTS", cloud.count, 0.62*lens.Scale*v.sized.ratio)
			}
		}
	}
}
