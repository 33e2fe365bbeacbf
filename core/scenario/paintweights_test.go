package scenario

import (
	"context"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"switchback/core/search"
)

func TestStrokesOnWeightsAddUpAsOneAtATime(t *testing.T) {
	_, base, err := new(Runner).Open(t.Context(), mustParse(t, "world=guards&preset=random&size=9&guards=12&range=6"))
	if err != nil {
		t.Fatal(err)
	}
	point := rapid.Custom(func(t *rapid.T) search.Point {
		return search.Point{X: rapid.IntRange(0, 9).Draw(t, "x"), Y: rapid.IntRange(0, 9).Draw(t, "y")}
	})
	rapid.Check(t, func(t *rapid.T) {
		together, apart := base.Clone(), base.Clone()
		strokes := make([]Stroke, rapid.IntRange(1, 12).Draw(t, "strokes"))
		for i := range strokes {
			tool := rapid.SampledFrom([]Tool{Wall, Erase, Restore, Cost, Guard, Unguard}).Draw(t, "tool")
			strokes[i] = Stroke{Tool: tool, Amount: 3, Radius: rapid.IntRange(0, 1).Draw(t, "radius"), Points: rapid.SliceOfN(point, 1, 4).Draw(t, "points")}
			for _, p := range strokes[i].Points {
				switch tool {
				case Guard:
					apart.Guards.Add(p)
				case Unguard:
					apart.Guards.Remove(p)
				}
			}
			if tool != Guard && tool != Unguard {
				_ = apart.PaintOnwards(base, strokes[i])
			}
		}
		if _ = together.Paint(strokes...); !reflect.DeepEqual(together, apart) {
			t.Fatalf("the guards are %v, not %v, or the cells differ", together.Guards.Guards, apart.Guards.Guards)
		}
	})
}

func TestGuardSettingsDoNotReadTheMapAgain(t *testing.T) {
	loads := 0
	load := func(context.Context, Remote) ([]byte, error) {
		loads++
		return []byte("type octile\nheight 3\nwidth 5\nmap\n..T..\n.S@..\n.....\n"), nil
	}
	kept := Runner{Load: load}
	for _, c := range []struct {
		fields string
		loads  int
	}{{"guards=3", 1}, {"guards=5&placement=2", 0}, {"guards=2&range=6&cap=3&weighting=linear", 0}, {"guards=0", 0}, {"guards=2&table=T:9:2", 1}} {
		s := mustParse(t, "world=guards&map=maps/a.map&"+c.fields)
		_, want, err := (&Runner{Load: load}).Open(t.Context(), s)
		loads = 0
		if _, got, _ := kept.Open(t.Context(), s); err != nil || loads != c.loads || !reflect.DeepEqual(got, want) {
			t.Errorf("%s took %d loads, or gives another map (%v)", c.fields, loads, err)
		}
	}
}
