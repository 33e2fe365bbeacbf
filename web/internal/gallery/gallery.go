// Package gallery lists the maps that the page offers.
package gallery

import (
	"fmt"
	"strings"

	"switchback/core/scenario"
)

// IndexFile is where the site keeps its own sections, as JSON.
const IndexFile = "gallery.json"

// Section is a group of maps.
type Section struct {
	Title   string  `json:"title"`
	Entries []Entry `json:"entries"`
}

// Entry is a scenario to open with a click.
type Entry struct {
	Title string `json:"title"`
	Note  string `json:"note"`
	Link  string `json:"link"`
	// Thumbnails are the addresses of a light and a dark picture, if there are any.
	Thumbnails []string `json:"thumbnails,omitempty"`
	// Queries is the map's .scen file, if its Address is not empty.
	Queries scenario.Remote `json:"queries,omitzero"`
}

// Credit is a group of published maps by the same authors.
type Credit struct {
	Text    string
	Entries []Entry
}

// Dimensions writes a map's size. A flat one has depth 0.
func Dimensions(width, height, depth int) string {
	if depth == 0 {
		return fmt.Sprintf("%d × %d", width, height)
	}
	return fmt.Sprintf("%d × %d × %d", width, height, depth)
}

// Published lists the benchmarks, which are fetched from their publishers.
func Published() (groups []Credit) {
	for _, m := range scenario.PublishedMaps() {
		if len(groups) == 0 || groups[len(groups)-1].Text != m.Credit {
			groups = append(groups, Credit{Text: m.Credit})
		}
		group := &groups[len(groups)-1]
		group.Entries = append(group.Entries, Entry{
			Title: m.Name, Note: m.Set + " · " + strings.ReplaceAll(Dimensions(m.Width, m.Height, m.Depth), " ", "\u00a0"),
			Link: "map=" + m.Name, Queries: m.Queries,
		})
	}
	return groups
}
