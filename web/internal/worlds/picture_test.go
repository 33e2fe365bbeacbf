package worlds

import (
	"image/draw"
	"testing"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/marks"
	"switchback/web/internal/paint"
)

func TestPatchingAPictureEqualsRepaintingIt(t *testing.T) {
	for link, tool := range map[string]scenario.Tool{"size=90x70": scenario.Raise, "size=64": scenario.Speed, "world=guards&preset=empty&size=90&guards=200": scenario.Cost, "world=grid&preset=empty&size=90": scenario.Wall} {
		s, _ := scenario.Parse(link)
		_, before, err := new(scenario.Runner).Open(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		look := Look(s.World)
		after := before.Clone()
		if err := after.Paint(scenario.Stroke{Tool: tool, Amount: 3, Radius: 2, Points: []search.Point{{X: 1, Y: 30}, {X: 20, Y: 40}}}); err != nil {
			t.Fatal(err)
		}
		for _, style := range []paint.Style{{Theme: paint.Light, Detail: 1}, {Theme: paint.Dark, Detail: 5, Heights: true, Edges: true}, {Theme: paint.Light, Detail: 5, Contours: true}} {
			changed, picture := look.Changed(before, after), marks.Ground(look, before, style, paint.Bounds(before))
			patch := marks.Ground(look, after, style, changed)
			draw.Draw(picture, patch.Rect, patch, patch.Rect.Min, draw.Src)
			worst := 0
			for i, want := range marks.Ground(look, after, style, paint.Bounds(after)).Pix {
				worst = max(worst, int(want)-int(picture.Pix[i]), int(picture.Pix[i])-int(want))
			}
			if worst > 1 || changed.Empty() || changed.Dx() > 30 || changed.Dy() > 24 {
				t.Errorf("%s, %+v: patching %v is out by %d", link, style, changed, worst)
			}
		}
	}
}
