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

// Pack returns a map that [ReadWorld] read as text for [Source.Data]: its file,
// compressed with zlib, in URL-safe base 64.
func Pack(w World) string {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	// Writing to memory cannot fail.
	if w.Terrain != nil {
		_, _ = writer.Write(mapfile.WriteHeights(w.Terrain))
	} else {
		_, _ = writer.Write(mapfile.WriteGrid(w.Grid))
	}
	_ = writer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

var errDamagedData = errors.New("the map in the link is damaged or cut short")

func unpack(text string) ([]byte, error) {
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	if err != nil {
		return nil, errDamagedData
	}
	// The byte beyond the limit is for ReadWorld to refuse.
	data, err := io.ReadAll(io.LimitReader(reader, mapfile.MaxBytes+1))
	if err != nil {
		return nil, errDamagedData
	}
	return data, nil
}
