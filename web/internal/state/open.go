package state

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/web/internal/gallery"
	"switchback/web/internal/job"
)

// File is a file from the picker or a drop.
type File struct {
	Name string
	Data []byte
}

// OpenFiles opens a map, its queries, both in either order, or a saved scenario.
func (s *Session) OpenFiles(files []File) {
	var queries *Queries
	var others []File
	for _, file := range files {
		file.Name = fmt.Sprintf("%.200s", file.Name)
		if queries != nil || mapfile.Detect(file.Data) != mapfile.GridQueries {
			others = append(others, file)
			continue
		}
		list, err := mapfile.ReadQueries(file.Data)
		if err != nil {
			s.Refuse(file.Name + ": " + err.Error())
			return
		}
		queries = &Queries{Name: file.Name, List: list}
	}
	switch {
	case len(others) > 1:
		s.Refuse(fmt.Sprintf("%s and %s cannot be opened together: choose one map, with or without its .scen file", others[0].Name, others[1].Name))
	case len(others) == 1 && mapfile.Detect(others[0].Data) == mapfile.ScenarioFile:
		s.openSaved(others[0], queries)
	case len(others) == 1:
		s.Problem, s.Asking, s.pending = "", "", &change{upload: others[0].Name, queries: queries}
		s.send(job.Request{Upload: true, File: others[0].Data})
	case queries != nil:
		s.propose(&change{scenario: s.Wanted(), queries: queries})
	}
}

func (s *Session) openSaved(file File, queries *Queries) {
	saved, err := scenario.Parse(mapfile.Text(file.Data))
	if err != nil {
		s.Refuse(file.Name + ": " + err.Error())
		return
	}
	s.propose(&change{scenario: saved, queries: queries})
}

func (s *Session) openPacked(packed job.Packed) {
	next := s.freshMap(packed.World)
	next.Data, next.Name = packed.Data, s.pending.upload
	s.propose(&change{scenario: next, queries: s.pending.queries})
}

// freshMap starts a scenario for another map. Within a world, the comparison and the
// view carry over.
func (s *Session) freshMap(world scenario.Kind) scenario.Scenario {
	next, now := scenario.New(world), s.Wanted()
	if next.View.Embedded = now.View.Embedded; now.World == world {
		next.Algorithms, next.View = now.Algorithms, now.View
	}
	return next
}

// OpenAddress opens what the user typed: a file's address, or a link to a scenario.
func (s *Session) OpenAddress(address string) {
	if address = strings.TrimSpace(address); mapfile.Detect([]byte(address)) == mapfile.ScenarioFile {
		s.openSaved(File{Name: "the link", Data: []byte(address)}, nil)
		return
	}
	probe := scenario.Scenario{Source: scenario.Source{Map: address}}
	remote, _ := probe.Remote()
	if !remote.Outside {
		s.Refuse(fmt.Sprintf("%.80q is not a web address: it should begin https://", address))
		return
	}
	s.Problem, s.Asking, s.pending = "", "", &change{scenario: s.Wanted()}
	s.files.approved = append(s.files.approved, address)
	s.fetch(remote, func(data []byte) {
		format := mapfile.Detect(data)
		if format == mapfile.GridQueries || format == mapfile.ScenarioFile {
			s.Cancel()
			s.OpenFiles([]File{{Name: path.Base(address), Data: data}})
			return
		}
		onFile, _ := scenario.ForFile("", data)
		next := s.freshMap(onFile.World)
		next.Map, next.SHA256 = address, scenario.Digest(data)
		pinned, _ := next.Remote()
		s.files.add(pinned, data)
		s.Change(next)
	})
}

// OpenEntry opens a map of the gallery, on its longest query if it has any.
func (s *Session) OpenEntry(entry gallery.Entry) {
	next, err := scenario.Parse(entry.Link)
	if err != nil {
		s.Refuse(entry.Title + ": " + err.Error())
		return
	}
	if !next.Generated() {
		source := next.Source
		next = s.freshMap(next.World)
		next.Source = source
	}
	if entry.Queries.Address == "" {
		s.Change(next)
		return
	}
	s.Problem, s.Asking, s.pending = "", "", &change{scenario: next}
	s.fetch(entry.Queries, func(data []byte) {
		queries, err := readQueries(entry.Queries, data)
		if err != nil {
			s.fail(err.Error())
			return
		}
		s.propose(&change{scenario: next, queries: queries})
	})
}

// OpenWorld switches to a world, as the user last left it.
func (s *Session) OpenWorld(world scenario.Kind) {
	if s.Wanted().World == world {
		return
	}
	for _, earlier := range slices.Backward(append(slices.Clip(s.undo), s.Current)) {
		if earlier.World == world {
			s.Change(earlier)
			return
		}
	}
	first, _ := scenario.Parse(firstScenarios[world])
	s.Change(first)
}

var firstScenarios = map[scenario.Kind]string{
	scenario.Terrain: Welcome,
	scenario.Grid:    "v=1&world=grid&preset=caves&seed=3&size=128&alg=astar,jps,theta",
}
