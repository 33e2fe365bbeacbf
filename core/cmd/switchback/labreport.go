package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"switchback/core/lab"
)

// show prints the trials or their report, and writes the charts. Bad input is an error, but
// only once the rest has been shown.
func (o *labOptions) show(cmd *cobra.Command, e lab.Experiment, trials []lab.Trial) (err error) {
	report := lab.Analyse(e, trials)
	if o.asCSV {
		_, err = cmd.OutOrStdout().Write(e.CSV(trials))
	} else {
		err = printTable(cmd, reportLines(e, report))
	}
	if o.charts != "" {
		err = errors.Join(err, writeCharts(o.charts, e, report))
	}
	for _, problem := range report.Problems {
		cmd.PrintErrln(problem)
	}
	for i := range trials {
		if trials[i].Problem != "" {
			return errors.Join(err, errors.New("some of the experiment could not be run, for the reasons above"))
		}
	}
	return err
}

func writeCharts(folder string, e lab.Experiment, report lab.Report) error {
	err := os.MkdirAll(folder, 0o755)
	for _, chart := range report.Charts {
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, e.Name()+"-"+chart.Name+".svg"), []byte(chart.SVG+"\n"), 0o644)
		}
	}
	return err
}

func reportLines(e lab.Experiment, report lab.Report) []string {
	lines := []string{e.Title()}
	for _, table := range report.Tables {
		if len(table.Rows) > 0 {
			lines = append(lines, "", table.Title, strings.Join(table.Header, "\t"))
		}
		for _, row := range table.Rows {
			lines = append(lines, strings.Join(row, "\t"))
		}
	}
	if len(report.Claims) > 0 {
		lines = append(lines, "", "The paper's claim\tVerdict\tMeasured")
	}
	for _, claim := range report.Claims {
		lines = append(lines, claim.Text+"\t"+string(claim.Verdict)+"\t"+claim.Measured)
	}
	for _, advice := range report.Advice {
		lines = append(lines, "", "Advice for "+advice.Map, advice.Text)
		if advice.Link != "" {
			lines = append(lines, "index.html#"+advice.Link)
		}
	}
	return lines
}
