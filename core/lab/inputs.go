package lab

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"

	"switchback/core/scenario"
)

// LocalPrefix begins the address of a file that a link can name but not hold.
const LocalPrefix = "file:"

const maxMaps = 2000

// input is an entry of the maps setting: a generator, or else a file.
type input struct {
	name, label string
	generated   *scenario.Scenario
	published   bool
	file        scenario.Remote
	// queries are the scenario files that go with it.
	queries    []scenario.Remote
	ownQueries bool // rather than a published map's
}

var entryEscaper = strings.NewReplacer("%", "%25", ",", "%2C", " ", "%20")

// AddFiles adds maps and scenario files of the user's own, in any order, in place of the
// preset's maps. [Runner.Load] is asked for each as [LocalPrefix] and its name.
func (e *Experiment) AddFiles(names ...string) error {
	if e.Default("maps") == "" {
		return errors.New(e.Name() + " makes its own maps, and takes no files")
	}
	list := e.values[position("maps")]
	for _, name := range names {
		if entry := "," + LocalPrefix + entryEscaper.Replace(name); !strings.Contains(","+list+",", entry+",") {
			list += entry
		}
	}
	return e.Set("maps", list)
}

// Files lists all that [Runner.Load] may be asked for. Those that are Outside need the
// user's consent.
func (e Experiment) Files() (files []scenario.Remote) {
	for _, in := range e.inputs() {
		if in.generated == nil && !holdsQueries(in.name) {
			files = append(append(files, in.file), in.queries...)
		}
	}
	return files
}

func parseInput(entry string) (input, error) {
	if escaped, local := strings.CutPrefix(entry, LocalPrefix); local {
		name, err := url.PathUnescape(escaped)
		if err != nil || name == "" {
			return input{}, fmt.Errorf("%.80q does not name a file", entry)
		}
		return input{name: name, file: scenario.Remote{Address: LocalPrefix + name}}, nil
	}
	if m, ok := scenario.FindPublished(entry); ok {
		in := input{name: entry, published: true, file: m.Map}
		if m.Queries.Address != "" {
			in.queries = []scenario.Remote{m.Queries}
		}
		return in, nil
	}
	if !strings.Contains(entry, "/") {
		return parseGenerator(entry)
	}
	s, address, digest := scenario.New(scenario.Grid), entry, ""
	if at := strings.LastIndexByte(entry, '@'); at > strings.LastIndexByte(entry, '/') {
		address, digest = entry[:at], entry[at+1:]
	}
	err := s.Set("map", address)
	if err == nil {
		err = s.Set("sha256", digest)
	}
	file, _ := s.Remote()
	return input{name: address, file: file}, err
}

// parseGenerator reads a preset and a playground link's fields, as "maze:size=256:corridor=8".
func parseGenerator(entry string) (input, error) {
	name, _, _ := strings.Cut(entry, ":")
	if _, err := scenario.Parse("preset=" + url.PathEscape(name)); err != nil {
		return input{}, fmt.Errorf("%.40q is not a published map's name, a generator such as caves, a web address, or a file under maps/", name)
	}
	s, err := scenario.Parse("preset=" + strings.ReplaceAll(entry, ":", "&"))
	if err == nil && !s.Generated() {
		err = errors.New("a generator cannot also name a map")
	}
	return input{name: entry, generated: &s}, err
}

// inputs returns the maps, each with its scenario files. One that has no map comes last, to be reported.
func (e Experiment) inputs() (maps []input) {
	var files []input
	for _, entry := range split(e.Get("maps")) {
		if in, _ := parseInput(entry); holdsQueries(in.name) {
			files = append(files, in)
		} else {
			maps = append(maps, in)
		}
	}
	var strays []input
	for _, file := range files {
		switch i := owner(maps, file.name, len(files) == 1); {
		case i < 0:
			strays = append(strays, file)
		case !maps[i].ownQueries:
			maps[i].queries, maps[i].ownQueries = []scenario.Remote{file.file}, true
		default:
			maps[i].queries = append(maps[i].queries, file.file)
		}
	}
	return label(append(maps, strays...))
}

// owner finds the map whose name is the longest beginning of a scenario file's, preferring
// the file's own folder. A lone file goes with a lone map, whatever they are called.
func owner(maps []input, file string, lone bool) int {
	best, bestScore, fileStem := -1, 0, stem(file)
	if lone && len(maps) == 1 {
		return 0
	}
	for i := range maps {
		mapStem := stem(maps[i].name)
		rest, ok := strings.CutPrefix(fileStem, mapStem)
		score := 2*len(mapStem) + 1
		if path.Dir(maps[i].name) == path.Dir(file) {
			score++
		}
		if ok && (rest == "" || rest[0] == '-' || rest[0] == '.') && score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// label calls each map by as little of its name as tells it from the others.
func label(maps []input) []input {
	uses := map[string]int{}
	for i := range maps {
		m := &maps[i]
		m.label, _, _ = strings.Cut(m.name, ":")
		if m.generated == nil {
			m.label = path.Base(m.name)
		}
		uses[m.label]++
	}
	for i := range maps {
		if m := &maps[i]; uses[m.label] > 1 {
			m.label = strings.Replace(m.name, ":seed=", " ", 1)
		}
	}
	return maps
}

func withoutEndings(name string, endings ...string) string {
	name = strings.ToLower(path.Base(name))
	for _, ending := range endings {
		name = strings.TrimSuffix(name, ending)
	}
	return name
}

func stem(name string) string {
	return withoutEndings(name, ".gz", ".zip", ".txt", ".scen", ".3dscen", ".map", ".map", ".3dmap", ".csv", ".png")
}

func holdsQueries(name string) bool {
	ending := path.Ext(withoutEndings(name, ".gz", ".zip", ".txt"))
	return ending == ".scen" || ending == ".3dscen"
}

// address is a file's, or the name of a local one.
func address(file scenario.Remote) string { return strings.TrimPrefix(file.Address, LocalPrefix) }
