package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

const (
	oEmbedPath              = "/oembed"
	frameWidth, frameHeight = 800, 500

	frame = `<iframe src="%s" title="%s" width="%s" height="%s" style="border:0;max-width:100%%" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`
)

// An oEmbed is a response of the type "rich" in version 1.0 of that format.
type oEmbed struct {
	Version      string `json:"version"`
	Type         string `json:"type"`
	Title        string `json:"title"`
	ProviderName string `json:"provider_name"`
	ProviderURL  string `json:"provider_url"`
	HTML         string `json:"html"`
	Width        int    `json:"width"`
	Height       int    `json:"height"`
}

func serveOEmbed(w http.ResponseWriter, r *http.Request) {
	// Some consumers leave semicolons unescaped, and Go would drop the whole parameter.
	query, _ := url.ParseQuery(strings.ReplaceAll(r.URL.RawQuery, ";", "%3B"))
	if format := query.Get("format"); format != "" && format != "json" {
		http.Error(w, "the only format is json", http.StatusNotImplemented)
		return
	}
	width, badWidth := atMost(frameWidth, query, "maxwidth")
	height, badHeight := atMost(frameHeight, query, "maxheight")
	if err := errors.Join(badWidth, badHeight); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	if query.Get("url") == "" {
		http.Error(w, "url must give the link to embed", http.StatusBadRequest)
		return
	}
	site := origin(r)
	p, err := previewAddress(site, query.Get("url"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(oEmbed{
		Version: "1.0", Type: "rich", Title: p.title, ProviderName: "Switchback", ProviderURL: site + "/",
		HTML: fillHTML(frame, site+"/#"+p.embedded, p.title, width, height), Width: width, Height: height,
	})
}

// atMost lowers a size to the consumer's limit. Some send 0, or nothing, for no limit.
func atMost(size int, query url.Values, key string) (int, error) {
	if query.Get(key) == "" || query.Get(key) == "0" {
		return size, nil
	}
	limit, err := strconv.Atoi(query.Get(key))
	if err != nil || limit < 1 {
		return 0, fmt.Errorf("%s must be a whole number of pixels", key)
	}
	return min(size, limit), nil
}

// previewAddress accepts the site's own /s/ links, and its page with a fragment.
func previewAddress(site, text string) (preview, error) {
	text, fragment, _ := strings.Cut(text, "#")
	if address, err := url.Parse(text); err == nil && strings.EqualFold(address.Scheme+"://"+address.Host, site) {
		if link, ok := shortLink(address); ok {
			return previewOf(link)
		}
		if address.Path == "/" || address.Path == "/index.html" {
			return previewOf(fragment)
		}
	}
	return preview{}, fmt.Errorf("only this site's links can be embedded: they start with %s%s", site, shortPath)
}
