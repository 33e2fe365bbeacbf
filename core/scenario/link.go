package scenario

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"switchback/core/mapfile"
)

const (
	// Version is the link format that this release writes, and the newest that it reads.
	Version = 1
	// MaxLinkLength is the longest link that is fit for an address bar. A longer
	// scenario is shared as a file.
	MaxLinkLength = 32000
)

// Link returns the scenario as the part of an address after "#".
func (s Scenario) Link() string { return strings.Join(s.pairs(), "&") }

// File returns the content of a scenario file: a link with one field to a line.
func (s Scenario) File() []byte { return []byte(strings.Join(s.pairs(), "\n") + "\n") }

// FileName is what to call the scenario's file.
func (s Scenario) FileName() string {
	return strings.TrimSuffix(s.Title(), path.Ext(s.Title())) + ".switchback"
}

// Address returns [Scenario.Link] if it fits an address bar. If not, it returns a stand-in
// that [Parse] refuses, with a message that asks for the scenario's file.
func (s Scenario) Address() (fragment string, fits bool) {
	if link := s.Link(); len(link) <= MaxLinkLength {
		return link, true
	}
	return "v=" + strconv.Itoa(Version) + "&file=" + escape(s.FileName()), false
}

func (s Scenario) pairs() []string {
	pairs := []string{"v=" + strconv.Itoa(Version)}
	if tail := len(s.Get("edits")) + len(s.Get("curve")) + len(s.Data); tail > 0 {
		pairs = append(pairs, "tail="+strconv.Itoa(tail))
	}
	pairs = append(pairs, "world="+escape(string(s.World)))
	defaults := New(s.World)
	for _, f := range fields {
		if !f.scope.includes(&s) {
			continue
		}
		if value := f.get(&s); f.stated || value != f.get(&defaults) {
			pairs = append(pairs, f.key+"="+escape(value))
		}
	}
	return pairs
}

// escape leaves readable what browsers, chat and mail all pass through unchanged. They take
// punctuation at the end of a link for part of the sentence round it, as does [Parse].
func escape(value string) string {
	escaped := readable.Replace(url.QueryEscape(value))
	if last := len(escaped) - 1; last >= 0 && strings.ContainsAny(escaped[last:], ".,:;") {
		return fmt.Sprintf("%s%%%X", escaped[:last], escaped[last])
	}
	return escaped
}

var readable = strings.NewReplacer("+", "%20", "%2C", ",", "%3A", ":", "%3B", ";", "%40", "@", "%3D", "=", "%2F", "/")

// Parse reads a whole address, the part after its "#", or the text of a scenario file.
// Fields that are left out take their defaults.
func Parse(link string) (Scenario, error) {
	if err := mapfile.CheckSize(int64(len(link))); err != nil {
		return Scenario{}, err
	}
	values, last, err := splitLink(link)
	if err == nil {
		var s Scenario
		if s, err = fromValues(values); err == nil {
			return s, nil
		}
	}
	// Links that the page makes state their version. One that was typed was not cut.
	if fault := (*FieldError)(nil); errors.As(err, &fault) && fault.Field == last && strings.Contains(link, "v=") {
		err = fmt.Errorf("%w (the link ends here, so it may have been cut short)", err)
	}
	return Scenario{}, err
}

// splitLink returns the fields, and the key of the last one that it read. It undoes
// what chat and mail clients do to a link.
func splitLink(link string) (values map[string]string, last string, err error) {
	if _, fragment, ok := strings.Cut(link, "#"); ok {
		link = fragment
	}
	if unescaped, err := url.PathUnescape(link); err == nil && !strings.Contains(link, "=") {
		link = unescaped
	}
	link = strings.ReplaceAll(link, "&amp;", "&")
	trimmed := strings.TrimRight(link, ".)]> \t\r\n")
	for strings.HasPrefix(link[len(trimmed):], ")") && strings.Count(trimmed, "(") > strings.Count(trimmed, ")") {
		trimmed += ")" // it closes a formula
	}
	link = trimmed
	values = map[string]string{}
	for pair := range strings.FieldsFuncSeq(link, func(r rune) bool { return r == '&' || r == '\n' || r == '\r' }) {
		key, escaped, _ := strings.Cut(pair, "=")
		if key = strings.ToLower(strings.TrimSpace(key)); key == "" && escaped == "" {
			continue
		}
		value, err := url.PathUnescape(strings.TrimSpace(escaped))
		switch _, repeated := values[key]; {
		case key == "v" && checkVersion(value) != nil: // before another version's fields are misread
			return nil, key, checkVersion(value)
		case repeated:
			return nil, "", &FieldError{key, errors.New("this field is given twice")}
		case err != nil:
			return nil, key, &FieldError{key, errors.New("a % sign is not followed by two hexadecimal digits")}
		}
		values[key], last = value, key
	}
	if len(values) == 0 {
		return nil, "", errors.New("the link holds no scenario: it should end in #v=1&world=…")
	}
	return values, last, nil
}

func checkVersion(text string) error {
	switch version, err := strconv.Atoi(text); {
	case err != nil || version < 1:
		return &FieldError{"v", fmt.Errorf("%.40q is not a version number", text)}
	case version > Version:
		return fmt.Errorf("the link is from a newer version of Switchback: it has v=%d, and this release reads up to v=%d", version, Version)
	}
	return nil
}

// checkTail notices a link that lost its end, which could otherwise pass for a
// scenario with fewer edits.
func checkTail(stated string, actual int) error {
	switch length, err := strconv.Atoi(stated); {
	case err != nil:
		return &FieldError{"tail", fmt.Errorf("%.40q is not a length", stated)}
	case actual < length:
		return fmt.Errorf("the link is cut short: it has %d of the %d characters of its edits and data (if you shortened them yourself, remove tail=%d)", actual, length, length)
	}
	return nil
}

func fromValues(values map[string]string) (Scenario, error) {
	take := func(key, fallback string) string {
		value, ok := values[key]
		if delete(values, key); !ok {
			return fallback
		}
		return value
	}
	delete(values, "v")
	if name, ok := values["file"]; ok {
		return Scenario{}, fmt.Errorf("this scenario was too big for a link: open the file that it was saved as, %.80q", name)
	}
	if err := checkTail(take("tail", "0"), len(values["edits"])+len(values["curve"])+len(values["data"])); err != nil {
		return Scenario{}, err
	}
	world := Terrain
	if published, ok := FindPublished(values["map"]); ok {
		world = published.World
	}
	if preset, ok := find(presets, func(p Preset) bool { return p.Name == values["preset"] }); ok {
		world = preset.World
	}
	if values["curve"] != "" {
		world = Race
	}
	s := New(Kind(take("world", string(world))))
	if err := checkWorld(s.World); err != nil {
		return Scenario{}, err
	}
	s.Data = take("data", "") // first, since other fields' scopes depend on it
	if s.World == Race {
		s.Curve = values["curve"] // likewise; it is checked in its turn
	}
	for _, f := range fields {
		if _, given := values[f.key]; !given {
			continue
		}
		value := take(f.key, "")
		if value == "" {
			return Scenario{}, &FieldError{f.key, errors.New("this field has no value")}
		}
		if err := s.Set(f.key, value); err != nil {
			return Scenario{}, err
		}
	}
	if len(values) > 0 {
		return Scenario{}, s.Set(slices.Min(slices.Collect(maps.Keys(values))), "")
	}
	return s, s.checkEndpoints()
}
