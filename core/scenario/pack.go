package scenario

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"switchback/core/mapfile"
)

// Pack returns a map file as text for [Source.Data]: compressed with zlib, in URL-safe
// base 64. A height map is first reduced to its sixteen levels, which needs it to be sound.
// A voxel map is reduced to its binary form likewise.
func Pack(file []byte) (string, error) { return PackFor(Terrain, file) }

// PackFor is [Pack] for a file that opens in the given world. An image of a track is kept as it is.
func PackFor(world Kind, file []byte) (string, error) {
	file, err := mapfile.Content(file, nil)
	if err != nil {
		return "", err
	}
	if mapfile.Detect(file) == mapfile.HeightMap && world != Race {
		m, err := mapfile.ReadHeights(file)
		if err != nil {
			return "", err
		}
		file = mapfile.WriteHeights(m)
	}
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, err = writer.Write(file)
	err = errors.Join(err, writer.Close())
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

var errDamagedData = errors.New("the map in the link is damaged or cut short")

func unpack(text string) ([]byte, error) {
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	if err != nil {
		return nil, errDamagedData
	}
	data, err := io.ReadAll(io.LimitReader(reader, mapfile.MaxBytes+1))
	if err != nil {
		return nil, errDamagedData
	}
	return data, mapfile.CheckSize(int64(len(data)))
}
