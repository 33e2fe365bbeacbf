package marks

import (
	"testing"

	"switchback/web/internal/scene"
)

func TestPathData(t *testing.T) {
	var path Path
	path.Line(scene.Vec{X: 10, Y: -0.26}, scene.Vec{X: 9.5, Y: 12.04}, scene.Vec{X: 9.54, Y: 12})
	if path.String() != "M10 -0.3l-0.5 12.3l0 0" {
		t.Error(path.String())
	}
}
