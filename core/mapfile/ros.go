package mapfile

import (
	"errors"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"switchback/core/grid"
)

// ROSMap is the YAML file that says how to read a ROS occupancy image. Its resolution and
// origin are not kept, since a cell is a pixel.
type ROSMap struct {
	// Image is the image's path, as the file gives it.
	Image string

	negate, raw    bool
	occupied, free float64
}

// usualROSMap has what ROS's map_saver writes.
var usualROSMap = ROSMap{occupied: 0.65, free: 0.196}

// yamlEntry is a key, in lower case, and its value without quotes.
type yamlEntry struct {
	line       int
	key, value string
}

// yamlEntries reads as much of YAML as these files use: one mapping, as lines or in braces,
// whose values of interest are scalars.
func yamlEntries(data []byte) (entries []yamlEntry) {
	inBraces := false
	for number, line := range lines(data) {
		if rest, ok := strings.CutPrefix(strings.TrimPrefix(line, "--- "), "{"); ok && entries == nil {
			line, inBraces = rest, true
		}
		for _, part := range splitYAML(line, inBraces) {
			key, value, isEntry := strings.Cut(part, ":")
			if last := len(entries) - 1; isEntry {
				entries = append(entries, yamlEntry{number, strings.ToLower(unquote(key)), unquote(value)})
			} else if last >= 0 && strings.Trim(entries[last].value, "|>-+") == "" { // it has a line of its own
				entries[last].value = unquote(part)
			}
		}
	}
	return entries
}

// splitYAML drops a line's comment, and within braces cuts it at its commas.
func splitYAML(line string, inBraces bool) (parts []string) {
	start, quote := 0, byte(0)
	for i := range len(line) {
		switch c, beginsWord := line[i], i == start || line[i-1] <= ' '; {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case (c == '"' || c == '\'') && (beginsWord || line[i-1] == ':'):
			quote = c
		case c == '#' && beginsWord:
			return append(parts, line[start:i])
		case inBraces && (c == ',' || c == '}'):
			parts, start = append(parts, line[start:i]), i+1
		}
	}
	return append(parts, line[start:])
}

func unquote(text string) string {
	text = strings.TrimSpace(text)
	if last := len(text) - 1; last > 0 && text[0] == text[last] && (text[0] == '"' || text[0] == '\'') {
		return text[1:last]
	}
	return text
}

// isROSMap wants two of the keys, so that a file which lacks one is still called what it is.
func isROSMap(data []byte) bool {
	keys := 0
	for _, entry := range yamlEntries(data[:min(len(data), 1<<13)]) {
		switch entry.key {
		case "image", "negate", "occupied_thresh", "free_thresh", "origin":
			keys++
		}
	}
	return keys >= 2
}

// ReadROSMap reads the YAML file of a ROS map.
func ReadROSMap(data []byte) (m ROSMap, err error) {
	if data, err = Content(data, nil); err != nil {
		return m, err
	}
	if len(data) > MaxYAMLBytes {
		return m, errorAt(0, "the YAML is larger than the limit of %d KiB", MaxYAMLBytes>>10)
	}
	given := map[string]bool{}
	for _, entry := range yamlEntries(data) {
		known, err := m.set(entry.key, entry.value)
		if known && given[entry.key] {
			err = errors.New("is given twice")
		}
		if given[entry.key] = true; err != nil {
			return m, errorAt(entry.line, "%s %v", entry.key, err)
		}
	}
	for _, key := range []string{"image", "occupied_thresh", "free_thresh"} {
		if !given[key] {
			return m, errorAt(0, "the YAML has no %s, which a ROS map needs", key)
		}
	}
	if m.free > m.occupied {
		return m, errorAt(0, "free_thresh is %v, which is above occupied_thresh, %v", m.free, m.occupied)
	}
	return m, nil
}

func (m *ROSMap) set(key, value string) (known bool, err error) {
	word, wanted := strings.ToLower(value), ""
	switch key {
	case "image":
		if m.Image = value; value == "" {
			wanted = "the name of a PGM or PNG file"
		}
	case "negate":
		if m.negate = inWords("1 true yes on", word); !m.negate && !inWords("0 false no off", word) {
			wanted = "0 or 1"
		}
	case "mode":
		if m.raw = word == "raw"; !inWords("trinary scale raw", word) {
			wanted = "trinary, scale or raw"
		}
	case "occupied_thresh", "free_thresh":
		share, err := strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64) // map_saver writes in the user's locale
		if err != nil || !(share >= 0 && share <= 1) {
			wanted = "a number from 0 to 1"
		}
		if key == "free_thresh" {
			m.free = share
		} else {
			m.occupied = share
		}
	default:
		return false, nil
	}
	if wanted != "" {
		err = fmt.Errorf("is %.40q, but must be %s", value, wanted)
	}
	return true, err
}

// ReadGrid reads the map's image. An occupied cell is a wall. An unknown one is water, which
// is blocked as well but can be told apart.
func (m ROSMap) ReadGrid(data []byte) (*grid.Map, error) {
	picture, err := ReadImage(data)
	if err != nil {
		return nil, err
	}
	return tilesOf(picture, m.tile), nil
}

func (m ROSMap) tile(c color.RGBA64) byte {
	sum, full := int(c.R)+int(c.G)+int(c.B), 3*white
	if m.raw { // a grey is a percentage
		full = 3 * 100 * 257
	} else if !m.negate {
		sum = full - sum
	}
	switch occupancy := float64(sum) / float64(full); {
	case c.A < white || occupancy > 1:
	case occupancy > m.occupied || occupancy == 1:
		return grid.Wall
	case occupancy < m.free || occupancy == 0:
		return grid.Ground
	}
	return grid.Water
}

// readROSPair returns the image as a Moving AI map.
func readROSPair(yaml, image member) ([]byte, error) {
	text, err := yaml.readAll()
	var settings ROSMap
	if err == nil {
		settings, err = ReadROSMap(text)
	}
	if err != nil {
		return nil, yaml.blame(err)
	}
	data, err := image.readAll()
	var m *grid.Map
	if err == nil {
		m, err = settings.ReadGrid(data)
	}
	if err != nil {
		return nil, image.blame(err)
	}
	return WriteGrid(m), nil
}
