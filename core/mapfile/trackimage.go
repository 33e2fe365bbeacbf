package mapfile

import (
	"bytes"
	"image/png"

	"switchback/core/race"
	"switchback/core/search"
)

// ReadTrackImage reads a PNG as [race.FromImage] does.
func ReadTrackImage(data []byte, pick *search.Point, checkpoint search.Checkpoint) (*race.Track, error) {
	if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return nil, errorAt(0, "the file is not a PNG: save the image of the track as one")
	}
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errorAt(0, "the PNG is damaged (%v)", err)
	}
	if max(config.Width, config.Height) > race.MaxSide {
		return nil, errorAt(0, "the image is %d × %d, but a track can have at most %d pixels to a side", config.Width, config.Height, race.MaxSide)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errorAt(0, "the PNG is damaged or cut short (%v)", err)
	}
	return race.FromImage(picture, pick, checkpoint)
}
