package scenario

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxCaption is the most characters in a caption or a question.
const MaxCaption = 500

// Presentation is what an author adds for a reader. Each field is as a link writes it, or
// empty for the default.
type Presentation struct {
	Caption, Question string
	Controls, Lock    string
	Step, Autoplay    string
}

// ControlNames lists the parts of the embedded view that an author can show or hide.
func ControlNames() []string {
	return []string{"playback", "summary", "legend", "view", "zoom", "results", "setup"}
}

// LockNames lists what an author can keep a reader from changing.
func LockNames() []string { return []string{"map", "endpoints", "algorithms", "camera"} }

const defaultControls = "playback,summary,legend,view,zoom"

// Shows reports whether the embedded view has one of [ControlNames].
func (p Presentation) Shows(control string) bool {
	if p.Controls == "" {
		return inList(defaultControls, control)
	}
	return inList(p.Controls, control)
}

// Locks reports whether one of [LockNames] is locked.
func (p Presentation) Locks(part string) bool { return inList(p.Lock, part) }

func inList(list, name string) bool { return slices.Contains(strings.Split(list, ","), name) }

// Opening returns the tick that playback starts at, which may be beyond its end, and
// whether it plays from there. Unless told otherwise, it waits at a step that was named.
func (p Presentation) Opening() (tick int, plays bool) {
	if tick, _ = strconv.Atoi(p.Step); p.Step == "end" {
		tick = math.MaxInt32
	}
	return tick, p.Autoplay == "1" || p.Autoplay == "" && p.Step == ""
}

func checkCaption(value string) error {
	switch {
	case utf8.RuneCountInString(value) > MaxCaption:
		return fmt.Errorf("it is longer than the limit of %d characters", MaxCaption)
	case !utf8.ValidString(value) || strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r >= 0x7f && r < 0xa0 }):
		return errors.New("it must be one line of UTF-8 text, without control characters")
	}
	return nil
}

func checkStep(value string) error {
	if _, err := parseWhole(value, 0, math.MaxInt32); err != nil && value != "end" {
		return fmt.Errorf("%.40q is neither end nor a whole number from 0 to %d", value, math.MaxInt32)
	}
	return nil
}

func checkAutoplay(value string) error {
	_, err := parseName(value, []string{"0", "1"})
	return err
}

// subset is a list of some of names, or "all" or "none". It is kept in the order of names,
// and as "" if it says the same as unset.
func subset(target func(*Scenario) *string, names []string, unset string) access {
	return access{
		func(s *Scenario) string { return *target(s) },
		func(s *Scenario, value string) error {
			switch value {
			case "", "none":
			case "all":
				value = strings.Join(names, ",")
			default:
				for name := range strings.SplitSeq(value, ",") {
					if _, err := parseName(name, names); err != nil {
						return err
					}
				}
				value = strings.Join(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !inList(value, name) }), ",")
			}
			if *target(s) = value; value == unset {
				*target(s) = ""
			}
			return nil
		},
	}
}
