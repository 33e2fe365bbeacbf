package mapfile

import (
	"fmt"
	"strconv"
	"strings"

	"switchback/core/search"
)

// Query is one row of a Moving AI .scen file, or of a .3dscen.
type Query struct {
	Line          int // where it stands in the file
	Bucket        int
	Map           string
	Width, Height int
	From, To      search.Point
	Optimum       Cost
	// InVolume is true of a .3dscen's rows, which give no bucket and no size.
	InVolume bool
}

// OtherMap returns the name of the query's map, if it is not that of the given file. Files get
// renamed, so this can explain a wrong cost but is no fault in itself.
func (q Query) OtherMap(file string) string {
	stem := func(name string) string {
		before, _, _ := strings.Cut(name[strings.LastIndexAny(name, `/\`)+1:], ".")
		return before
	}
	if q.Map == "" || strings.EqualFold(stem(q.Map), stem(file)) {
		return ""
	}
	return fmt.Sprintf("%.80s", q.Map)
}

var queryColumns = [...]string{"bucket", "map", "width", "height", "start x", "start y", "goal x", "goal y", "length"}

// ReadQueries reads a .3dscen, or a Moving AI .scen file: "version 1", then a query to a line.
func ReadQueries(data []byte) (queries []Query, err error) {
	if data, err = Content(data, nil); err != nil {
		return nil, err
	}
	if format := Detect(data); format == VoxelQueries {
		return readVoxelQueries(data)
	} else if format == VoxelMap { // by now in its binary form, which is no use to quote
		return nil, errorAt(0, "this is a voxel map, not a file of queries")
	}
	versioned := false
	for number, line := range lines(data) {
		fields := strings.Fields(line)
		if !versioned {
			if len(fields) != 2 || !strings.EqualFold(fields[0], "version") || fields[1] != "1" && fields[1] != "1.0" {
				return nil, errorAt(number, `expected "version 1", but found %.40q`, line)
			}
			versioned = true
			continue
		}
		query, err := readQuery(fields)
		if err != nil {
			return nil, errorAt(number, "%v", err)
		}
		query.Line = number
		queries = append(queries, query)
	}
	if len(queries) == 0 {
		return nil, errorAt(0, "the file holds no queries")
	}
	return queries, nil
}

func readQuery(fields []string) (Query, error) {
	extra := len(fields) - len(queryColumns) // a map's name may hold spaces
	if extra < 0 {
		return Query{}, fmt.Errorf("a query has %d columns (%s), but this line has %d",
			len(queryColumns), strings.Join(queryColumns[:], ", "), len(fields))
	}
	q := Query{Map: strings.Join(fields[1:2+extra], " ")}
	fields = append([]string{fields[0], q.Map}, fields[2+extra:]...)
	var err error
	for column, target := range []*int{&q.Bucket, nil, &q.Width, &q.Height, &q.From.X, &q.From.Y, &q.To.X, &q.To.Y} {
		if target == nil {
			continue
		}
		if *target, err = strconv.Atoi(fields[column]); err != nil {
			return Query{}, fmt.Errorf("the %s is %.40q, which is not a whole number", queryColumns[column], fields[column])
		}
	}
	q.Optimum, err = ParseCost(fields[8])
	return q, err
}

// CheckSize returns an error if the query is for a map of another kind or size.
func (q Query) CheckSize(m search.Space) error {
	width, height := m.Size()
	inVolume := search.DepthOf(m) > 0
	switch {
	case q.InVolume && !inVolume:
		return errorAt(0, "these queries are for a voxel map, and this map is flat: open them together with their map")
	case inVolume && !q.InVolume:
		return errorAt(0, "these queries are for a flat map, and this is a voxel map: open them together with their map")
	case !inVolume && (q.Width != width || q.Height != height):
		return errorAt(q.Line, "these queries are for another map: %.80q is %d × %d, and this map is %d × %d",
			q.Map, q.Width, q.Height, width, height)
	}
	return nil
}

// Fits reports whether the query's start and goal can both be stood on.
func (q Query) Fits(m search.Space) bool { return m.Passable(q.From) && m.Passable(q.To) }

// CheckQueries returns an error for the first query that cannot be asked of the map.
func CheckQueries(queries []Query, m search.Space) error {
	for _, q := range queries {
		err := q.CheckSize(m)
		if err != nil {
			return err
		}
		err = search.Query{From: q.From, To: q.To}.Check(m)
		if err != nil {
			return errorAt(q.Line, "%v, so these queries are for another map, or another edition of %.80q", err, q.Map)
		}
	}
	return nil
}

// WriteQueries returns a Moving AI .scen file.
func WriteQueries(queries []Query) []byte {
	data := []byte("version 1\n")
	for _, q := range queries {
		data = fmt.Appendf(data, "%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%s\n", q.Bucket, q.Map, q.Width, q.Height, q.From.X, q.From.Y, q.To.X, q.To.Y, q.Optimum)
	}
	return data
}
