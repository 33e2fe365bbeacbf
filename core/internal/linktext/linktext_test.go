package linktext_test

import (
	"fmt"
	"html"
	"net/url"
	"strings"
	"testing"

	"switchback/core/lab"
	"switchback/core/scenario"
)

const site = "https://example.org/course/index.html?week=2#"

func wrapped(text string, columns int, lineEnd string) string {
	var lines []string
	for ; len(text) > columns; text = text[columns:] {
		lines = append(lines, text[:columns])
	}
	return strings.Join(append(lines, text), lineEnd)
}

// read returns the link that the page would write for one that it is given.
func read(link string) (string, error) {
	if lab.IsLink(link) {
		e, err := lab.Parse(link)
		return e.Link(), err
	}
	s, err := scenario.Parse(link)
	return s.Link(), err
}

func sentLinks(t *testing.T) []string {
	data, err := scenario.PackFor(scenario.Terrain, []byte("type octile\nheight 2\nwidth 3\nmap\n.@T\nSW.\n"))
	if err != nil {
		t.Fatal(err)
	}
	return []string{
		"v=1&world=terrain&preset=paper&seed=42&size=64&from=0,0&to=63,63&alg=astar,timestar",
		"v=1&world=grid&preset=caves&seed=1&size=128&alg=jps,astar:h=dx%252%20%2B%20max%28dx,dy%29",
		"v=1&world=grid&preset=caves&seed=1&size=128&alg=jps&caption=Q%26A%20%233:%20is%20it%20100%25%3F&layout=side",
		"v=1&tail=14&world=grid&preset=caves&seed=1&size=128&alg=jps&edits=wall:1:9,3:9,1",
		fmt.Sprintf("v=1&tail=%d&world=grid&name=a%%20b.map&alg=bfs&data=%s", len(data), data),
		"v=1&lab=suite&preset=quick&seed=7&alg=astar:weight=1.5,jps&maps=caves:size=64,file:a.map,maze",
	}
}

func TestLinksSurviveEveryClient(t *testing.T) {
	for _, link := range sentLinks(t) {
		want, err := read(link)
		if err != nil {
			t.Fatal(link, err)
		}
		escaping := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(link) }
		received := []string{
			url.QueryEscape(link), url.QueryEscape(site + link), site + url.QueryEscape(link),
			strings.TrimSuffix(site, "#") + "%23" + link, escaping("&", "%26"), escaping("=", "%3D"), escaping("&", "%26", "=", "%3D"),
			escaping(",", "%2C", ":", "%3A"), escaping("%28", "(", "%29", ")"),
			html.EscapeString(site + link), html.EscapeString(html.EscapeString(link)),
			url.QueryEscape(html.EscapeString(link)), escaping("&", "&amp%3B"),
			"<" + site + link + ">", "<" + link + ">", "(" + link + ")", "[a map](" + site + link + ")", "“" + site + link + "”,", "`" + site + link + "`",
			wrapped(site+link, 20, "\u200b"),
		}
		for _, end := range []string{".", ").", "]", ",", ";", "!", "?", "\"", "%3E", "%22.", "…", "\r\n"} {
			received = append(received, link+end)
		}
		for columns := 60; columns <= 80; columns++ {
			for _, lineEnd := range []string{"\n", "\r\n  ", "\n> > "} {
				received = append(received, wrapped("<"+site+link+">", columns, lineEnd))
			}
		}
		if !strings.Contains(link, "%20") { // elsewhere a space may be meant
			received = append(received, wrapped(site+link, 72, " "))
		}
		for _, text := range received {
			if got, err := read(text); err != nil || got != want {
				t.Errorf("%q is read as %s (%v)", text, got, err)
			}
		}
	}
}

func TestNoRepairTouchesASoundLink(t *testing.T) {
	for escaped, want := range map[string]string{
		"a%26seed=2": "a&seed=2", "a%26lab=suite": "a&lab=suite", "100%2525": "100%25", "Why?": "Why?", "a b,": "a b,",
		"%23v=1": "#v=1", "%26amp;": "&amp;", "x%3E": "x>", "f(x)": "f(x)", "%22Go%22": `"Go"`,
	} {
		link := "v=1&size=16&caption=" + escaped
		if s, err := scenario.Parse(link); err != nil || s.View.Caption != want || s.Seed != 1 || lab.IsLink(link) {
			t.Errorf("%s has the caption %q (%v)", link, s.View.Caption, err)
		}
	}
}

func TestAFaultIsNamedThroughTheDamage(t *testing.T) {
	for link, want := range map[string]string{
		"v=1%26colour=red":                   "colour: there is no such field",
		"<https://a.test/#v=1&si\nze=15>":    "size: 15 is out of range",
		"v=1\ncaption=Hello\nsede=4":         "sede: there is no such field",
		"v=1&seed=4 2":                       `seed: "4 2" is not`,
		"v=2%26world=grid":                   "newer version",
		"v%3D1&lab%3Dsuite&amp;queries=lots": `queries: "lots" is not`,
	} {
		if _, err := read(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, not %q", link, err, want)
		}
	}
}
