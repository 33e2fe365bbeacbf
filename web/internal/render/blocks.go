//go:build js

package render

import (
	_ "embed" // for the shaders
	"image"
	"slices"
	"syscall/js"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/browser"
	"switchback/web/internal/scene"
)

var (
	//go:embed blocks.vert
	blocksVertexShader string
	//go:embed blocks.frag
	blocksFragmentShader string
)

// The texture units.
const (
	topsUnit = iota
	groundUnit
	firstOverlayUnit
)

// The most blocks along a side, with a graphics card and without. A larger terrain merges
// cells into blocks, though its colours keep their detail.
const maxBlocks, maxEmulatedBlocks = 512, 128

// blocks draws a terrain as columns of voxels, coloured by the layers of the 2D view.
type blocks struct {
	*surface
	mirrored []*layer
	world    scenario.World
	count    int
	maxSide  int
}

func newBlocks(s *surface) *blocks {
	b := &blocks{surface: s, maxSide: maxBlocks}
	if s.emulated() {
		b.maxSide = maxEmulatedBlocks
	}
	b.gl.Call("pixelStorei", b.gl.Get("UNPACK_ALIGNMENT"), 1)
	b.uniform("1i", "tops", topsUnit)
	b.uniform("1i", "ground", groundUnit)
	b.uniform("1iv", "overlays", []any{firstOverlayUnit, firstOverlayUnit + 1, firstOverlayUnit + 2, firstOverlayUnit + 3})
	for unit := range firstOverlayUnit + scenario.MaxRuns {
		if b.activate(unit); unit == topsUnit {
			b.newTexture("NEAREST")
		} else {
			b.newTexture("LINEAR")
		}
	}
	return b
}

func (b *blocks) activate(unit int) { b.gl.Call("activeTexture", b.gl.Get("TEXTURE0").Int()+unit) }

func (b *blocks) close() {
	for _, l := range b.mirrored {
		l.mirror = nil
	}
	b.surface.close()
}

// bind uploads a layer whole the first time, and from then on only its patches.
func (b *blocks) bind(unit int, l *layer) {
	if l.mirror != nil {
		return
	}
	target, format, bytes := b.gl.Get("TEXTURE_2D"), b.gl.Get("RGBA"), b.gl.Get("UNSIGNED_BYTE")
	b.activate(unit)
	b.gl.Call("texImage2D", target, 0, format, format, bytes, l.canvas.Value)
	l.mirror = func(patch js.Value, at image.Point) {
		b.activate(unit)
		b.gl.Call("texSubImage2D", target, 0, at.X, at.Y, format, bytes, patch)
	}
	if !slices.Contains(b.mirrored, l) {
		b.mirrored = append(b.mirrored, l)
	}
}

// begin clears the canvas, and takes up any change of its size or of the terrain.
func (b *blocks) begin(world scenario.World, now view) {
	if b.clear(now); world == b.world {
		return
	}
	width, height := world.Size()
	span := (max(width, height) + b.maxSide - 1) / b.maxSide
	columns, rows := (width+span-1)/span, (height+span-1)/span
	tops := make([]byte, columns*rows)
	for i := range tops {
		tops[i] = byte(scene.Top(world, search.Point{X: i % columns * span, Y: i / columns * span}))
	}
	b.activate(topsUnit)
	b.gl.Call("texImage2D", b.gl.Get("TEXTURE_2D"), 0, b.gl.Get("R8UI"), columns, rows, 0, b.gl.Get("RED_INTEGER"), b.gl.Get("UNSIGNED_BYTE"), browser.Array(tops))
	b.uniform("2f", "mapSize", width, height)
	b.uniform("1f", "cellsPerBlock", span)
	b.world, b.count = world, len(tops)
}

func (b *blocks) draw(lens scene.Lens, runs []int, now view) {
	pane := lens.Pane
	b.drawIn(pane)
	width, height := b.world.Size()
	depth := float64(2*(width+height) + 64)
	var toClip []any
	for axis := range 3 {
		toClip = append(toClip, 2*lens.Scale*lens.Across[axis]/pane.Width, -2*lens.Scale*lens.Down[axis]/pane.Height, -lens.Near[axis]/depth)
	}
	strengths := []any{0, 0, 0, 0}
	for _, i := range runs {
		strengths[i] = now.strength
	}
	b.uniform("Matrix3fv", "toClip", false, toClip)
	b.uniform("3f", "focus", lens.Focus[0], lens.Focus[1], lens.Focus[2])
	b.uniform("4fv", "strengths", strengths)
	b.gl.Call("drawArrays", b.gl.Get("TRIANGLES"), 0, 18*b.count)
}
