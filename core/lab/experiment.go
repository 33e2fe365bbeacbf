// Package lab reruns the papers' experiments, or a user's own.
//
// An [Experiment] is a link. Its work is a list of independent jobs, which a [Runner] turns
// into [Trial] rows in any order, on any number of workers: only timings differ. [Analyse]
// makes a [Report] of whichever trials there are so far.
package lab

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"switchback/core/scenario"
)

// Experiment holds all that decides a set of trials. Start from [New] or [Parse]. Equal
// experiments compare equal.
type Experiment struct {
	kind int
	// values follows settings. Empty means the preset's.
	values [len(settings)]string
}

// design is what sets one experiment apart from the others.
type design struct {
	name, title, summary string
	// quick gives each of its settings a value, as a link does, and full those that differ.
	quick, full string
	columns     string
	plan        func(Experiment) []job
	run         func(*shift) error
	analyse     func(*analysis)
}

// designs is filled in init because a design's functions read their settings from it.
var designs []*design

func init() {
	designs = []*design{&suiteDesign, &timestarDesign, &guardsDesign, &voxelDesign, &raceDesign}
}

// Names lists the experiments.
func Names() (names []string) {
	for _, d := range designs {
		names = append(names, d.name)
	}
	return names
}

// New returns an experiment with its quick preset.
func New(name string) (Experiment, error) {
	for kind, d := range designs {
		if d.name == name {
			return Experiment{kind: kind}, nil
		}
	}
	return Experiment{}, fmt.Errorf("%.40q is not an experiment; the Lab has %s", name, strings.Join(Names(), ", "))
}

// Name is the experiment's name in links and commands.
func (e Experiment) Name() string { return designs[e.kind].name }

// Title is its name for people.
func (e Experiment) Title() string { return designs[e.kind].title }

// Summary is a sentence on what it does.
func (e Experiment) Summary() string { return designs[e.kind].summary }

// records reports whether the experiment's trials have a column.
func (e Experiment) records(column string) bool {
	return slices.Contains(strings.Fields(designs[e.kind].columns), column)
}

// Link returns the experiment as the part of an address after "#".
func (e Experiment) Link() string {
	link := "v=" + strconv.Itoa(scenario.Version) + "&lab=" + e.Name()
	for i, s := range settings {
		if e.values[i] != "" || s.Key == "preset" || s.Key == "seed" {
			link += "&" + s.Key + "=" + readable.Replace(url.QueryEscape(e.Get(s.Key)))
		}
	}
	return link
}

var readable = strings.NewReplacer("+", "%20", "%2C", ",", "%3A", ":", "%40", "@", "%3D", "=", "%2F", "/")

// pairs returns a link's fields as key=value, undoing what chat and mail clients do to it.
func pairs(link string) []string {
	if _, fragment, ok := strings.Cut(link, "#"); ok {
		link = fragment
	}
	if unescaped, err := url.PathUnescape(link); err == nil && !strings.Contains(link, "=") {
		link = unescaped
	}
	link = strings.TrimRight(strings.TrimSpace(link), ".)]>")
	return strings.Split(strings.ReplaceAll(link, "&amp;", "&"), "&")
}

func lookUp(pairs []string, key string) (value string, ok bool) {
	for _, pair := range pairs {
		if value, ok = strings.CutPrefix(pair, key+"="); ok {
			return value, true
		}
	}
	return "", false
}

// IsLink reports whether text is an experiment's link, sound or not, rather than a scenario's.
func IsLink(text string) bool {
	_, ok := lookUp(pairs(text), "lab")
	return ok
}

// Parse reads a whole address, or the part after its "#". Settings that are left out take
// the preset's values.
func Parse(link string) (Experiment, error) {
	fields := pairs(link)
	if version, ok := lookUp(fields, "v"); ok {
		if _, err := scenario.Parse("v=" + version); err != nil {
			return Experiment{}, err
		}
	}
	name, ok := lookUp(fields, "lab")
	if !ok {
		return Experiment{}, errors.New("the link holds no experiment: it should end in #v=1&lab=…")
	}
	e, err := New(name)
	if preset, ok := lookUp(fields, "preset"); ok && err == nil { // first, since the others' defaults depend on it
		err = e.Set("preset", preset)
	}
	for i := 0; i < len(fields) && err == nil; i++ {
		key, escaped, _ := strings.Cut(fields[i], "=")
		value, badEscape := url.PathUnescape(escaped)
		switch _, repeated := lookUp(fields[:i], key); {
		case repeated:
			err = fault(key, "this field is given twice")
		case key == "v" || key == "lab" || fields[i] == "":
		case badEscape != nil:
			err = fault(key, "a % sign is not followed by two hexadecimal digits")
		case value == "":
			err = fault(key, "this field has no value")
		default:
			err = e.Set(key, value)
		}
	}
	return e, err
}

func fault(key, message string) error {
	return &scenario.FieldError{Field: key, Err: errors.New(message)}
}
