package bundle

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/web/internal/gallery"
)

type file struct {
	name string // within the folder
	data []byte
}

func (f file) remote() scenario.Remote {
	return scenario.Remote{Address: "maps/" + f.name, SHA256: scenario.Digest(f.data)}
}

type queryFile struct {
	file
	queries []mapfile.Query
}

// copyMaps copies each map under folder into the site, with the .scen file that fits it.
func copyMaps(site, folder string, log io.Writer) (entries []gallery.Entry, err error) {
	skip := func(name string, reason error) {
		_, _ = fmt.Fprintf(log, "Left out %s: %s\n", name, strings.TrimPrefix(reason.Error(), path.Base(name)+": "))
	}
	maps, queryFiles, err := readFolder(folder, skip)
	if err != nil {
		return nil, err
	}
	for _, m := range maps {
		entry, world, err := describe(m)
		if err != nil {
			skip(m.name, err)
			continue
		}
		copies := []file{m}
		if queries, ok := queriesFor(m, world, queryFiles, skip); ok {
			entry.Queries, copies = queries.remote(), append(copies, queries.file)
			entry.Note += fmt.Sprintf(" · %d queries", len(queries.queries))
		}
		for _, f := range copies {
			if err := writeFile(site, f.remote().Address, f.data); err != nil {
				return nil, err
			}
		}
		entries = append(entries, entry)
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s holds no map that can be read", folder)
	}
	return entries, nil
}

func readFolder(folder string, skip func(string, error)) (maps []file, queryFiles []queryFile, err error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, nil, fmt.Errorf("%s is not a folder", folder)
	}
	root := os.DirFS(folder)
	err = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if hidden := name != "." && strings.HasPrefix(path.Base(name), "."); err != nil || hidden || entry.IsDir() {
			if err == nil && hidden && entry.IsDir() {
				return fs.SkipDir
			}
			return err
		}
		data, err := readFile(root, name)
		if err != nil {
			skip(name, err)
		} else if !mapfile.Detect(data).HoldsQueries() {
			maps = append(maps, file{name, data})
		} else if queries, err := mapfile.ReadQueries(data); err != nil {
			skip(name, err)
		} else {
			queryFiles = append(queryFiles, queryFile{file{name, data}, queries})
		}
		return nil
	})
	return joinROSMaps(maps, skip), queryFiles, err
}

// joinROSMaps puts a Moving AI map in place of each ROS map's YAML and the image beside it.
func joinROSMaps(files []file, skip func(string, error)) (joined []file) {
	used := map[string]bool{}
	for _, f := range files {
		if settings, err := mapfile.ReadROSMap(f.data); err == nil {
			name := path.Join(path.Dir(f.name), path.Base(settings.Image))
			if i := slices.IndexFunc(files, func(image file) bool { return image.name == name }); i >= 0 {
				if f.data, err = mapfile.Load(nil, mapfile.InMemory(f.name, f.data), mapfile.InMemory(name, files[i].data)); err != nil {
					skip(f.name, err)
					continue
				}
				f.name, used[name] = strings.TrimSuffix(f.name, path.Ext(f.name))+".map", true
			}
		}
		joined = append(joined, f)
	}
	return slices.DeleteFunc(joined, func(f file) bool { return used[f.name] })
}

func readFile(root fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(root, name)
	if err != nil {
		return nil, err
	}
	if err := mapfile.CheckSize(info.Size()); err != nil {
		return nil, err
	}
	return fs.ReadFile(root, name)
}

func describe(m file) (gallery.Entry, scenario.World, error) {
	s, runner, _ := scenario.ForFile(m.name, m.data, scenario.Reading{}) // which suits any file
	s.Map, s.SHA256 = m.remote().Address, m.remote().SHA256
	_, world, err := runner.Open(context.Background(), s)
	if err != nil {
		return gallery.Entry{}, world, err
	}
	width, height := world.Size()
	return gallery.Entry{Title: strings.TrimSuffix(m.name, path.Ext(m.name)), Note: gallery.Dimensions(width, height, world.Depth()), Link: s.Link()}, world, nil
}

// queriesFor prefers the file called after the map to others that name it inside.
func queriesFor(m file, world scenario.World, files []queryFile, skip func(string, error)) (queryFile, bool) {
	named := func(f queryFile) bool {
		stem := strings.TrimSuffix(f.name, path.Ext(f.name))
		return stem == m.name || stem == strings.TrimSuffix(m.name, path.Ext(m.name))
	}
	names := func(f queryFile) bool { return !named(f) && path.Base(f.queries[0].Map) == path.Base(m.name) }
	for _, belongs := range []func(queryFile) bool{named, names} {
		for _, f := range files {
			if !world.Kind().Traits().TakesQueries || !belongs(f) {
				continue
			}
			err := mapfile.CheckQueries(f.queries, world)
			if err == nil {
				return f, true
			}
			skip(f.name, err)
		}
	}
	return queryFile{}, false
}
