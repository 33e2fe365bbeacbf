package voxel_test

import (
	"fmt"

	"switchback/core/search"
	"switchback/core/voxel"
)

func Example() {
	b, err := voxel.NewBuilder(20, 10, 10, false)
	if err != nil {
		panic(err)
	}
	b.Box(search.Point{X: 10}, search.Point{X: 10, Y: 9, Z: 5}, true) // a wall to fly over
	m, err := b.Map()
	if err != nil {
		panic(err)
	}
	started, err := voxel.NewSolver(m).JPS(search.Query{To: search.Point{X: 19, Y: 9}})
	if err != nil {
		panic(err)
	}
	result, err := search.Finish(started, nil)
	if err != nil {
		panic(err)
	}
	moves := len(result.Path) - 1
	fmt.Printf("%d moves, cost %.3f\n", moves, search.Distances(result.Path)[moves])
	// Output: 19 moves, cost 26.831
}
