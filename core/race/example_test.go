package race_test

import (
	"fmt"
	"log"

	"switchback/core/race"
)

func Example() {
	course, err := race.NewCourse(race.Circuit(42), race.Settings{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	obstacles, err := course.Scatter(3, 1)
	if err != nil {
		log.Fatal(err)
	}
	lap, err := course.Hybrid(race.Race{Obstacles: obstacles})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f s, %d collisions\n", lap.Seconds(), len(lap.Collisions))
	// Output: 27.30 s, 0 collisions
}
