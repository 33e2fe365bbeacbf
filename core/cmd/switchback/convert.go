package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"switchback/core/mapfile"
	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/core/voxel"
)

func newConvertCommand() *cobra.Command {
	var loader mapLoader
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
			s, runner, err := loader.open(cmd, args[0], scenario.Voxel)
			if err != nil {
				return err
			}
			showProgress(runner)
			m, err := runner.Volume(cmd.Context(), s)
			if err != nil {
				return err
			}
			return writeVolume(args[1], m, header == "rev_voxel" || header == "" && m.Dense(), func(done, total int) error {
				runner.Progress(scenario.Progress{Task: "Writing the map", Done: done, Total: total})
				return cmd.Context().Err()
			})
		},
	}
	cmd.Flags().StringVar(&header, "header", "", "the `kind` of file: voxel lists what is solid, and rev_voxel what is free (default: the shorter)")
	addFieldFlags(cmd, "invert")
	loader.addFlags(cmd)
	return cmd
}

// writeVolume writes beside the file and then renames, since half a map would read as a whole one.
func writeVolume(path string, m *voxel.Map, listFree bool, checkpoint search.Checkpoint) error {
	file, err := os.Create(path + ".part")
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", path, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(file.Name()) }()
	content, finish, err := mapfile.Compress(file, filepath.Base(path))
	if err == nil {
		err = errors.Join(mapfile.WriteVoxels(content, m, listFree, checkpoint), finish())
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
