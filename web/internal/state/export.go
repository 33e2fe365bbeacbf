package state

import (
	"fmt"
	"strconv"
	"strings"

	"switchback/web/internal/handout"
)

// Exporter makes the files that need the browser. A nil function is one that it cannot make.
type Exporter struct {
	// Picture returns the stage as a PNG.
	Picture func() []byte
	// Page returns the site as one HTML file that opens a link, and holds its map if that has an address.
	Page func(title, link, mapAddress string, mapFile []byte, done func([]byte, error))
}

// Exports lists the files that the scenario can be saved as.
func (s *Session) Exports() []Action {
	h := &s.Share
	ready := !s.Busy() && !s.Scene.Stale && s.Scene.Sheet == nil
	return []Action{
		Action{"PNG picture", func() { s.export(".png", h.Exporter.Picture()) }}.onlyIf(h.Exporter.Picture != nil),
		Action{"SVG handout", func() { s.export(".svg", s.handout()) }}.onlyIf(ready),
		Action{"Offline HTML page", s.exportPage}.onlyIf(ready && h.Exporter.Page != nil),
		Action{"Posthoc trace", s.savePosthoc}.onlyIf(ready && s.Scene.Focused() != nil),
		{"Save as a file", func() { s.export(".switchback", h.scenario(false).File()) }},
	}
}

// export saves a file under the map's name.
func (s *Session) export(extension string, data []byte) {
	name := strings.TrimSuffix(s.Current.FileName(), ".switchback") + extension
	s.Share.Notice = fmt.Sprintf("Saved %.80s.", name)
	s.host.Save(name, data)
	s.host.Changed()
}

// handout draws the moment that the timeline is paused at, or its end if it is playing.
func (s *Session) handout() []byte {
	stage, h := &s.Scene, &s.Share
	if timeline := stage.Timeline; timeline.Playing {
		defer func() { stage.Timeline = timeline }()
		stage.Timeline.Seek(1)
	}
	for unfinished := true; unfinished; { // each call does only a frame's worth
		unfinished = stage.Sync()
	}
	words := handout.Words{Title: h.title(), Caption: h.chosen.Caption, Question: h.chosen.Question, Note: "Map: " + s.Current.Title()}
	for _, brief := range s.Briefs()[:len(stage.Runs)] {
		words.Results = append(words.Results, strings.TrimSuffix(brief.Title+": "+brief.Cost+" · "+brief.Detail, " · "))
	}
	if stage.World.Voxels != nil {
		words.Note += fmt.Sprintf(" · the layer z = %d, with paths seen from above", stage.Layer())
	}
	if !stage.Timeline.Ended() {
		words.Note += " · " + s.Moment()
	}
	return handout.SVG(stage, words)
}

// pageLink is what an offline page opens. Unless the author has chosen a starting step, that is
// the step at which the timeline is paused. One that has run to its end is not paused.
func (s *Session) pageLink() string {
	shared, timeline := s.Share.scenario(false), &s.Scene.Timeline
	if shared.View.Step == "" && !timeline.Playing && !timeline.Ended() {
		shared.View.Step = strconv.Itoa(timeline.Cued())
	}
	return shared.Link()
}

func (s *Session) exportPage() {
	h := &s.Share
	title, link := h.title(), s.pageLink()
	remote, needed := s.Current.Remote()
	finish := func(page []byte, err error) {
		if err == nil {
			s.export(".html", page)
			return
		}
		h.Notice = Sentence("the page was not saved: " + err.Error())
		s.host.Changed()
	}
	pack := func(mapFile []byte, err error) {
		if err != nil {
			finish(nil, err)
		} else {
			h.Exporter.Page(title, link, remote.URL(), mapFile, finish)
		}
	}
	h.Notice = "Packing the page…"
	switch mapFile, cached := s.files.find(remote); {
	case !needed:
		h.Exporter.Page(title, link, "", nil, finish)
	case cached:
		pack(mapFile, nil)
	default:
		s.fetchVerified(remote, pack)
	}
}

// Trust spares the user the question about an outside address, whose file the page holds.
func (s *Session) Trust(address string) { s.files.approved = append(s.files.approved, address) }
