package host

import (
	"encoding/json"
	"net/url"
	"strconv"
	"testing"
)

const ownLink = "url=http://example.com/s/size=16"

func askOEmbed(t *testing.T, target string) (embed oEmbed) {
	t.Helper()
	response := get(linksOnly, target)
	if err := json.Unmarshal(response.Body.Bytes(), &embed); err != nil || embed.Version != "1.0" || embed.Type != "rich" {
		t.Fatalf("%s answered %d, %s", target, response.Code, response.Body)
	}
	return embed
}

func TestAnEmbedKeepsWithinItsLimits(t *testing.T) {
	for limits, want := range map[string][2]int{
		"":                            {800, 500},
		"&maxwidth=480":               {480, 500},
		"&maxwidth=2000&maxheight=90": {800, 90},
		"&maxwidth=0&maxheight=":      {800, 500},
	} {
		embed := askOEmbed(t, "/oembed?"+ownLink+limits)
		if [2]int{embed.Width, embed.Height} != want ||
			attribute(t, embed.HTML, " width") != strconv.Itoa(want[0]) || attribute(t, embed.HTML, " height") != strconv.Itoa(want[1]) {
			t.Errorf("%s got %+v", limits, embed)
		}
	}
}

func TestOEmbedStatuses(t *testing.T) {
	for query, want := range map[string]int{
		ownLink + "&format=json":                                     200,
		"url=http://example.com/s/world=grid%26map=maps/a;b":         200,
		"url=" + url.QueryEscape("http://example.com/#size=16"):      200,
		"url=" + url.QueryEscape("http://example.com/other#size=16"): 404,
		ownLink + "&format=xml":                                      501,
		ownLink + "&maxwidth=wide":                                   400,
		ownLink + "&maxheight=-1":                                    400,
		"":                                                           400,
		"url=/s/size=16":                                             404,
		"url=http://example.com/s/size=0":                            404,
		"url=http://example.com:81/s/size=16":                        404,
		"url=http://example.com.other.test/s/size=16":                404,
		"url=http://example.com@other.test/s/size=16":                404,
	} {
		if response := get(linksOnly, "/oembed?"+query); response.Code != want {
			t.Errorf("%s answered %d, %s", query, response.Code, response.Body)
		}
	}
}
