package state

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"switchback/core/guards"
	"switchback/core/lab"
	"switchback/core/mapfile"
	"switchback/core/presentation"
	"switchback/core/scenario"
	"switchback/core/world"
	"switchback/web/internal/gallery"
	"switchback/web/internal/job"
	"switchback/web/internal/words"
)

// File is a file from the picker or a drop.
type File = job.File

// drop is a set of files, sorted by what they are.
type drop struct {
	queries *Queries
	table   guards.Table
	yaml    *File // of a ROS map
	others  []File
}

func sortFiles(files []File) (d drop, err error) {
	for _, file := range files {
		switch format, name := mapfile.Detect(file.Data), fmt.Sprintf("%.200s", file.Name); {
		case file.Stream != nil && format != mapfile.VoxelMap && (!format.IsImage() || len(files) == 1):
			err = mapfile.CheckSize(mapfile.MaxBytes + 1)
		case format.HoldsQueries() && d.queries == nil:
			d.queries = &Queries{Name: name, file: file.Data}
			d.queries.List, err = mapfile.ReadQueries(file.Data)
		case format == mapfile.TerrainTable && d.table == nil:
			d.table, err = mapfile.ReadTable(file.Data)
		case format == mapfile.ROSYAML && d.yaml == nil:
			d.yaml = &File{Name: name, Data: file.Data}
		default:
			d.others = append(d.others, File{Name: name, Data: file.Data, Stream: file.Stream})
		}
		if err != nil {
			return d, fmt.Errorf("%.200s: %w", file.Name, err)
		}
	}
	if len(files) == 1 {
		return d, nil
	}
	odd := slices.IndexFunc(d.others, func(f File) bool { return !mapfile.Detect(f.Data).IsImage() })
	switch {
	case len(d.others) > 1 && odd >= 0:
		err = fmt.Errorf("%s and %s cannot be opened together: choose one map, with or without its .scen file, or a stack of PNG images",
			d.others[0].Name, d.others[max(odd, 1)].Name)
	case d.yaml != nil && (len(d.others) > 1 || odd >= 0):
		err = fmt.Errorf("%s is a %s, and goes with one PGM or PNG image", d.yaml.Name, mapfile.ROSYAML)
	}
	return d, err
}

// OpenFiles opens a map, its queries, and its terrain table or YAML, together or apart, or
// else a saved scenario.
func (s *Session) OpenFiles(files []File) {
	if s.Lab.openFiles(files) {
		return
	}
	d, err := sortFiles(files)
	next := s.Wanted()
	switch {
	case err != nil:
		s.Refuse(err.Error())
	case (len(d.others) > 0 || d.yaml != nil) && s.Locked("map"):
		s.Refuse(lockMessage("map"))
	case len(d.others) == 0 && d.yaml != nil:
		s.applyYAML(d)
	case len(d.others) == 1 && mapfile.Detect(d.others[0].Data) == mapfile.ScenarioFile:
		s.openSaved(d.others[0], d.queries)
	case len(d.others) > 0 && d.table != nil:
		s.upload(d, scenario.Guards, true)
	case len(d.others) > 0:
		s.upload(d, next.World, true)
	case d.table != nil && !next.Has("table"):
		s.Refuse("a terrain table is for weighted maps: open it under Guards, or together with its map")
	case d.table != nil || d.queries != nil:
		if d.table != nil {
			next.Table = world.FormatTable(d.table)
		}
		s.propose(&change{scenario: next, queries: d.queries, looseEnds: true})
	}
}

// upload has the worker pack a map for a world. With guess, that world is only preferred.
func (s *Session) upload(d drop, world scenario.Kind, guess bool) {
	files, name := d.others, d.others[0].Name
	if len(files) > 1 {
		name = words.Plural(len(files), "layer")
	}
	if d.yaml != nil && (s.worlds[world].Traits().ImageAs == AsWalls || guess && scenario.New(world).Has("from")) { // thresholds are for walls
		files = []File{files[0], *d.yaml}
	}
	s.await(&change{scenario: s.FreshMap(world), opens: true, upload: name, queries: d.queries, dropped: d})
	s.sendUploads(files, world, guess)
}

// packed proposes an upload, now that the worker has made it fit for a link.
func (s *Session) packed(c *change, reply job.Reply) {
	next := c.scenario
	if next.World != reply.World {
		next = s.FreshMap(reply.World)
	}
	if next.Name, next.Data = c.upload, reply.Packed; c.dropped.table != nil && next.Has("table") {
		next.Table = world.FormatTable(c.dropped.table)
	}
	s.keepImage(c.dropped, next.Source)
	ready := *c
	ready.scenario, ready.upload = next, ""
	s.propose(&ready)
}

