package host

import (
	"cmp"
	"fmt"
	"strings"

	"switchback/core/lab"
	"switchback/core/scenario"
)

// A preview is what can be said of a link without running it. Its words are plain text.
type preview struct {
	title, description string
	// The fragments that open it: as it was shared, and in a frame.
	link, embedded string
}

var errTooLong = fmt.Errorf("the link is longer than %d characters: share the scenario as a file", scenario.MaxLinkLength)

func previewOf(link string) (preview, error) {
	switch {
	case len(link) > scenario.MaxLinkLength:
		return preview{}, errTooLong
	case lab.IsLink(link):
		return previewExperiment(link)
	default:
		return previewScenario(link)
	}
}

func previewExperiment(link string) (preview, error) {
	e, err := lab.Parse(link)
	if err != nil {
		return preview{}, err
	}
	return preview{title: "The Lab: " + e.Title(), description: e.Summary(), link: e.Link(), embedded: e.Link()}, nil
}

func previewScenario(link string) (preview, error) {
	s, err := scenario.Parse(link)
	if err != nil {
		return preview{}, err
	}
	var names []string
	for _, choice := range s.Algorithms {
		algorithm, err := scenario.FindAlgorithm(s.World, choice.Name)
		if err != nil {
			return preview{}, err
		}
		names = append(names, algorithm.Title)
	}
	subject := s.Title()
	if len(names) > 0 {
		subject = strings.Join(names, ", ") + " on " + subject
	}
	p := preview{
		title:       cmp.Or(s.Get("caption"), subject),
		description: subject + ". Watch it step by step, and change it, in your browser.",
		link:        s.Link(),
	}
	s.View.Embedded = true
	p.embedded = s.Link()
	return p, nil
}
