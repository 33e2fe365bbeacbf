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

// unshared stands for an algorithm that has no pen until it joins a comparison.
var unshared = Pen{Light: 0x8a8f98, Dark: 0x8a8f98}

// Of returns an algorithm's own pen, or a grey one if it has none.
func Of(algorithm scenario.Algorithm) Pen {
	if algorithm.Pen == nil {
		return unshared
	}
	return pens[*algorithm.Pen]
}

// Share returns a pen for each choice. An algorithm without a pen borrows one that none of the
// others has. A second variant of an algorithm keeps its dashes, and borrows a colour likewise.
// Colours repeat only when there are none left.
func Share(kind scenario.Kind, choices []scenario.Choice) []Pen {
	var taken [len(pens)]bool
	borrowAfter := func(number int) int {
		for range pens {
			number = (number + 1) % len(pens)
			if !taken[number] {
				break
			}
		}
		taken[number] = true
		return number
	}
	numbers := map[string]int{} // by algorithm
	for _, choice := range choices {
		algorithm, _ := scenario.FindAlgorithm(kind, choice.Name)
		if algorithm.Pen != nil {
			numbers[choice.Name] = *algorithm.Pen
			taken[*algorithm.Pen] = true
		}
	}
	for _, choice := range choices {
		_, hasPen := numbers[choice.Name]
		if !hasPen {
			numbers[choice.Name] = borrowAfter(0)
		}
	}
	shared, seen := make([]Pen, len(choices)), map[string]bool{}
	for i, choice := range choices {
		own := numbers[choice.Name]
		shared[i] = pens[own]
		if seen[choice.Name] {
			shared[i] = pens[borrowAfter(own)]
			shared[i].Dashes = pens[own].Dashes
		}
		seen[choice.Name] = true
	}
	return shared
}
