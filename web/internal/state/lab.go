package state

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"switchback/core/lab"
	"switchback/core/mapfile"
	"switchback/core/scenario"
)

// Lab is the page's experiments. As in the playground there is nothing to press: choosing
// or changing one runs it.
type Lab struct {
	// Open says that the Lab has the page, and the address bar.
	Open       bool
	Experiment lab.Experiment
	Report     lab.Report

	session   *Session
	run       *labRun
	earlier   []*labRun // so that Back, or a slip of the hand, loses no long run
	dropped   []File
	workers   int
	described bool // the settings show their help
}

const keptRuns = 8

// Enter shows the Lab as the user last left it.
func (l *Lab) Enter() {
	if l.run == nil {
		first, _ := lab.New("timestar")
		l.change(first)
	} else if !l.Open {
		l.analyse()
		l.take(true)
	}
}

func (l *Lab) visit(link string) error {
	e, err := lab.Parse(link)
	if err == nil {
		l.show(e)
		l.take(false)
	}
	return err
}

func (l *Lab) change(e lab.Experiment) {
	moved := !l.Open || e != l.Experiment
	l.show(e)
	l.take(moved)
}

// take puts the Lab on the page, in place of whatever the playground was about to show.
func (l *Lab) take(push bool) {
	s := l.session
	if s.dropUnfinished() && !s.Scene.Empty() {
		s.show(s.Current)
	}
	l.Open, s.Problem, s.RefusedLink, s.linkFault, s.Scene.Timeline.Playing = true, "", "", "", false
	s.host.SetAddress(l.Experiment.Link(), l.Experiment.Link(), push)
	s.settle()
}

// trialsKey is equal for experiments that have the same trials.
func trialsKey(e lab.Experiment) lab.Experiment {
	_ = e.Set("excess", "") // only one experiment has it
	return e
}

// show makes an experiment the current one, and runs it unless its trials are at hand.
func (l *Lab) show(e lab.Experiment) {
	// Trials from files outlast a look at one of them, and another excess, but their bare link runs here.
	again := l.Open && e == l.Experiment
	l.Experiment = e
	if l.run == nil || l.run.imported && again || trialsKey(l.run.experiment) != trialsKey(e) {
		i := slices.IndexFunc(l.earlier, func(r *labRun) bool { return trialsKey(r.experiment) == trialsKey(e) })
		if i < 0 {
			l.Rerun()
			return
		}
		l.stop()
		l.run = l.earlier[i]
	}
	l.analyse()
}

// Rerun starts the experiment afresh.
func (l *Lab) Rerun() {
	l.stop()
	l.run = newLabRun(l.Experiment)
	l.earlier = slices.DeleteFunc(l.earlier, func(r *labRun) bool { return trialsKey(r.experiment) == trialsKey(l.Experiment) })
	l.earlier = append(l.earlier[max(0, len(l.earlier)+1-keptRuns):], l.run)
	l.analyse()
	l.Resume()
}

// Set changes a setting.
func (l *Lab) Set(key, value string) {
	e := l.Experiment
	if err := e.Set(key, strings.TrimSpace(value)); err != nil {
		l.session.Refuse(err.Error())
		return
	}
	l.change(e)
}

// addMap adds a published map to those that the user has chosen, and reports whether it could.
func (l *Lab) addMap(name string) bool {
	chosen := l.Experiment.Get("maps")
	switch {
	case !l.Open || chosen == "":
		return false
	case chosen == l.Experiment.Default("maps"):
		l.Set("maps", name)
	default:
		l.Set("maps", chosen+","+name)
	}
	return true
}

func holdsTrials(file File) bool {
	head := strings.ToLower(mapfile.Text(file.Data[:min(len(file.Data), 1<<12)]))
	return strings.Contains(head, "experiment") && strings.Contains(head, "job") && strings.Contains(head, "problem")
}

// openFiles charts trials wherever they are dropped, and in the Lab takes maps and scenario
// files for the experiment. It reports whether the files were its own.
func (l *Lab) openFiles(files []File) bool {
	switch {
	case slices.ContainsFunc(files, holdsTrials):
		l.chart(files)
	case !l.Open || len(files) == 0 || mapfile.Detect(files[0].Data) == mapfile.ScenarioFile:
		return false
	default:
		l.addFiles(files)
	}
	return true
}

func (l *Lab) addFiles(files []File) {
	e := l.Experiment
	var names []string
	formats := map[string]mapfile.Format{}
	for _, file := range files {
		names, formats[file.Name] = append(names, file.Name), mapfile.Detect(file.Data[:min(len(file.Data), mapfile.HeadBytes)])
	}
	if err := e.AddFilesByContent(names, func(name string) mapfile.Format { return formats[name] }); err != nil {
		l.session.Refuse(err.Error())
		return
	}
	for _, file := range files {
		l.dropped = append(slices.DeleteFunc(l.dropped, func(f File) bool { return f.Name == file.Name }), file)
	}
	moved := e != l.Experiment
	l.Experiment, l.earlier = e, slices.DeleteFunc(l.earlier, func(r *labRun) bool { return strings.Contains(r.experiment.Get("maps"), lab.LocalPrefix) })
	l.Rerun()
	l.take(moved)
}

// chart reports on trials that were run elsewhere, such as a cluster's shards.
func (l *Lab) chart(files []File) {
	run := &labRun{imported: true}
	for _, file := range files {
		trials, err := lab.ReadCSV(file.Data)
		if file.Stream != nil {
			err = mapfile.CheckSize(mapfile.MaxBytes + 1)
		}
		if err != nil {
			run.trials = append(run.trials, lab.Trial{Map: file.Name, Problem: err.Error()})
		}
		run.trials = append(run.trials, trials...)
	}
	first := slices.IndexFunc(run.trials, func(t lab.Trial) bool { return t.Experiment != "" })
	if first < 0 {
		problem := append(run.trials, lab.Trial{Map: files[0].Name, Problem: "the file holds no trials"})[0]
		l.session.Refuse(fmt.Sprintf("%.200s: %s", problem.Map, problem.Problem))
		return
	}
	run.experiment, _ = lab.New(run.trials[first].Experiment) // reading has checked the name
	for i := range run.trials {
		if t := &run.trials[i]; t.Experiment == "" {
			t.Experiment = run.experiment.Name()
		}
	}
	l.stop()
	l.run, l.Experiment = run, run.experiment
	l.analyse()
	l.take(true)
}

// droppedMap returns the user's own file that a trial's link names, if it does name one. A
// ROS map has two.
func (l *Lab) droppedMap(s scenario.Scenario) (files []File) {
	name, own := strings.CutPrefix(s.Map, "maps/")
	if !own || s.SHA256 != "" || l.dropped == nil {
		return nil
	}
	image := l.Experiment.ImageOf(name)
	for _, f := range l.dropped {
		if f.Name == name && (image == "" || s.World != scenario.Race) || f.Name == image {
			files = append(files, f)
		}
	}
	return files
}

// result is what the page gives scripts for an experiment's link.
func (l *Lab) result() ([]byte, error) {
	if l.run.done < len(l.run.efforts) {
		return nil, errors.New("the experiment was cancelled")
	}
	return json.Marshal(map[string]string{"experiment": l.Experiment.Name(), "csv": string(l.Experiment.CSV(l.run.trials))})
}