func (s *Session) openSaved(file File, queries *Queries) {
	saved, err := scenario.ReadFile(file.Data)
	if err != nil {
		s.Refuse(file.Name + ": " + err.Error())
		return
	}
	s.propose(&change{scenario: saved, notes: new(notes), opens: true, queries: queries})
}

// FreshMap starts a scenario for another map. Within a world, the comparison, the
// view and the terrain table carry over.
func (s *Session) FreshMap(world scenario.Kind) scenario.Scenario {
	next, now := scenario.New(world), s.Wanted()
	if next.View.Embedded = now.View.Embedded; now.World == world {
		next.Algorithms, next.View, next.Table = now.Algorithms, now.View, now.Table
		next.View.Layers, next.View.Presentation = 0, presentation.Presentation{}
	}
	return next
}

// OpenAddress opens what the user typed: a file's address, or a link to a scenario.
func (s *Session) OpenAddress(address string) {
	if address = strings.TrimSpace(address); lab.IsLink(address) {
		if e, err := lab.Parse(address); err != nil {
			s.Refuse("the link: " + err.Error())
		} else {
			s.Lab.change(e, 0)
		}
		return
	}
	if mapfile.Detect([]byte(address)) == mapfile.ScenarioFile || isSoundLink(address) || !strings.Contains(address, "://") && strings.Contains(address, "=") {
		s.openSaved(File{Name: "the link", Data: []byte(address)}, nil)
		return
	}
	if published, ok := scenario.FindPublished(strings.TrimSuffix(address, path.Ext(address))); ok {
		s.OpenEntry(gallery.Entry{Link: "map=" + published.Name, Queries: published.Queries})
		return
	}
	var probe scenario.Scenario
	probe.Map = address
	remote, _ := probe.Remote()
	if !remote.Outside {
		s.Refuse(fmt.Sprintf("%.80q is not a web address: it should begin https://", address))
		return
	}
	s.Jobs.Approve(address)
	if s.Lab.addMap(address) {
		return
	}
	s.await(&change{scenario: s.Wanted()})
	s.fetch(remote, func(data []byte) {
		format := mapfile.Detect(data)
		if format.HoldsQueries() || format == mapfile.TerrainTable || format == mapfile.ROSYAML || format == mapfile.ScenarioFile {
			s.Cancel()
			s.OpenFiles([]File{{Name: path.Base(address), Data: data}})
			return
		}
		// Only the engine can read the file, to say which world it is for.
		file, preferred := File{Name: path.Base(address), Data: data}, s.Tab()
		s.await(&change{scenario: s.Wanted(), address: address, dropped: drop{others: []File{file}}})
		s.send(job.Request{Uploads: []File{file}, World: preferred, Guess: true, OnlyGuess: true})
	})
}

// identified opens a map that was fetched from an address, now that its world is known.
func (s *Session) identified(c *change, world scenario.Kind) {
	data := c.dropped.others[0].Data
	next := s.FreshMap(world)
	next.Map, next.SHA256 = c.address, scenario.Digest(data)
	pinned, _ := next.Remote()
	s.Jobs.KeepFile(pinned, data)
	s.keepImage(c.dropped, next.Source)
	s.Open(next)
}

func isSoundLink(text string) bool {
	_, err := scenario.Parse(text)
	return err == nil
}

// OpenEntry opens a map of the gallery, on one of its queries if it has any.
func (s *Session) OpenEntry(entry gallery.Entry) {
	next, err := scenario.Parse(entry.Link)
	if err != nil {
		s.Refuse(entry.Title + ": " + err.Error())
		return
	}
	if next.Map != "" && s.Lab.addMap(next.Map) {
		return
	}
	if !next.Generated() {
		listed := next
		if s.worlds[listed.World].Traits().ImageAs == AsWalls && s.Wanted().Has("table") { // a grid can be weighed
			listed.World = s.Wanted().World
		}
		next = s.FreshMap(listed.World)
		next.Map, next.SHA256 = listed.Map, listed.SHA256
	}
	c := &change{scenario: next, notes: &notes{Example: true}, opens: true}
	if entry.Queries.Address == "" {
		s.propose(c)
		return
	}
	s.await(&change{scenario: next})
	s.fetch(entry.Queries, func(data []byte) {
		queries, err := readQueries(entry.Queries, data)
		if err != nil {
			s.fail(err.Error())
			return
		}
		c.queries = queries
		s.propose(c)
	})
}

// openLink opens a scenario's link again, after it was given up or held back.
func (s *Session) openLink(link string) {
	if next, err := scenario.Parse(link); err == nil {
		s.present(next)
	}
}
