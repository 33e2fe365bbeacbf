package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/core/voxel"
)

func newConvertCommand() *cobra.Command {
	var loader mapLoader
	var out output
	var header string
	cmd := &cobra.Command{
		Use:   "convert MAP OUT",
		Short: "Write a voxel map, a folder of images or a link's map as a .3dmap, gzipped or zipped if OUT ends so",
		Example: `  switchback convert scans/ berea.3dmap.zip --invert
  switchback convert 'preset=sandstone&size=400' sandstone.3dmap.gz`,
		Args: arguments("MAP", "OUT"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if header != "" && header != "voxel" && header != "rev_voxel" {
				return fmt.Errorf("--header: %.40q is not voxel or rev_voxel", header)
			}
			if args[1] == "" {
				return errors.New("OUT is empty: name the file to write")
			}
			s, runner, err := loader.openToWrite(cmd, args[0], &out, args[1])
			if err != nil {
				return err
			}
			showProgress(runner)
			m, err := runner.Volume(cmd.Context(), s)
			if err != nil {
				return err
			}
			listFree := header == "rev_voxel" || header == "" && m.Dense()
			checkpoint := func(done, total int) error {
				runner.Progress(scenario.Progress{Task: "Writing the map", Done: done, Total: total})
				return cmd.Context().Err()
			}
			return out.write(volumeFile(args[1], m, listFree, checkpoint))
		},
	}
	cmd.Flags().StringVar(&header, "header", "", "the `kind` of file: voxel lists what is solid, and rev_voxel what is free (default: the shorter)")
	addFieldFlags(cmd, "invert")
	loader.addFlags(cmd)
	out.addFlags(cmd)
	return cmd
}

// volumeFile is a .3dmap, which is compressed if its path ends in .gz or .zip.
func volumeFile(path string, m *voxel.Map, listFree bool, checkpoint search.Checkpoint) outputFile {
	return outputFile{path: path, write: func(file io.Writer) error {
		content, finish, err := mapfile.Compress(file, filepath.Base(path))
		if err != nil {
			return err
		}
		return errors.Join(mapfile.WriteVoxels(content, m, listFree, checkpoint), finish())
	}}
}
