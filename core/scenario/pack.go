package scenario

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"switchback/core/internal/bounded"
	"switchback/core/mapfile"
)

// Pack returns a map file as text for [Source.Data]: compressed with zlib, in URL-safe
// base 64. A height map is first reduced to its sixteen levels, which needs it to be sound.
// A voxel map is reduced to its binary form likewise.
func Pack(file []byte) (string, error) { return PackFor(Terrain, file) }

// PackFor is [Pack] for a file that opens in the given world. An image of a track is kept as
// it is, and one of walls becomes a Moving AI map.
func PackFor(world Kind, file []byte) (string, error) {
	file, err := mapfile.Content(file, nil)
	if err != nil {
		return "", err
	}
	if format := mapfile.Detect(file); format.IsImage() && world != Race {
		switch w, err := readWorld(file, format, world == Terrain); {
		case err != nil:
			return "", err
		case w.Terrain != nil:
			file = mapfile.WriteHeights(w.Terrain)
		default:
			file = mapfile.WriteGrid(w.Grid)
		}
	}
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, err = writer.Write(file)
	err = errors.Join(err, writer.Close())
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// onlyPacked drops the spaces and punctuation that mail can leave in or after packed text.
func onlyPacked(text string) string {
	return cmp.Or(strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' || r == '_' {
			return r
		}
		return -1
	}, text), text)
}

func unpack(text string) ([]byte, error) {
	data, err := bounded.ReadAll(func() (io.Reader, error) {
		return zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	}, mapfile.MaxBytes)
	switch {
	case errors.Is(err, bounded.ErrTooLong):
		return nil, fmt.Errorf("once decompressed, %w", mapfile.CheckSize(mapfile.MaxBytes+1))
	case err != nil:
		return nil, errors.New("the map in the link is damaged or cut short")
	}
	return data, nil
}
