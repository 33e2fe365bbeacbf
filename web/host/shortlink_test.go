package host

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"switchback/core/lab"
	"switchback/core/scenario"
)

var linksOnly = Handler(fstest.MapFS{})

// attribute returns the value of the quoted attribute that follows some markup.
func attribute(t *testing.T, markup, before string) string {
	t.Helper()
	match := regexp.MustCompile(regexp.QuoteMeta(before) + `="([^"]*)"`).FindStringSubmatch(markup)
	if match == nil {
		t.Fatalf("no %s in %s", before, markup)
	}
	return html.UnescapeString(match[1])
}

func canonical(t *testing.T, link string) string {
	t.Helper()
	if e, err := lab.Parse(link); err == nil {
		return e.Link()
	}
	s, err := scenario.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return s.Link()
}

func TestAShortLinkLeadsToItsScenarioAndItsEmbed(t *testing.T) {
	for _, c := range []struct{ link, title, inFrame string }{
		{"world=grid&preset=rooms&alg=astar,dijkstra", "A*, Dijkstra on rooms", "&embed=1"},
		{"world=grid&map=https://maps.test/a//b%26c|d%25.map&alg=astar", "A* on b&c|d%.map", "&embed=1"},
		{"world=race&alg=hybrid", " on circuit", "&embed=1"},
		{"lab=timestar&count=3", "The Lab: ", ""},
	} {
		page := get(linksOnly, "/s/"+c.link+"?from=chat").Body.String()
		if got := attribute(t, page, "<a href"); got != "/#"+canonical(t, c.link) {
			t.Errorf("%s leads to %s", c.link, got)
		}
		if got := attribute(t, page, `"og:title" content`); !strings.Contains(got, c.title) {
			t.Errorf("%s is called %q", c.link, got)
		}
		if again := get(linksOnly, attribute(t, page, `"og:url" content`)).Body.String(); again != page {
			t.Errorf("the og:url of %s gives another page: %s", c.link, again)
		}
		embed := askOEmbed(t, attribute(t, page, `"application/json+oembed" href`))
		if got := attribute(t, embed.HTML, "src"); got != "http://example.com/#"+canonical(t, c.link+c.inFrame) {
			t.Errorf("%s is embedded as %s", c.link, got)
		}
	}
}

func TestAddressesFollowTheRequest(t *testing.T) {
	for want, page := range map[string]string{
		"http://example.com":     get(linksOnly, "/s/size=16").Body.String(),
		"https://example.com":    get(linksOnly, "/s/size=16", "X-Forwarded-Proto", "https").Body.String(),
		"https://course.test:81": get(linksOnly, "https://course.test:81/s/size=16").Body.String(),
	} {
		if got := attribute(t, page, `"og:image" content`); got != want+"/preview.png" {
			t.Errorf("the image of %s is %s", want, got)
		}
	}
}

func TestWordsStayText(t *testing.T) {
	const words = `"><img src=x>'&amp;%s`
	for _, field := range []string{"map=maps/", "caption="} {
		link := "/s/world=grid&" + field + strings.ReplaceAll(url.QueryEscape(words), "+", "%20")
		page := get(linksOnly, link).Body.String()
		embed := askOEmbed(t, "/oembed?url="+url.QueryEscape("http://example.com"+link))
		if strings.Contains(page+embed.HTML, "<img") {
			t.Errorf("%s became markup: %s %s", field, page, embed.HTML)
		}
		for _, title := range []string{attribute(t, page, `"og:title" content`), attribute(t, embed.HTML, "title"), embed.Title} {
			if !strings.HasSuffix(title, words) {
				t.Errorf("%s became %q", field, title)
			}
		}
	}
}

func TestABadLinkSaysWhy(t *testing.T) {
	for _, c := range []struct {
		link   string
		status int
		reason string
	}{
		{"", http.StatusBadRequest, "holds no scenario"},
		{"v=99", http.StatusBadRequest, "newer version"},
		{"alg=%3Cb%3E", http.StatusBadRequest, "&lt;b&gt;"},
		{"lab=nothing", http.StatusBadRequest, "nothing"},
		{strings.Repeat("a", scenario.MaxLinkLength+1), http.StatusRequestURITooLong, "as a file"},
	} {
		response := get(linksOnly, "/s/"+c.link)
		if page := response.Body.String(); response.Code != c.status || !strings.Contains(page, c.reason) || strings.Contains(page, "<script") {
			t.Errorf("%.20s answered %d, %s", c.link, response.Code, page)
		}
	}
}
