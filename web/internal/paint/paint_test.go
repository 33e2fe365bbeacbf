package paint

import (
	"slices"
	"testing"

	"switchback/core/scenario"
)

func TestAlgorithmsOfAWorldHaveTheirOwnPens(t *testing.T) {
	for _, world := range scenario.Kinds() {
		var colours []uint32
		for _, algorithm := range scenario.Algorithms(world) {
			if slices.Contains(colours, PenOf(algorithm).Light) {
				t.Errorf("%s shares its colour on %s", algorithm.Name, world)
			}
			colours = append(colours, PenOf(algorithm).Light)
		}
	}
}
