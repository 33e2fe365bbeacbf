package mapfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchback/core/voxel"
)

// CornerCuttingEdition explains published voxel costs that are lower than the optimum.
const CornerCuttingEdition = "The file may be the 2018 edition of the Warframe benchmark, which has the same header but " +
	"was computed with corner cutting; it was corrected in 2019."

// isVoxelQueries tells a .3dscen from a .scen by its first lines, after the version.
func isVoxelQueries(opening []string) bool {
	return slices.ContainsFunc(opening[1:], func(line string) bool {
		_, asVoxels := readVoxelQuery(strings.Fields(line))
		_, asGrid := readQuery(strings.Fields(line))
		return asVoxels == nil && asGrid != nil || strings.HasSuffix(strings.ToLower(line), ".3dmap")
	})
}

// readVoxelQueries reads a .3dscen file: "version 1" or "version 2", the map's name, and
// then a query to a line. The ratios after each cost follow from the map, and are not kept.
func readVoxelQueries(data []byte) (queries []Query, err error) {
	name, read := "", 0
	for number, line := range lines(data) {
		fields := strings.Fields(line)
		query, err := readVoxelQuery(fields)
		switch read++; {
		case read == 1:
			if len(fields) != 2 || !slices.Contains([]string{"1", "1.0", "2", "2.0"}, fields[1]) {
				return nil, errorAt(number, `expected "version 1" or "version 2", but found %.40q`, line)
			}
		case read == 2 && err != nil && !beginsWithVoxel(fields):
			name = line
		case err != nil:
			return nil, errorAt(number, "%v", err)
		default:
			query.Line, query.Map = number, name
			queries = append(queries, query)
		}
	}
	if len(queries) == 0 {
		return nil, errorAt(0, "the file holds no queries")
	}
	return queries, nil
}

// beginsWithVoxel tells a faulty first query from the map's name, which a file may leave out.
func beginsWithVoxel(fields []string) bool {
	_, ok := wholeNumbers(fields[:min(3, len(fields))])
	return ok
}

func readVoxelQuery(fields []string) (q Query, err error) {
	if len(fields) != 8 && len(fields) != 9 {
		return q, fmt.Errorf("a query has 8 or 9 columns (start x y z, goal x y z, length, and one or two ratios), but this line has %d", len(fields))
	}
	from, okFrom := wholeNumbers(fields[:3])
	to, okTo := wholeNumbers(fields[3:6])
	if !okFrom || !okTo {
		return q, fmt.Errorf("the start and the goal are %.60q, which is not six whole numbers", strings.Join(fields[:6], " "))
	}
	for _, ratio := range fields[7:] {
		if _, err := strconv.ParseFloat(ratio, 64); err != nil {
			return q, fmt.Errorf("%.40q is not a ratio, such as 1.007", ratio)
		}
	}
	optimum, err := ParseCost(fields[6])
	return Query{InVolume: true, From: from, To: to, Optimum: optimum}, err
}

// WriteProblems returns a .3dscen file. It is version 2, with each problem's directional
// bias, if they were solved backwards too.
func WriteProblems(mapName string, problems []voxel.Problem) []byte {
	version := 1
	if len(problems) > 0 && problems[0].Backward > 0 {
		version = 2
	}
	data := fmt.Appendf(nil, "version %d\n%s\n", version, strings.Join(strings.Fields(mapName), "_"))
	for _, p := range problems {
		data = fmt.Appendf(data, "%d %d %d %d %d %d %.8f %.3f", p.From.X, p.From.Y, p.From.Z, p.To.X, p.To.Y, p.To.Z, p.Cost, p.HeuristicError())
		if version == 2 {
			data = fmt.Appendf(data, " %.3f", p.Bias())
		}
		data = append(data, '\n')
	}
	return data
}
