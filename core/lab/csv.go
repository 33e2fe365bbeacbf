package lab

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"switchback/core/mapfile"
	"switchback/core/scenario"
)

// columnNames follows [Trial.cells]. A new column goes last, so that the others keep their places.
var columnNames = strings.Fields(`experiment job world map size guards obstacles query algorithm reversed found note
	cost excess paper_cost published mismatch expanded generated path_nodes wcf chunked_complexity exact_complexity
	voxels region heuristic_error frontier_ratio lap_seconds waypoints unpruned collisions
	micros first_micros prepare_micros map_micros link problem distance`)

// optionalColumns may be missing from a file: those that came after the first release.
var optionalColumns = []string{"distance"}

func (t *Trial) cells() []any {
	return []any{
		&t.Experiment, &t.Job, (*string)(&t.World), &t.Map, &t.Size, &t.Guards, &t.Obstacles, &t.Query, &t.Algorithm, &t.Reversed, &t.Found, &t.Note,
		&t.Cost, &t.Excess, &t.PaperCost, &t.Published, &t.Mismatch, &t.Expanded, &t.Generated, &t.PathNodes, &t.WCF, &t.ChunkedComplexity, &t.ExactComplexity,
		&t.Voxels, &t.Region, &t.HeuristicError, &t.FrontierRatio, &t.LapSeconds, &t.Waypoints, &t.Unpruned, &t.Collisions,
		&t.Micros, &t.FirstMicros, &t.PrepareMicros, &t.MapMicros, &t.Link, &t.Problem, &t.Distance,
	}
}

// searchColumns are those of every experiment that times searches.
const searchColumns = " query algorithm found note cost excess expanded generated micros first_micros prepare_micros map_micros"

// header returns the experiment's columns.
func (e Experiment) header() (names []string) {
	wanted := strings.Fields("experiment job world map link problem " + designs[e.kind].columns)
	for _, name := range columnNames {
		if slices.Contains(wanted, name) {
			names = append(names, name)
		}
	}
	return names
}

// CSV returns a header and the experiment's trials, in order of job.
func (e Experiment) CSV(trials []Trial) []byte {
	var file bytes.Buffer
	rows, header := csv.NewWriter(&file), e.header()
	_ = rows.Write(header) // a buffer cannot fail
	for _, t := range e.ordered(trials) {
		cells, row := t.cells(), make([]string, len(header))
		for i, name := range header {
			if row[i] = formatCell(cells[slices.Index(columnNames, name)]); (row[i] == "0" || row[i] == "false") && t.lacks(name) {
				row[i] = ""
			}
		}
		_ = rows.Write(row)
	}
	rows.Flush()
	return file.Bytes()
}

// lacks reports whether a zero in a column means "none". It is left empty, to stay out of users' means.
func (t *Trial) lacks(column string) bool {
	switch column {
	case "job", "guards", "obstacles":
		return false
	case "wcf":
		return t.Problem != ""
	case "chunked_complexity", "exact_complexity", "frontier_ratio":
		return true
	case "cost", "paper_cost", "path_nodes", "lap_seconds":
		return !t.Found
	case "distance":
		return !t.Found || t.lacksDistance()
	case "excess":
		return !t.Found || t.Note != ""
	}
	return t.Algorithm == ""
}

// formulaStarts makes a spreadsheet run a cell, unless an apostrophe comes first. Text that
// has its own apostrophe gets a second, so that reading can always take one away.
const formulaStarts = "=+-@\t\r\n '"

func formatCell(cell any) string {
	switch value := cell.(type) {
	case *int:
		return strconv.Itoa(*value)
	case *bool:
		return strconv.FormatBool(*value)
	case *float64:
		if math.IsInf(*value, 1) {
			return "inf"
		}
		return strconv.FormatFloat(*value, 'f', -1, 64)
	}
	text := *cell.(*string)
	if strings.IndexAny(text, formulaStarts) == 0 {
		return "'" + text
	}
	return text
}

