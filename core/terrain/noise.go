package terrain

import (
	"math"
	"math/rand"

	"github.com/aquilax/go-perlin"

	"switchback/core/internal/random"
)

// noiseUnit is 1.0 in the whole numbers that noise is rounded to. Platforms that fuse
// multiply and add differ some twenty bits below it.
const noiseUnit = 1 << 30

// noise is fractal Perlin noise with a gain of one half.
type noise struct {
	seed                  uint64
	frequency, lacunarity float64
	octaves               int32
	tiles                 map[[2]int]*perlin.Perlin
	tile                  [2]int
	current               *perlin.Perlin
}

func newNoise(seed uint64, frequency, lacunarity float64, octaves int32) *noise {
	return &noise{seed: seed, frequency: frequency, lacunarity: lacunarity, octaves: octaves, tiles: map[[2]int]*perlin.Perlin{}}
}

// at samples the noise at a cell.
func (n *noise) at(x, y int) int64 {
	u, v := float64(float64(x)*n.frequency), float64(float64(y)*n.frequency)
	// go-perlin repeats every 256 units, so each further period gets its own seed.
	if tile := [2]int{int(u) / perlin.B, int(v) / perlin.B}; n.current == nil || tile != n.tile {
		if n.tiles[tile] == nil {
			seed := n.seed
			if tile != [2]int{} {
				seed = random.At(random.At(seed, uint64(tile[0])), uint64(tile[1]))
			}
			n.tiles[tile] = perlin.NewPerlinRandSource(2, n.lacunarity, n.octaves, newGradientSource(seed))
		}
		n.tile, n.current = tile, n.tiles[tile]
	}
	return int64(math.Round(n.current.Noise2D(u, v) * noiseUnit))
}

// gradientSource feeds go-perlin the numbers that perlin.NewPerlin would, with two
// faults mended: a gradient drawn as (0, 0), which makes the noise NaN, is drawn again,
// and seeds that math/rand would confuse with others get a stream of their own.
type gradientSource struct {
	next        func() int64
	draws       int
	lastWasZero bool
}

func newGradientSource(seed uint64) *gradientSource {
	if seed > 0 && seed < math.MaxInt32 {
		return &gradientSource{next: rand.NewSource(int64(seed)).Int63}
	}
	stream := random.Stream(seed)
	return &gradientSource{next: func() int64 { return int64(stream.Next() >> 1) }}
}

// Int63 implements [rand.Source].
func (s *gradientSource) Int63() int64 {
	// go-perlin draws six numbers for each lattice point. The second and the third are
	// the components of the gradient that two-dimensional noise uses.
	isZero := func(value int64) bool { return value>>32%(2*perlin.B) == perlin.B }
	value := s.next()
	for s.draws < 6*perlin.B && s.draws%6 == 2 && s.lastWasZero && isZero(value) {
		value = s.next()
	}
	s.draws++
	s.lastWasZero = isZero(value)
	return value
}

// Seed implements [rand.Source]. go-perlin never calls it.
func (s *gradientSource) Seed(seed int64) { *s = *newGradientSource(uint64(seed)) }
