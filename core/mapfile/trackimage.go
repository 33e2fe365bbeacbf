package mapfile

import (
	"fmt"

	"switchback/core/race"
	"switchback/core/search"
)

// ReadTrackImage reads a PNG or a PGM as [race.FromImage] does.
func ReadTrackImage(data []byte, pick *search.Point, checkpoint search.Checkpoint) (*race.Track, error) {
	picture, err := readImage(data, func(width, height int) error {
		if max(width, height) > race.MaxSide {
			return fmt.Errorf("the image is %d × %d, but a track can have at most %d pixels to a side", width, height, race.MaxSide)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return race.FromImage(picture, pick, checkpoint)
}
