package formula

import (
	"math"
	"strings"
	"testing"
)

func TestValues(t *testing.T) {
	for text, want := range map[string]float64{
		"max(dx,dy) + 0.5*min(dx,dy)": 5.5, "1+2*3": 7, "8-2-1": 5, "8/2/2": 2, "-dx^2": -9, "2*-dy": -8, "(1+2)*3": 9,
		" SQRT( dx**2 + dy² ) ": 5, "dx × (√2 − √2)": 0, "min(9,dy,dx,7)": 3, "dy % dx": 1, "floor(dy/dx)": 1, "abs(dx-dy)": 1, ".5": 0.5, "dx^0": 1,
		"1/0": math.Inf(1),
	} {
		f, err := Parse(text, "dx", "dy")
		if err != nil || f.Of([]float64{3, 4}) != want {
			t.Errorf("%q is not %v (%v)", text, want, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"": "ends where it needs a number", "dx +": "ends where", "2dx": `character 2 of the formula is 'd', where it needs an operator`,
		"(dx": `needs ")"`, "dx)": "character 3", "alert(1)": `"alert" is not known`, "max(dx)": "max takes 2 to 8", "abs(1,2)": "one argument",
		"sqrt dx": `"(" after sqrt`, "1.2.3": "not a number", "dx^0.5": "use sqrt", "dx^99": "a power", "dx;1": "';'", "dx\x00": "character 3",
		strings.Repeat("(", 99): "nests deeper", strings.Repeat("-", 99): "nests deeper", strings.Repeat("1+", 200): "longer than",
	} {
		if _, err := Parse(text, "dx", "dy"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, not %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("max(dx,dy) + (√2-1)*min(dx,-dy)^2 % 3")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := Parse(text, "dx", "dy")
		if err != nil {
			return
		}
		again, err := Parse(Tidy(text), "dx", "dy")
		if err != nil || math.Float64bits(again.Of([]float64{3, 4})) != math.Float64bits(parsed.Of([]float64{3, 4})) {
			t.Fatalf("tidying changed %q (%v)", text, err)
		}
	})
}
