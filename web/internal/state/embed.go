package state

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"switchback/core/lab"
	"switchback/core/scenario"
)

// reader is the state of a link that someone else has prepared, or has put in a frame.
type reader struct {
	home scenario.Scenario // as it was opened
	cued bool              // its results start at the link's step
	tell func(event []byte)
	told string // the problem
}

// command is a message from the page round the frame. See docs/embedding.md.
type command struct {
	Type string          `json:"type"`
	Link string          `json:"link"`
	Step json.RawMessage `json:"step"`
}

const messagePrefix = "switchback:"

// Attach starts sending events, as JSON, to the page round the frame.
func (s *Session) Attach(tell func(event []byte)) {
	s.reader.tell = tell
	s.tell("ready", map[string]any{})
}

func (s *Session) tell(kind string, event map[string]any) {
	event["type"] = messagePrefix + kind
	if data, err := json.Marshal(event); err == nil && s.reader.tell != nil {
		s.reader.tell(data)
	}
}

// ReportScore tells the page round the frame, if there is one, how an exercise is going.
func (s *Session) ReportScore(right, asked int, finished bool) {
	s.tell("score", map[string]any{"right": right, "asked": asked, "finished": finished})
}

func (s *Session) tellResults() {
	if s.reader.tell == nil || s.Busy() || s.phase == dragging {
		return
	}
	s.Result(func(report []byte, err error) {
		if err == nil {
			s.tell("results", map[string]any{"result": json.RawMessage(report)})
		}
	})
}

func (s *Session) tellProblem() {
	if s.Problem != s.reader.told && s.Problem != "" {
		s.tell("error", map[string]any{"message": s.Problem})
	}
	s.reader.told = s.Problem
}

// Obey carries out a message from the page round the frame. A bad one changes nothing, and
// is answered with an error.
func (s *Session) Obey(message []byte) {
	s.reader.told = s.Problem
	if err := s.obey(message); err != nil {
		s.tell("error", map[string]any{"message": fmt.Sprintf("%.500v", err)})
	}
}

func (s *Session) obey(message []byte) error {
	var c command
	decoder := json.NewDecoder(bytes.NewReader(message))
	if decoder.DisallowUnknownFields(); decoder.Decode(&c) != nil {
		return errors.New("a message has a type, and may have a link, which is text, or a step")
	}
	timeline := &s.Scene.Timeline
	switch strings.TrimPrefix(c.Type, messagePrefix) {
	case "load":
		return s.load(c.Link)
	case "reset":
		s.whenSettled(s.Reset)
	case "play":
		s.whenSettled(func() {
			if !timeline.Playing {
				timeline.Toggle()
			}
		})
	case "pause":
		s.whenSettled(func() { timeline.Playing = false })
	case "seek":
		target := scenario.New(scenario.Grid)
		if err := target.Set("step", cmp.Or(strings.Trim(string(c.Step), `"`), "nothing")); err != nil {
			return err
		}
		tick, _ := target.View.Opening()
		s.whenSettled(func() { timeline.Cue(tick, false) })
	default:
		return fmt.Errorf("%.40q is not one of switchback:load, :play, :pause, :seek and :reset", c.Type)
	}
	return nil
}

func (s *Session) load(link string) error {
	if lab.IsLink(link) {
		return errors.New("only a scenario can be loaded, not an experiment")
	}
	next, err := scenario.Parse(link)
	if err != nil {
		return err
	}
	next.View.Embedded, s.reader.told = next.View.Embedded || s.Wanted().View.Embedded, ""
	if s.present(next); s.Problem == "" {
		s.tellResults() // if they are at hand
	}
	return nil
}

// whenSettled keeps a command for the results that are on their way.
func (s *Session) whenSettled(action func()) {
	if s.Busy() {
		s.waiting.forRest = append(s.waiting.forRest, func() { s.whenSettled(action) })
		return
	}
	action()
	s.host.Changed()
}
