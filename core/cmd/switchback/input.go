package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"switchback/core/mapfile"
	"switchback/core/scenario"
)

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return readLimited(path, file)
}

func readLimited(name string, source io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(source, mapfile.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if err := mapfile.CheckSize(int64(len(data))); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

// fieldFlags are the flags that set the link's field of the same name.
var fieldFlags = map[string]string{
	"from":    "the start, as `x,y` (default: near the top left corner)",
	"to":      "the goal, as `x,y` (default: near the bottom right corner)",
	"moves":   "on a grid, the `number` of neighbours: 8 or 4 (default 8)",
	"corners": "on a grid, the `rule` for diagonals beside a wall: avoid, cut or squeeze (default avoid)",
	"seed":    "on terrain, the `seed` of the speeds (default 1)",
	"speeds":  "on terrain, the `pattern` of the speeds: patches or scattered (default patches)",
	"climb":   "on terrain, the most `levels` that a step may rise or fall (default 2)",
	"change":  "on terrain, redraw the speeds after this many `steps` (default 0: never)",
}

func addFieldFlags(cmd *cobra.Command, keys ...string) {
	for _, key := range keys {
		cmd.Flags().String(key, "", fieldFlags[key])
	}
}

// openMap returns the scenario that a map file and the command's field flags describe.
func openMap(cmd *cobra.Command, path string) (scenario.Scenario, *scenario.Runner, error) {
	data, err := readFile(path)
	if err != nil {
		return scenario.Scenario{}, nil, err
	}
	s, runner := scenario.ForFile(filepath.Base(path), data)
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if _, ok := fieldFlags[flag.Name]; ok && err == nil {
			if err = s.Set(flag.Name, flag.Value.String()); err != nil {
				err = fmt.Errorf("--%w", err)
			}
		}
	})
	return s, runner, err
}
