package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"switchback/core/dataset"
	"switchback/core/mapfile"
	"switchback/core/scenario"
)

func newGuardsCommand() *cobra.Command {
	e := exporter{output: output{makesFolders: true}}
	cmd := &cobra.Command{
		Use:   "guards MAP_OR_FOLDER",
		Short: "Put guards on maps, and write the five files of the Guards dataset for each",
		Long: `For each map and number of guards, writes OUT/NAME/NAME_RANGE_GUARDS with the endings
.map, .map.scen, .png, _Edges.png and _ExtraData.txt, which holds the WCF.

A map's queries are taken from NAME.map.scen beside it or in a folder "scen", and solved afresh.
Without that file, some are made. A folder's Metadata.txt is its terrain table, unless
--table names one.`,
		Example: "  switchback guards maps/ --guards 0,256,2048 --out dataset",
		Args:    arguments("MAP_OR_FOLDER"),
		RunE: func(cmd *cobra.Command, args []string) error {
			e.cmd = cmd
			return e.run(args[0])
		},
	}
	addMapFlags(cmd)
	cmd.Flags().IntSliceVar(&e.counts, "guards", dataset.Counts(), "the `numbers` of guards")
	cmd.Flags().StringVar(&e.folder, "out", "guards", "the `folder` to write to")
	e.output.addFlags(cmd)
	return cmd
}

type exporter struct {
	cmd    *cobra.Command
	counts []int
	folder string
	output output
}

// run reports a map that fails and goes on to the rest.
func (e *exporter) run(source string) error {
	maps, err := e.findMaps(source)
	if err != nil {
		return err
	}
	err = e.checkOutput(maps)
	if err != nil {
		return err
	}
	failures, bar := 0, newProgressBar(len(maps), true)
	for _, path := range maps {
		err := e.export(path)
		if err != nil && (len(maps) == 1 || e.cmd.Context().Err() != nil) {
			return err
		}
		if err != nil {
			failures++
			e.cmd.PrintErrf("%s: %v\n", path, err)
		}
		_ = bar.Add(1)
	}
	if failures > 0 {
		return fmt.Errorf("%d of %d maps could not be exported in full", failures, len(maps))
	}
	return nil
}

func (e *exporter) findMaps(source string) (maps []string, err error) {
	if info, err := os.Stat(source); err != nil || !info.IsDir() {
		return []string{source}, err
	}
	entries, err := os.ReadDir(source)
	for _, entry := range entries {
		switch path, name := filepath.Join(source, entry.Name()), strings.ToLower(entry.Name()); {
		case entry.IsDir() || name[0] == '.':
		case name == "metadata.txt" && !e.cmd.Flags().Changed("table"):
			err = e.cmd.Flags().Set("table", path)
		case strings.HasSuffix(name, ".map") || strings.HasSuffix(name, ".csv"):
			maps = append(maps, path)
		}
	}
	if err == nil && maps == nil {
		err = fmt.Errorf("%s holds no .map or .csv file", source)
	}
	return maps, err
}

// checkOutput refuses the whole export, before it begins, if any of its files would be refused.
func (e *exporter) checkOutput(maps []string) error {
	table, _ := e.cmd.Flags().GetString("table")
	e.output.protect(table)
	for _, path := range maps {
		e.output.protect(path)
		e.output.protect(queryPaths(path)...)
	}
	for _, path := range maps {
		names, err := e.fileNames(path)
		if err != nil {
			continue // the export meets the same fault, and reports it
		}
		for _, name := range names {
			err = e.output.check(e.pathOf(name))
			if err != nil {
				return err
			}
		}
	}
	return e.cmd.Context().Err()
}

func (e *exporter) fileNames(mapPath string) ([]string, error) {
	s, runner, err := openMap(e.cmd, mapPath, scenario.Guards)
	if err != nil {
		return nil, err
	}
	return dataset.Names(e.cmd.Context(), runner, s, e.counts)
}

func (e *exporter) pathOf(name string) string {
	return filepath.Join(e.folder, filepath.FromSlash(name))
}

func (e *exporter) export(path string) error {
	s, runner, err := openMap(e.cmd, path, scenario.Guards)
	if err != nil {
		return err
	}
	given, err := queriesBeside(path)
	if err != nil {
		return err
	}
	queries, err := dataset.Solve(e.cmd.Context(), runner, s, given)
	if err != nil {
		return err
	}
	if len(queries.LeftOut) > 0 {
		e.cmd.PrintErrf("%s: %s\n", path, queries.Notice(len(queries.LeftOut)))
	}
	for _, count := range e.counts {
		if err := s.Set("guards", strconv.Itoa(count)); err != nil {
			return fmt.Errorf("--%w", err)
		}
		files, err := dataset.Files(e.cmd.Context(), runner, s, queries.List)
		if err == nil {
			err = e.write(files)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// queryPaths lists the places where a map's queries may be.
func queryPaths(mapPath string) []string {
	folder, name := filepath.Split(mapPath)
	return []string{mapPath + ".scen", filepath.Join(folder, "scen", name+".scen")}
}

func queriesBeside(mapPath string) (queries []mapfile.Query, err error) {
	for _, path := range queryPaths(mapPath) {
		data, err := readFile(path)
		if os.IsNotExist(err) {
			continue
		}
		if err == nil {
			queries, err = mapfile.ReadQueries(data)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		return queries, nil
	}
	return nil, nil
}

func (e *exporter) write(files []mapfile.File) error {
	var outputs []outputFile
	var listing string
	for _, file := range files {
		path := e.pathOf(file.Name)
		outputs = append(outputs, fileOf(path, file.Data))
		listing += path + "\n"
	}
	err := e.output.write(outputs...)
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(e.cmd.OutOrStdout(), listing)
	return err
}
