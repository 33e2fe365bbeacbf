package mapfile_test

import (
	"fmt"

	"switchback/core/guards"
	"switchback/core/mapfile"
	"switchback/core/search"
)

// A Moving AI map becomes a weighted one, on which a guard raises the cost of what it sees.
func Example() {
	tiles, err := mapfile.ReadGrid([]byte("type octile\nheight 1\nwidth 5\nmap\n...@.\n"))
	if err != nil {
		panic(err)
	}
	m, err := guards.FromTiles(tiles, guards.DefaultTable(), guards.Settings{Range: 8})
	if err != nil {
		panic(err)
	}
	m.Add(search.Point{})
	fmt.Println(m.Weights)
	// Output: [2 2 2 0 1]
}
