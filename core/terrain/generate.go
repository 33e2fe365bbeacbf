package terrain

import (
	"math"

	"switchback/core/internal/random"
	"switchback/core/search"
)

// The generators give the same terrain for the same arguments in every release.

// Relief is a way to draw heights.
type Relief uint8

const (
	// Hills are smooth, and span all the levels.
	Hills Relief = iota
	// Paper is the paper's rough noise: frequency 0.15, five octaves, lacunarity 5, gain 0.5.
	Paper
)

// DrawHeights sets every column's level from the seed.
func (m *Map) DrawHeights(relief Relief, seed uint64, checkpoint search.Checkpoint) error {
	// The level is 8·(noise/amplitude + 1). For Paper, the amplitude is the octaves' sum.
	field, amplitude := newNoise(seed, 0.15, 5, 5), int64(1.9375*noiseUnit)
	if relief == Hills {
		field, amplitude = newNoise(seed, 1/m.featureSize(), 2.125, 3), noiseUnit*5/8
	}
	for y := range m.Height {
		if err := checkpoint.Reach(y, m.Height); err != nil {
			return err
		}
		for x := range m.Width {
			level := (field.at(x, y) + amplitude) * (Levels / 2) / amplitude
			m.Columns[y*m.Width+x].Level = uint8(min(max(level, 0), Levels-1))
		}
	}
	return nil
}

// featureSize is the width of a hill in cells. It grows more slowly than the map, so a
// larger map has both larger hills and more of them.
func (m *Map) featureSize() float64 {
	return 4 * math.Sqrt(float64(max(m.Width, m.Height)))
}

// Speeds is a way to draw speeds.
type Speeds uint8

const (
	// Patches are regions of fast and slow ground, from a second noise field.
	Patches Speeds = iota
	// Scattered speeds are uniform and independent from column to column, as in the paper.
	Scattered
)

// DrawSpeeds sets the speed of every column that is not pinned. Draw 0 is the terrain as
// generated; later draws are what speeds change to.
func (m *Map) DrawSpeeds(speeds Speeds, seed uint64, draw int) {
	seed = random.At(seed, uint64(draw))
	speedAt := func(x, y int) int64 {
		return MinSpeed + int64(random.At(seed, uint64(y*MaxSide+x))%(MaxSpeed-MinSpeed+1))
	}
	if speeds == Patches {
		speedAt = m.patches(seed)
	}
	for y := range m.Height {
		for x := range m.Width {
			if column := &m.Columns[y*m.Width+x]; column.Marks&Pinned == 0 {
				column.Speed = uint16(speedAt(x, y))
			}
		}
	}
}

// patches samples noise on a coarse lattice and interpolates, which is quick enough to
// redraw a large map while an agent crosses it.
func (m *Map) patches(seed uint64) func(x, y int) int64 {
	size := m.featureSize() * 0.625
	shift := 0
	for float64(int(24)<<shift) < size {
		shift++
	}
	pitch, stride := 1<<shift, m.Width>>shift+2
	field := newNoise(seed, 1/size, 2.125, 2)
	lattice := make([]int64, stride*(m.Height>>shift+2))
	for i := range lattice {
		// Noise is zero at the origin, which would make every map's corner alike.
		lattice[i] = field.at(i%stride*pitch+MaxSide/16, i/stride*pitch+MaxSide/16)
	}
	return func(x, y int) int64 {
		corners := lattice[y>>shift*stride+x>>shift:]
		right, down := int64(x&(pitch-1)), int64(y&(pitch-1))
		left, up := int64(pitch)-right, int64(pitch)-down
		value := (up*(left*corners[0]+right*corners[1]) + down*(left*corners[stride]+right*corners[stride+1])) >> (2 * shift)
		const middle, contrast = (MinSpeed + MaxSpeed) / 2, 420
		return min(max(middle+value*contrast>>30, MinSpeed), MaxSpeed)
	}
}
