//go:build js

package render

import (
	"strings"
	"syscall/js"

	"honnef.co/go/js/dom/v2"

	"switchback/web/internal/scene"
)

// surface is a WebGL2 canvas with one program.
type surface struct {
	canvas      *dom.HTMLCanvasElement
	gl, program js.Value
	sized       view
}

// HasWebGL2 reports whether the browser can draw the 3D views.
func HasWebGL2() bool {
	s := newSurface(blocksVertexShader, blocksFragmentShader)
	if s != nil {
		s.close()
	}
	return s != nil
}

// newSurface returns nil if there is no WebGL2.
func newSurface(vertexShader, fragmentShader string) *surface {
	s := &surface{canvas: newCanvas()}
	// The buffer is kept because most frames change only what is drawn above it.
	if s.gl = s.canvas.Call("getContext", "webgl2", map[string]any{"preserveDrawingBuffer": true}); !s.gl.Truthy() {
		return nil
	}
	s.canvas.Set("className", "blocks")
	s.program = s.gl.Call("createProgram")
	for kind, source := range map[string]string{"VERTEX_SHADER": vertexShader, "FRAGMENT_SHADER": fragmentShader} {
		shader := s.gl.Call("createShader", s.gl.Get(kind))
		if !shader.Truthy() { // the context is lost already
			return nil
		}
		s.gl.Call("shaderSource", shader, source)
		s.gl.Call("compileShader", shader)
		s.gl.Call("attachShader", s.program, shader)
	}
	if s.gl.Call("linkProgram", s.program); !s.gl.Call("getProgramParameter", s.program, s.gl.Get("LINK_STATUS")).Truthy() {
		return nil
	}
	s.gl.Call("useProgram", s.program)
	s.gl.Call("enable", s.gl.Get("DEPTH_TEST"))
	return s
}

// emulated reports whether the processor stands in for a graphics card, as in a virtual machine.
func (s *surface) emulated() bool {
	parameter := s.gl.Get("RENDERER")
	if info := s.gl.Call("getExtension", "WEBGL_debug_renderer_info"); info.Truthy() {
		parameter = info.Get("UNMASKED_RENDERER_WEBGL")
	}
	name := s.gl.Call("getParameter", parameter).String()
	return strings.Contains(name, "SwiftShader") || strings.Contains(name, "llvmpipe") || strings.Contains(name, "Basic Render")
}

func (s *surface) uniform(kind, name string, values ...any) {
	s.gl.Call("uniform"+kind, append([]any{s.gl.Call("getUniformLocation", s.program, name)}, values...)...)
}

// newTexture makes a texture, and leaves it bound. shrink is its filter when reduced.
func (s *surface) newTexture(shrink string) js.Value {
	texture := s.gl.Call("createTexture")
	s.gl.Call("bindTexture", s.gl.Get("TEXTURE_2D"), texture)
	for name, value := range map[string]string{"MIN_FILTER": shrink, "MAG_FILTER": "NEAREST", "WRAP_S": "CLAMP_TO_EDGE", "WRAP_T": "CLAMP_TO_EDGE"} {
		s.gl.Call("texParameteri", s.gl.Get("TEXTURE_2D"), s.gl.Get("TEXTURE_"+name), s.gl.Get(value))
	}
	return texture
}

// clear also takes up any change of size.
func (s *surface) clear(now view) {
	if now.stage != s.sized.stage || now.ratio != s.sized.ratio {
		resize(s.canvas, now)
		s.sized = now
	}
	s.gl.Call("clear", s.gl.Get("COLOR_BUFFER_BIT").Int()|s.gl.Get("DEPTH_BUFFER_BIT").Int())
}

func (s *surface) drawIn(pane scene.Rect) {
	ratio := s.sized.ratio
	s.gl.Call("viewport", pane.X*ratio, (s.sized.stage.Height-pane.Y-pane.Height)*ratio, pane.Width*ratio, pane.Height*ratio)
}

func (s *surface) close() {
	s.canvas.Remove()
	if extension := s.gl.Call("getExtension", "WEBGL_lose_context"); extension.Truthy() {
		extension.Call("loseContext") // browsers allow only a few at a time
	}
}
