package scenario

import (
	"math"
	"strings"
	"testing"

	"switchback/core/presentation"
)

func TestCaptionsSurviveLinksFilesAndChat(t *testing.T) {
	for _, caption := range []string{"It ends.", "More...", "(aside)", "a[1]", "<b>", " padded ", "a &amp; b #2 = 100%", "thus:", strings.Repeat("é", presentation.MaxCaption)} {
		s := New(Grid)
		if err := s.Set("caption", caption); err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{s.Link(), "(https://example.org/#" + s.Link() + ").", string(s.File())} {
			if got := mustParse(t, text).View.Caption; got != caption {
				t.Errorf("%q became %q", caption, got)
			}
		}
	}
}

func TestListsAreKeptInOneOrder(t *testing.T) {
	view := mustParse(t, "controls=setup,playback,setup&lock=all").View
	if view.Controls != "playback,setup" || !view.Shows("setup") || view.Shows("zoom") || !view.Locks("camera") {
		t.Errorf("got %+v", view.Presentation)
	}
	if view = mustParse(t, "lock=none").View; view != (View{}) || !view.Shows("playback") || view.Shows("setup") || view.Locks("map") {
		t.Errorf("the defaults are %+v", view.Presentation)
	}
}

func TestOpening(t *testing.T) {
	for link, want := range map[string]struct {
		tick  int
		plays bool
	}{"v=1": {0, true}, "autoplay=0": {0, false}, "step=7": {7, false}, "step=7&autoplay=1": {7, true}, "step=end": {math.MaxInt32, false}} {
		if tick, plays := mustParse(t, link).View.Opening(); tick != want.tick || plays != want.plays {
			t.Errorf("%s opens at %d, playing %v", link, tick, plays)
		}
	}
}

func TestBadPresentationsNameTheCause(t *testing.T) {
	for link, want := range map[string]string{
		"caption=" + strings.Repeat("x", presentation.MaxCaption+1): "caption: it is longer than the limit of 500",
		"question=a%0Ab": "question: it must be one line",
		"caption=%FF":    "caption: it must be one line of UTF-8",
		"controls=play":  `controls: "play" is not one of playback`,
		"lock=map,":      `lock: "" is not one of map`,
		"step=-1":        `step: "-1" is neither end nor`,
		"autoplay=yes":   `autoplay: "yes" is not one of 0, 1`,
	} {
		if _, err := Parse(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", link, err, want)
		}
	}
}