func parseCell(cell any, text string, decimalComma, mayBeInfinite bool) (wanted string) {
	if value, ok := cell.(*string); ok {
		*value = strings.TrimPrefix(text, "'")
		return ""
	}
	if value, ok := cell.(*bool); ok {
		var err error
		if *value, err = strconv.ParseBool(text); err != nil {
			return "true or false"
		}
		return ""
	}
	if decimalComma {
		text = strings.Replace(text, ",", ".", 1)
	}
	number, err := strconv.ParseFloat(text, 64)
	if value, ok := cell.(*int); ok { // pandas writes 3.0 in a column with gaps
		if *value = int(number); err != nil || float64(*value) != number || number < 0 || number > 1e15 {
			return "a whole number"
		}
		return ""
	}
	if *cell.(*float64) = number; err != nil || !(number > -1) || number > 1e100 && !mayBeInfinite {
		return "a measurement"
	}
	return ""
}

// ReadCSV undoes [Experiment.CSV]. It takes several files joined end to end, each with its
// header, and files that a spreadsheet has saved again. Other columns are ignored.
func ReadCSV(data []byte) (trials []Trial, err error) {
	if data, err = mapfile.Content(data, nil); err != nil {
		return nil, err
	}
	text := strings.ReplaceAll(mapfile.Text(data), "\ufeff", "")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	var header []string
	rows := csv.NewReader(strings.NewReader(text))
	rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes = separator(text), -1, true
	for {
		row, err := rows.Read()
		switch {
		case errors.Is(err, io.EOF) && header == nil:
			return nil, errors.New("these are not the Lab's trials: no row names the columns experiment, job and map")
		case errors.Is(err, io.EOF):
			return trials, nil
		case err != nil:
			return nil, err
		}
		line, _ := rows.FieldPos(0)
		for i := range row {
			row[i] = strings.TrimLeft(strings.TrimRight(row[i], " \t\u00a0"), " \u00a0")
		}
		if names := strings.Split(strings.ReplaceAll(strings.ToLower(strings.Join(row, "\x00")), " ", "_"), "\x00"); slices.Contains(names, "experiment") && slices.Contains(names, "job") && slices.Contains(names, "map") {
			header = names
		} else if header != nil && strings.Join(row, "") != "" {
			t, err := parseRow(header, row, rows.Comma != ',')
			if err != nil {
				return nil, &mapfile.Error{Line: line, Message: err.Error()}
			}
			trials = append(trials, t)
		}
	}
}

// separator is the one that the header uses most.
func separator(text string) rune {
	for line := range strings.Lines(strings.ToLower(text[:min(len(text), 1<<12)])) {
		if strings.Contains(line, "experiment") && strings.Contains(line, "job") && strings.Contains(line, "problem") {
			return slices.MaxFunc([]rune(",;\t|"), func(a, b rune) int { return strings.Count(line, string(a)) - strings.Count(line, string(b)) })
		}
	}
	return ','
}

func parseRow(header, row []string, decimalComma bool) (t Trial, err error) {
	if len(row) > len(header) && strings.Join(row[len(header):], "") != "" {
		return t, fmt.Errorf("the row has %d cells, and the header %d", len(row), len(header))
	}
	cells := t.cells()
	for i, text := range row[:min(len(row), len(header))] {
		if column := slices.Index(columnNames, header[i]); column >= 0 && text != "" {
			if wanted := parseCell(cells[column], text, decimalComma, strings.HasSuffix(header[i], "complexity")); wanted != "" {
				return t, fmt.Errorf("%s: %.40q is not %s", header[i], text, wanted)
			}
		}
	}
	e, err := New(t.Experiment)
	if err != nil {
		return t, err
	}
	for _, name := range e.header() {
		_, isText := cells[slices.Index(columnNames, name)].(*string)
		switch i := slices.Index(header, name); {
		case slices.Contains(optionalColumns, name):
		case i < 0 || i >= len(row) && name != "problem":
			return t, fmt.Errorf("the column %s is missing, or the row is cut short", name)
		case !isText && row[i] == "" && !t.lacks(name):
			return t, fmt.Errorf("%s is empty", name)
		}
	}
	if t.Algorithm != "" || t.Expanded > 0 || t.Found {
		_, err = scenario.ParseChoices(t.World, t.Algorithm)
	}
	return t, err
}
