// Package guards implements Moghadam, Ebrahimi and Harabor, "Guards: Benchmarks for
// weighted grid-based pathfinding" (2024): guards whose sight makes cells dearer, and
// measures of how hard the resulting map is to search.
package guards

import (
	"fmt"
	"image"
	"math"
	"slices"

	"switchback/core/grid"
	"switchback/core/internal/random"
	"switchback/core/search"
)

const (
	// MaxGuards is the most guards on a map.
	MaxGuards = 1 << 14
	// MaxRange is the greatest [Settings.Range].
	MaxRange = 128
	// DefaultCap is the dataset's limit on a weight.
	DefaultCap = 1 << 20
)

// Settings say what guards do. The zero value is the dataset's.
type Settings struct {
	// Range is the side of the square that a guard watches. 0 means a 32nd of the map's
	// shorter side, and at least 4.
	Range int
	// Cap is the weight above which guards raise no cell. 0 means [DefaultCap].
	Cap int
	// Linear multiplies a cell's weight by 1 + guards, rather than by 2 to the guards.
	Linear bool
}

// Map is weighted terrain with guards on it. Change it only through its methods. Its
// slices hold the cell x,y at y*Width+x.
type Map struct {
	// Weighted is what searches see: the ground, and the guards' sight of it.
	grid.Weighted
	Settings Settings
	Table    Table

	Tiles []byte
	// Ground is each cell's weight when no guard sees it.
	Ground []float64
	Guards []search.Point
	// Seen counts the guards who see each cell.
	Seen []uint16
}

// FromTiles reads a map's letters through a table.
func FromTiles(tiles *grid.Map, table Table, settings Settings) (*Map, error) {
	weighted, err := grid.NewWeighted(tiles.Width, tiles.Height)
	if err != nil {
		return nil, err
	}
	var rows [256]*Terrain
	for cell, letter := range tiles.Tiles {
		if rows[letter] == nil {
			row, ok := table.Find(letter)
			if !ok {
				return nil, fmt.Errorf("cell %d,%d is %q, a letter that the terrain table does not have", cell%tiles.Width, cell/tiles.Width, letter)
			}
			rows[letter] = &row
		}
		weighted.Weights[cell] = rows[letter].Weight
	}
	m := FromWeights(weighted, table, settings)
	copy(m.Tiles, tiles.Tiles)
	return m, nil
}

// FromWeights takes a map's weights as plain ground.
func FromWeights(ground *grid.Weighted, table Table, settings Settings) *Map {
	cells := len(ground.Weights)
	m := &Map{
		Weighted: *ground.Clone(), Settings: settings, Table: table,
		Tiles: make([]byte, cells), Ground: slices.Clone(ground.Weights), Seen: make([]uint16, cells),
	}
	for cell, weight := range m.Ground {
		if m.Tiles[cell] = grid.Ground; weight == 0 {
			m.Tiles[cell] = grid.Wall
		}
	}
	return m
}

// Clone returns a copy whose cells and guards can be changed apart from m's.
func (m *Map) Clone() *Map {
	clone := *m
	clone.Weights, clone.Tiles, clone.Ground = slices.Clone(m.Weights), slices.Clone(m.Tiles), slices.Clone(m.Ground)
	clone.Guards, clone.Seen = slices.Clone(m.Guards), slices.Clone(m.Seen)
	return &clone
}

// Range returns the range in force.
func (m *Map) Range() int {
	if m.Settings.Range > 0 {
		return m.Settings.Range
	}
	return DefaultRange(m.Width, m.Height)
}

// DefaultRange is the dataset's range on a map of this size.
func DefaultRange(width, height int) int { return max(4, min(width, height)/32) }

// Place adds guards on distinct free cells, drawn uniformly from the seed. As in the
// dataset, each count is drawn afresh: 64 guards are not among the 128.
func (m *Map) Place(count int, seed uint64, checkpoint search.Checkpoint) error {
	if count == 0 {
		return nil
	}
	taken := make([]bool, len(m.Ground))
	for _, guard := range m.Guards {
		taken[guard.Y*m.Width+guard.X] = true
	}
	var free []int32
	for cell, weight := range m.Ground {
		if weight != 0 && !taken[cell] {
			free = append(free, int32(cell))
		}
	}
	if count > len(free) {
		return fmt.Errorf("%d guards need a free cell each, and the map has only %d", count, len(free))
	}
	if count < 0 || count+len(m.Guards) > MaxGuards {
		return fmt.Errorf("a map can have from 0 to %d guards", MaxGuards)
	}
	stream := random.Stream(random.At(seed, uint64(count)))
	for i := range count {
		if err := checkpoint.Reach(i, count); err != nil {
			return err
		}
		pick := i + stream.Below(len(free)-i)
		free[i], free[pick] = free[pick], free[i]
		guard := search.Point{X: int(free[i]) % m.Width, Y: int(free[i]) / m.Width}
		m.Guards = append(m.Guards, guard)
		m.watch(guard, 1)
	}
	m.reweigh(m.bounds())
	return nil
}

// Add puts a guard on a passable cell that has none, if there is room for one more.
func (m *Map) Add(p search.Point) {
	if m.Passable(p) && !slices.Contains(m.Guards, p) && len(m.Guards) < MaxGuards {
		m.Guards = append(m.Guards, p)
		m.reweigh(m.watch(p, 1))
	}
}

// Remove takes the guard, if any, off a cell.
func (m *Map) Remove(p search.Point) {
	if i := slices.Index(m.Guards, p); i >= 0 {
		m.Guards = slices.Delete(m.Guards, i, i+1)
		m.reweigh(m.watch(p, -1))
	}
}

// Edit lets change rewrite Tiles and Ground within an area, and then brings the guards
// who look on it up to date. One who is walled in is gone.
func (m *Map) Edit(area image.Rectangle, change func()) {
	affected := func(guard search.Point) bool {
		return image.Pt(guard.X, guard.Y).In(area) || m.View(guard).Overlaps(area)
	}
	var looking []search.Point
	stale := area.Intersect(m.bounds())
	for _, guard := range m.Guards {
		if affected(guard) {
			looking, stale = append(looking, guard), stale.Union(m.watch(guard, -1))
		}
	}
	change()
	buried := func(guard search.Point) bool { return m.Ground[guard.Y*m.Width+guard.X] == 0 }
	for _, guard := range slices.DeleteFunc(looking, buried) {
		stale = stale.Union(m.watch(guard, 1))
	}
	m.Guards = slices.DeleteFunc(m.Guards, buried)
	m.reweigh(stale)
}

func (m *Map) bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

func (m *Map) reweigh(area image.Rectangle) {
	limit := float64(m.Settings.Cap)
	if limit == 0 {
		limit = DefaultCap
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for cell := y*m.Width + area.Min.X; cell < y*m.Width+area.Max.X; cell++ {
			ground, factor := m.Ground[cell], float64(uint64(1)<<min(m.Seen[cell], 62))
			if m.Settings.Linear {
				factor = float64(m.Seen[cell]) + 1
			}
			if m.Weights[cell] = ground; factor > 1 && ground < limit {
				m.Weights[cell] = math.Min(ground*factor, limit)
			}
		}
	}
}
