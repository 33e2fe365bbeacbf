//go:build js

package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"syscall/js"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/core/world"
)

// outside reads a Uint8Array where it is. A voxel map's text can be far larger than the map,
// and a file that is too large is never copied.
type outside struct{ js.Value }

func (o outside) ReadAt(buffer []byte, offset int64) (int, error) {
	n := js.CopyBytesToGo(buffer, o.Call("subarray", offset, offset+int64(len(buffer))))
	if n < len(buffer) {
		return n, io.EOF
	}
	return n, nil
}

func sourceOf(name string, array js.Value) mapfile.Source {
	return mapfile.Source{Name: name, Content: io.NewSectionReader(outside{array}, 0, int64(array.Length()))}
}

// readWhole returns a file as it is, which is what a link's SHA-256 is of.
func readWhole(file mapfile.Source) ([]byte, error) {
	size := file.Content.Size()
	if err := mapfile.CheckSize(size); err != nil && (size > mapfile.MaxVoxelBytes || file.Format() != mapfile.VoxelMap) {
		return nil, err
	}
	data := make([]byte, size)
	_, err := io.ReadFull(file.Content, data)
	return data, err
}

// loadMap takes an object with files, and the options weighted, table, world, pick and
// onProgress, each empty if it was not given. Like openMap, it returns an id and the map's
// description.
func (e *engine) loadMap(args []js.Value) (any, error) {
	options := args[0]
	world, table := scenario.Kind(options.Get("world").String()), options.Get("table")
	data, err := mapfile.Load(reportingTo(options.Get("onProgress")), sourcesFor(world, options.Get("files"))...)
	if err != nil {
		return nil, err
	}
	how := scenario.Reading{World: world, Weighted: options.Get("weighted").Bool() || table.Length() > 0}
	s, runner, err := scenario.ForFile("map", data, how)
	if err != nil {
		return nil, err
	}
	if pick := options.Get("pick").String(); pick != "" {
		err = s.Set("pick", pick)
	}
	if table.Length() > 0 {
		err = cmp.Or(err, setTable(&s, table))
	}
	if err != nil {
		return nil, err
	}
	return e.keep(loadedMap{s, runner})
}

func sourcesFor(world scenario.Kind, files js.Value) []mapfile.Source {
	sources := make([]mapfile.Source, files.Length())
	for i := range sources {
		sources[i] = sourceOf(fmt.Sprint("file ", i), files.Index(i))
	}
	if len(sources) == 2 && world.Traits().ReadsShades { // thresholds are for walls
		return slices.DeleteFunc(sources, func(s mapfile.Source) bool { return s.Format() == mapfile.ROSYAML })
	}
	return sources
}

// reportingTo tells a listener, if there is one, of each hundredth that is done.
func reportingTo(listener js.Value) search.Checkpoint {
	reported := 0
	return func(done, total int) error {
		if listener.Truthy() && done-reported > total/100 {
			reported = done
			listener.Invoke(float64(done) / float64(total))
		}
		return nil
	}
}

func setTable(s *scenario.Scenario, file js.Value) error {
	data, err := mapfile.Load(nil, sourceOf("", file))
	if err != nil {
		return fmt.Errorf("the terrain table: %w", err)
	}
	table, err := mapfile.ReadTable(data)
	if err != nil {
		return fmt.Errorf("the terrain table: %w", err)
	}
	return s.Set("table", world.FormatTable(table))
}
