package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"switchback/core/scenario"
)

func newInfoCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "info MAP",
		Short: "Describe a map",
		Args:  arguments("MAP"),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := readFile(args[0])
			if err != nil {
				return err
			}
			world, err := scenario.ReadWorld(data)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			info := world.Info()
			if asJSON {
				return printJSON(cmd, info)
			}
			rows := []string{
				fmt.Sprintf("kind\t%s", info.Kind),
				fmt.Sprintf("size\t%d × %d × %d", info.Width, info.Height, info.Depth),
				fmt.Sprintf("passable\t%d cells", info.Passable),
			}
			if info.WCF != nil {
				rows = append(rows, fmt.Sprintf("WCF\t%.6f", *info.WCF))
			}
			return printTable(cmd, rows)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
