package scenario

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"switchback/core/search"
)

// edited returns a link's scenario, and its map without and with the edits.
func edited(t *testing.T, link string) (s Scenario, unedited, world World) {
	t.Helper()
	s, unedited, err := new(Runner).Open(t.Context(), mustParse(t, link))
	if err != nil {
		t.Fatal(err)
	}
	world = unedited.Clone()
	if err := world.Paint(s.Edits...); err != nil {
		t.Fatal(err)
	}
	return s, unedited, world
}

func TestRestoreGivesBackWeightsWhereEraseFlattensThem(t *testing.T) {
	link := "world=guards&data=" + mustPack([]byte("1,9,@,2.5,1\n1,1,1,1,1\n")) + "&edits=cost@4:0:0,0:4,0;wall:0:3,0;"
	for stroke, want := range map[string][]float64{
		"restore:0:0,0:4,0": {1, 9, 1, 2.5, 1},
		"erase:0:0,0:4,0":   {1, 1, 1, 1, 1},
	} {
		_, _, world := edited(t, link+stroke)
		if got := world.Guards.Weights[:5]; !slices.Equal(got, want) {
			t.Errorf("%s left %v", stroke, got)
		}
	}
}

func TestRestoreKeepsPassableLettersAndClearsTheOthers(t *testing.T) {
	link := drawn(".STW@", ".....") + "&edits=wall:0:0,0:4,0;restore:0:0,0:4,0"
	_, _, world := edited(t, link)
	if got := string(world.Grid.Tiles[:5]); got != ".S..." {
		t.Errorf("the grid has %s", got)
	}
	_, _, world = edited(t, strings.Replace(link, "grid", "guards", 1))
	if got := string(world.Guards.Tiles[:5]); got != ".ST.." {
		t.Errorf("the weighted map has %s", got)
	}
}

func TestRestoringEverythingGivesTheUneditedResult(t *testing.T) {
	for link, strokes := range map[string]string{
		"world=terrain&size=24&change=2":                       "speed@0.5:9:12,12;raise@5:4:6,6;lower@3:3:15,15;wall:1:0,18:23,18",
		"world=guards&preset=empty&size=24&guards=40&patrol=2": "cost@7:9:12,12;guard:0:3,3:4,4:5,5;wall:4:0,16:23,16",
	} {
		want, got := mustRun(t, link), mustRun(t, link+"&edits="+strokes+";restore:32:12,12")
		for i := range want {
			if got[i].Cost != want[i].Cost || !reflect.DeepEqual(got[i].Result, want[i].Result) {
				t.Errorf("%s: %v costs %v, not %v", link, want[i].Choice, got[i].Cost, want[i].Cost)
			}
		}
	}
}

func TestUnburyingLeavesACellAsItWas(t *testing.T) {
	letters := drawn(".ST@", "S..T")
	for link, tools := range map[string][]Tool{
		letters: {Wall, Erase, Restore},
		strings.Replace(letters, "grid", "guards", 1) + "&guards=3":                  {Wall, Erase, Restore, Cost, Guard, Unguard},
		"world=guards&guards=3&data=" + mustPack([]byte("1,9,@,2.5\n0.125,1,7,1\n")): {Wall, Erase, Restore, Cost, Guard, Unguard},
		"world=terrain&size=16": {Wall, Erase, Restore, Raise, Speed},
	} {
		_, unedited, _ := edited(t, link)
		point := rapid.Custom(func(t *rapid.T) search.Point {
			return search.Point{X: rapid.IntRange(0, 3).Draw(t, "x"), Y: rapid.IntRange(0, 1).Draw(t, "y")}
		})
		rapid.Check(t, func(t *rapid.T) {
			before := unedited.Clone()
			for range rapid.IntRange(0, 8).Draw(t, "strokes") {
				_ = before.PaintOnwards(unedited, Stroke{Tool: rapid.SampledFrom(tools).Draw(t, "tool"), Amount: 3, Points: rapid.SliceOfN(point, 1, 3).Draw(t, "points")})
			}
			p := point.Draw(t, "endpoint")
			if !before.Passable(p) {
				return
			}
			after := before.Clone()
			_ = after.PaintOnwards(unedited, Stroke{Tool: Wall, Points: []search.Point{p}})
			_ = after.PaintOnwards(unedited, before.Unbury(unedited, p)...)
			if before.Guards != nil { // the order of the guards means nothing, and Seen shows where they stand
				if slices.Contains(before.Guards.Guards, p) != slices.Contains(after.Guards.Guards, p) {
					t.Fatalf("the guards are %v, not %v", after.Guards.Guards, before.Guards.Guards)
				}
				before.Guards.Guards, after.Guards.Guards = nil, nil
			}
			if !reflect.DeepEqual(before, after) {
				t.Fatalf("%v changed the map", before.Unbury(unedited, p))
			}
		})
	}
}

func TestStrokesThatAWorldLacksAreRefused(t *testing.T) {
	for link, want := range map[string]string{
		"world=voxel&edits=restore:1:2,2,2": "not a brush for the voxel world",
		"world=race&edits=restore:1:2,2":    "not an edit for a race",
		"world=race&edits=erase:3:2,2":      "erase:0:x,y",
	} {
		_, err := Parse(link)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", link, err)
		}
	}
}
