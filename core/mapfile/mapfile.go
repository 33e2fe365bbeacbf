// Package mapfile reads and writes map and scenario files, a format to a file. Readers
// take text as people save it: any line ends, a byte-order mark, UTF-16, blank lines,
// stray spaces, and headers in any case or order.
package mapfile

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that is read, after any decompression.
const MaxBytes = 64 << 20

// CheckSize returns an error if a file of this many bytes is too large to read.
func CheckSize(size int64) error {
	if size > MaxBytes {
		return &Error{Message: fmt.Sprintf("the file is larger than the limit of %d MiB", MaxBytes>>20)}
	}
	return nil
}

// Error is a fault in a file.
type Error struct {
	Line    int // from 1, or 0 if the fault is not on one line
	Message string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

func errorAt(line int, format string, args ...any) error {
	return &Error{Line: line, Message: fmt.Sprintf(format, args...)}
}

// Format is a kind of file.
type Format string

// The formats that [Detect] tells apart.
const (
	Unknown      Format = ""
	GridMap      Format = "Moving AI map"
	GridQueries  Format = "Moving AI scenario file"
	GuardsMap    Format = "Guards map"
	CostGrid     Format = "CSV of cell costs"
	TerrainTable Format = "terrain table"
	VoxelMap     Format = "voxel map"
	VoxelQueries Format = "voxel scenario file"
	HeightMap    Format = "PNG height map"
	CentreLine   Format = "centre line of a circuit"
	GeoJSON      Format = "GeoJSON circuit"
	ScenarioFile Format = "Switchback scenario"
)

// HoldsQueries reports whether [ReadQueries] reads the format.
func (f Format) HoldsQueries() bool { return f == GridQueries || f == VoxelQueries }

// Detect finds a file's format from its content, looking inside a gzip or a zip.
func Detect(data []byte) Format {
	if archived(data) {
		return detectArchived(data)
	}
	return detectPlain(data)
}

func detectPlain(data []byte) Format {
	switch {
	case bytes.HasPrefix(data, []byte("\x89PNG")):
		return HeightMap
	case isVoxelBinary(data) || isVoxelText(data[:min(len(data), HeadBytes)]):
		return VoxelMap
	case isGeoJSON(data):
		return GeoJSON
	}
	var opening []string
	for _, line := range lines(data[:min(len(data), HeadBytes)]) {
		if opening = append(opening, line); len(opening) == 8 {
			break
		}
	}
	if len(opening) == 0 {
		return Unknown
	}
	switch word := strings.ToLower(strings.Fields(opening[0])[0]); {
	case (word == "type" || word == "height" || word == "width") && hasExponents(data):
		return GuardsMap
	case word == "type" || word == "height" || word == "width":
		return GridMap
	case word == "version" && isVoxelQueries(opening):
		return VoxelQueries
	case word == "version":
		return GridQueries
	case strings.HasPrefix(word, "v=") || strings.Contains(word, "#v="):
		return ScenarioFile
	case isCentreLine(data):
		return CentreLine
	case slices.ContainsFunc(opening, isTableRow):
		return TerrainTable
	case slices.ContainsFunc(opening, isCostRow):
		return CostGrid
	}
	return Unknown
}

// Text decodes a file as UTF-8, or as its byte-order mark says.
func Text(data []byte) string {
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text)
}

// lines yields each line that is not blank, trimmed, with its number.
func lines(data []byte) iter.Seq2[int, string] {
	text := strings.ReplaceAll(strings.ReplaceAll(Text(data), "\r\n", "\n"), "\r", "\n")
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(text, "\n") {
			number++
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}
