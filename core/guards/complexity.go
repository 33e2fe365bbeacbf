package guards

import (
	"encoding/json"
	"fmt"
	"image"
	"math"

	"switchback/core/grid"
	"switchback/core/search"
)

const (
	// ChunkSide is the side of the tiles of [ChunkedComplexity].
	ChunkSide = 16
	// MaxExactCells is the most passable cells for [ExactComplexity], whose time grows
	// with their square.
	MaxExactCells = 1 << 14
)

// Complexity compares a map's symmetrical paths with and without its weights. Each pair
// of connected cells contributes its number of optimal paths, less one.
type Complexity struct {
	Uniform, Weighted float64
}

// Ratio is the paper's weight complexity. It is +Inf if the weights leave no symmetry at
// all, and 1 if there was none to lose.
func (c Complexity) Ratio() float64 {
	if c.Uniform == c.Weighted {
		return 1
	}
	return c.Uniform / c.Weighted
}

// MarshalJSON writes null for a number that is infinite.
func (c Complexity) MarshalJSON() ([]byte, error) {
	finite := func(value float64) any {
		if math.IsInf(value, 0) {
			return nil
		}
		return value
	}
	return json.Marshal(map[string]any{"uniform_paths": finite(c.Uniform), "weighted_paths": finite(c.Weighted), "ratio": finite(c.Ratio())})
}

// Passable counts the cells that can be stood on.
func Passable(m *grid.Weighted) (cells int) {
	for _, weight := range m.Weights {
		if weight != 0 {
			cells++
		}
	}
	return cells
}

// ExactComplexity counts paths between all pairs of cells.
func ExactComplexity(m *grid.Weighted, checkpoint search.Checkpoint) (Complexity, error) {
	if passable := Passable(m); passable > MaxExactCells {
		return Complexity{}, fmt.Errorf("exact weight complexity is for maps of up to %d passable cells, and this one has %d: use the chunked form", MaxExactCells, passable)
	}
	return complexityByTiles(m, max(m.Width, m.Height), checkpoint)
}

// ChunkedComplexity counts paths only within each 16 × 16 tile, and adds the tiles up.
func ChunkedComplexity(m *grid.Weighted, checkpoint search.Checkpoint) (Complexity, error) {
	return complexityByTiles(m, ChunkSide, checkpoint)
}

func complexityByTiles(m *grid.Weighted, side int, checkpoint search.Checkpoint) (c Complexity, err error) {
	counter := symmetryCounter{known: map[string]float64{}, checkpoint: checkpoint, total: 2 * len(m.Weights)}
	for top := 0; top < m.Height; top += side {
		for left := 0; left < m.Width; left += side {
			tile := crop(m, image.Rect(left, top, min(left+side, m.Width), min(top+side, m.Height)))
			if err := counter.add(&c.Weighted, tile); err != nil {
				return Complexity{}, err
			}
			for cell, weight := range tile.Weights {
				if weight != 0 {
					tile.Weights[cell] = 1
				}
			}
			if err := counter.add(&c.Uniform, tile); err != nil {
				return Complexity{}, err
			}
		}
	}
	return c, nil
}

func crop(m *grid.Weighted, area image.Rectangle) *grid.Weighted {
	tile := &grid.Weighted{Width: area.Dx(), Height: area.Dy()}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		tile.Weights = append(tile.Weights, m.Weights[y*m.Width+area.Min.X:y*m.Width+area.Max.X]...)
	}
	return tile
}

// symmetryCounter remembers tiles, since open ground makes many of them alike.
type symmetryCounter struct {
	solver      grid.WeightedSolver
	known       map[string]float64
	checkpoint  search.Checkpoint
	done, total int
}

func (c *symmetryCounter) add(sum *float64, tile *grid.Weighted) (err error) {
	key := fmt.Sprint(tile.Width, tile.Weights)
	paths, ok := c.known[key]
	if !ok {
		paths, err = c.count(tile)
		c.known[key] = paths
	}
	*sum, c.done = *sum+paths, c.done+len(tile.Weights)
	return err
}

func (c *symmetryCounter) count(tile *grid.Weighted) (paths float64, err error) {
	if err := c.solver.Update(tile); err != nil {
		return 0, err
	}
	counts := make([]float64, len(tile.Weights))
	for cell, weight := range tile.Weights {
		if weight == 0 {
			continue
		}
		if err := c.checkpoint.Reach(c.done+cell, c.total); err != nil {
			return 0, err
		}
		if err := c.solver.CountPaths(search.Point{X: cell % tile.Width, Y: cell / tile.Width}, counts); err != nil {
			return 0, err
		}
		for _, count := range counts[cell+1:] { // each pair once
			paths += max(count-1, 0)
		}
	}
	return paths, nil
}
