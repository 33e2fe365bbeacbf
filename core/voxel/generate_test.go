package voxel

import (
	"bytes"
	"errors"
	"testing"
)

var families = map[string]Family{"debris": Debris, "sandstone": Sandstone, "mine": Mine, "plant": Plant}

func TestFamiliesKeepTheirPromises(t *testing.T) {
	sizes := []point{at(16, 16, 16), at(16, 16, 16), at(16, 16, 16), at(17, 16, 19), at(64, 64, 64), at(300, 200, 16),
		at(1500, 16, 16), at(16, 700, 17), at(16, 16, 8192), at(42, 42, 900)}
	for d := newDice(1); len(sizes) < 50; {
		sizes = append(sizes, at(16+d.Below(40), 16+d.Below(40), 16+d.Below(40)))
	}
	for name, family := range families {
		for seed, size := range sizes {
			m, err := family.Generate(size.X, size.Y, size.Z, uint64(seed), stopAt(t, 20000))
			if err != nil {
				t.Errorf("%s %v, seed %d, does not end: %v", name, size, seed, err)
				continue
			}
			volume, free := size.X*size.Y*size.Z, m.Free()
			region := must(m.LargestRegion(name == "mine", nil))
			var kept bool
			switch name {
			case "sandstone":
				kept = 100*free >= 14*volume && 100*free <= 27*volume && region.Free() == free
			case "mine":
				kept = region != nil && region.Free() == free && m.Dense()
			default:
				kept = free < volume && 2*region.Free() > volume
			}
			if !kept {
				t.Errorf("%s %v, seed %d: %d of %d voxels are free", name, size, seed, free, volume)
			}
		}
	}
}

func TestTheSeedDecidesAGeneratedMap(t *testing.T) {
	for name, family := range families {
		generate := func(seed uint64) []byte { return must(family.Generate(40, 33, 20, seed, nil)).Binary() }
		if !bytes.Equal(generate(1), generate(1)) || bytes.Equal(generate(1), generate(2)) {
			t.Errorf("%s does not follow its seed", name)
		}
	}
}

func TestGeneratorsStopWhenAsked(t *testing.T) {
	for name, family := range families {
		t.Run(name, func(t *testing.T) {
			if _, err := family.Generate(64, 64, 64, 1, stopAt(t, 2)); !errors.Is(err, errStop) {
				t.Errorf("cancelling gave %v", err)
			}
			if _, err := family.Generate(64, 15, 64, 1, nil); err == nil {
				t.Error("a side of 15 was accepted")
			}
		})
	}
}
