package race

import (
	"testing"

	"switchback/core/internal/random"
)

// Circuit relies on this: it only checks the changes that it makes.
func TestEveryFirstOutlineIsSound(t *testing.T) {
	for seed := range 3000 {
		d := designer{Stream: random.Stream(seed)}
		if d.begin(); !d.outline.sound() {
			t.Fatalf("seed %d begins with %v", seed, d.outline)
		}
	}
}
