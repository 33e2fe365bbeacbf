package lab

import (
	"slices"
	"sync"

	"switchback/core/scenario"
)

// The paper reports on three parts of the Warframe benchmark separately, and warns against mixing them.
const (
	warframeStandard = "Warframe's 38 standard maps"
	warframeCapital  = "Warframe's C-maps"
	warframeTest     = "Warframe's test maps"
)

// warframeParts finds a Warframe map's part by its number of voxels. That is the same whatever its
// file is called and however it is packed, and every CSV has it. Maps that links cannot name have
// the sizes that Brewer and Sturtevant print.
var warframeParts = sync.OnceValue(func() map[int]string {
	parts := map[int]string{
		756 * 527 * 617: warframeStandard, // BA2
		662 * 549 * 662: warframeStandard, // BB1
		662 * 549 * 680: warframeStandard, // BB2
		770 * 466 * 564: warframeStandard, // FA1
		826 * 493 * 574: warframeStandard, // FA2
		831 * 364 * 525: warframeStandard, // FB2
		568 * 331 * 868: warframeStandard, // FC1
		497 * 342 * 868: warframeStandard, // FC2
		659 * 569 * 675: warframeStandard, // Full3
		834 * 360 * 553: warframeStandard, // Full4

		1108 * 647 * 723: warframeCapital, // C1
		1093 * 647 * 725: warframeCapital, // C2
		1021 * 647 * 633: warframeCapital, // C3
		1029 * 647 * 645: warframeCapital, // C4
	}
	for _, m := range scenario.PublishedMaps() {
		voxels := m.Width * m.Height * m.Depth
		switch {
		case m.Set != "Warframe":
		case m.Name == "Simple" || m.Name == "Complex":
			parts[voxels] = warframeTest
		default:
			parts[voxels] = warframeStandard
		}
	}
	return parts
})

// family is the generator that made a trial's map, or its part of Warframe, or else "".
func (t *Trial) family() string {
	generator := lookUp(t.Link, "preset")
	if generator != "" {
		return generator
	}
	return warframeParts()[t.Voxels]
}

func (g group) inFamily(families ...string) group {
	return g.where(func(t *Trial) bool { return slices.Contains(families, t.family()) })
}
