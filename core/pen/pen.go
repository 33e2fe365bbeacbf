// Package pen gives each algorithm of a comparison its colour and dashes.
package pen

import "switchback/core/scenario"

// Pen is how an algorithm is drawn everywhere. The colours stay apart under the common
// kinds of colour blindness (after Okabe and Ito), and the dashes do without colour.
type Pen struct {
	Light, Dark uint32    // 0xRRGGBB, for each theme
	Dashes      []float64 // in line widths; none for a solid line
}

var pens = [...]Pen{
	{0xd55e00, 0xff8f4d, []float64{2.6, 2}},
	{0x0068b0, 0x5cb8ff, nil},
	{0xb4408c, 0xf08fcb, []float64{0.1, 1.9}},
	{0x00875f, 0x3fd6a4, []float64{5, 2}},
	{0xb98200, 0xf5cf47, []float64{3.5, 2, 0.1, 2}},
	{0x2f9fd0, 0xa5e3f5, []float64{1.2, 2}},
	{0x40308f, 0xb3a6ff, []float64{5, 2, 0.1, 2, 0.1, 2}},
	{0x00748a, 0x4fd8e8, []float64{14, 1.6}},
	{0x7a4a1d, 0xd9b48a, []float64{8, 2, 2, 2}},
}

// Of returns an algorithm's own pen.
func Of(algorithm scenario.Algorithm) Pen { return pens[algorithm.Pen%len(pens)] }

// Share returns a pen for each choice. A second variant of an algorithm keeps its dashes,
// and borrows a colour that none of the others owns, while there is one.
func Share(kind scenario.Kind, choices []scenario.Choice) []Pen {
	var owned, used [len(pens)]bool
	numbers := make([]int, len(choices))
	for i, choice := range choices {
		algorithm, _ := scenario.FindAlgorithm(kind, choice.Name)
		numbers[i] = algorithm.Pen % len(pens)
		owned[numbers[i]] = true
	}
	assigned := make([]Pen, len(choices))
	for i, own := range numbers {
		number := own
		for tried := 0; tried < len(pens) && (used[number] || number != own && owned[number]); tried++ {
			number = (number + 1) % len(pens)
		}
		used[number], assigned[i] = true, pens[number]
		assigned[i].Dashes = pens[own].Dashes
	}
	return assigned
}
