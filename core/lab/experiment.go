// Package lab reruns the papers' experiments, or a user's own.
//
// An [Experiment] is a link. Its work is a list of independent jobs, which a [Runner] turns
// into [Trial] rows in any order, on any number of workers: only timings differ. [Analyse]
// makes a [Report] of whichever trials there are so far.
package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchback/core/internal/linktext"
	"switchback/core/mapfile"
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
	// world is that of its presets' maps.
	world scenario.Kind
	// quick gives each of its settings a value, as a link does, and full those that differ.
	quick, full string
	columns     string
	plan        func(Experiment) []job
}

// method is how an experiment is carried out.
type method struct {
	run     func(*shift) error
	analyse func(*analysis)
}

// method is apart from the design so that a program which only describes experiments, as the
// page does, is linked without the code that runs and analyses them.
func (e Experiment) method() method {
	return map[*design]method{
		&suiteDesign:    {runSuite, analyseSuite},
		&timestarDesign: {runTimestar, analyseTimestar},
		&guardsDesign:   {runGuards, analyseGuards},
		&voxelDesign:    {runVoxel, analyseVoxel},
		&raceDesign:     {runRace, analyseRace},
	}[designs[e.kind]]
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
			link += "&" + s.Key + "=" + linktext.Escape(e.Get(s.Key))
		}
	}
	return link
}

// lookUp returns the first value of a key in a link of our own making, or "".
func lookUp(link, key string) string {
	_, rest, _ := strings.Cut("&"+link, "&"+key+"=")
	value, _, _ := strings.Cut(rest, "&")
	return value
}

var errNoExperiment = errors.New("the link holds no experiment: it should end in #v=1&lab=…")

func findField(fields []linktext.Field, key string) int {
	return slices.IndexFunc(fields, func(f linktext.Field) bool { return f.Key == key })
}

// IsLink reports whether text is an experiment's link, sound or not, rather than a scenario's.
func IsLink(text string) bool {
	if _, err := scenario.Parse(text); err == nil { // or a repair might find "lab" in its caption
		return false
	}
	return linktext.Read(text, func(fields []linktext.Field) error {
		if findField(fields, "lab") < 0 {
			return errNoExperiment
		}
		return nil
	}) == nil
}

// Parse reads a whole address, or the part after its "#". Settings that are left out take
// the preset's values. It undoes what chat and mail clients do to a link.
func Parse(link string) (e Experiment, err error) {
	if err := mapfile.CheckSize(int64(len(link))); err != nil {
		return e, err
	}
	err = linktext.Read(link, func(fields []linktext.Field) (err error) {
		e, err = fromFields(fields)
		return err
	})
	return e, err
}

func fromFields(fields []linktext.Field) (Experiment, error) {
	if i := findField(fields, "v"); i >= 0 {
		version, _ := fields[i].Value()
		if _, err := scenario.Parse("v=" + linktext.Escape(version)); err != nil || strings.Trim(version, "0123456789") != "" {
			return Experiment{}, cmp.Or(err, fault("v", "this is not a version number"))
		}
	}
	name := findField(fields, "lab")
	if name < 0 {
		return Experiment{}, errNoExperiment
	}
	e, err := New(fields[name].Escaped)
	if i := findField(fields, "preset"); i >= 0 && err == nil { // first, since the others' defaults depend on it
		err = e.Set("preset", fields[i].Escaped)
	}
	for i := 0; i < len(fields) && err == nil; i++ {
		switch value, badEscape := fields[i].Value(); {
		case findField(fields, fields[i].Key) < i:
			err = fault(fields[i].Key, "this field is given twice")
		case fields[i].Key == "v" || i == name:
		case badEscape != nil:
			err = fault(fields[i].Key, badEscape.Error())
		case value == "":
			err = fault(fields[i].Key, "this field has no value")
		default:
			err = e.Set(fields[i].Key, value)
		}
	}
	return e, err
}

func fault(key, message string) error {
	return &scenario.FieldError{Field: key, Err: errors.New(message)}
}
