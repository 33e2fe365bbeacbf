package terrain_test

import (
	"fmt"

	"switchback/core/search"
	"switchback/core/terrain"
)

// The quickest way along a slow strip is to leave it for the fast one beside it.
func Example() {
	m, err := terrain.New(6, 2)
	if err != nil {
		panic(err)
	}
	for x := range m.Width {
		m.Columns[x].Speed, m.Columns[m.Width+x].Speed = 10, 100
	}
	quickest, err := terrain.NewSolver(m, terrain.DefaultClimb).TimeStarExact(search.Query{To: search.Point{X: 5}}, nil)
	if err != nil {
		panic(err)
	}
	result, _ := search.Finish(quickest, nil)
	fmt.Println(result.Path)
	// Output: [0,0 1,1 2,1 3,1 4,1 5,0]
}
