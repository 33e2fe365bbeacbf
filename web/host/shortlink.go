package host

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"
)

// PreviewImage is the site's file that stands for every link in a preview.
const PreviewImage = "preview.png"

const shortPath = "/s/"

// OfferShortLinks adds to the site's page the tag that tells it where /s/ links are.
func OfferShortLinks(page []byte) []byte {
	const tag = `  <meta name="switchback-short-links" content="s/">`
	return bytes.Replace(page, []byte("</head>"), []byte(tag+"\n  </head>"), 1)
}

// shortLink returns the link in a /s/ address, still escaped.
func shortLink(address *url.URL) (link string, ok bool) {
	// EscapedPath alone would turn %26 into & if another character were left unescaped.
	return strings.CutPrefix(cmp.Or(address.RawPath, address.EscapedPath()), shortPath)
}

// shortAddress escapes slashes, since browsers would resolve a "/../" in a caption.
func shortAddress(origin, link string) string {
	return origin + shortPath + strings.ReplaceAll(link, "/", "%2F")
}

// A script sends people on. Crawlers would follow a redirect too, and miss the tags.
const forward = `location.replace(document.links[0].href)`

const pageStart = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="/icon.svg">
`

// Not html/template, which would weigh on the Worker's size limit.
const linkPage = pageStart + `<title>%[1]s</title>
<meta name="description" content="%[2]s">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Switchback">
<meta property="og:title" content="%[1]s">
<meta property="og:description" content="%[2]s">
<meta property="og:url" content="%[3]s">
<meta property="og:image" content="%[4]s">
<meta property="og:image:alt" content="The Switchback playground, comparing routes over a landscape">
<meta name="twitter:card" content="summary_large_image">
<link rel="alternate" type="application/json+oembed" href="%[5]s" title="%[1]s">
<p><a href="%[6]s">Open in Switchback: %[1]s</a></p>
<script>` + forward + `</script>
`

const errorPage = pageStart + `<title>This link does not work</title>
<h1>This link does not work</h1>
<p>Switchback could not read it: %s.</p>
<p><a href="/">Open Switchback</a></p>
`

func serveShortLink(w http.ResponseWriter, r *http.Request) {
	script := sha256.Sum256([]byte(forward))
	w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src 'self'; script-src 'sha256-"+base64.StdEncoding.EncodeToString(script[:])+"'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")

	link, _ := shortLink(r.URL)
	p, err := previewOf(link)
	if err != nil {
		status := http.StatusBadRequest
		if errors.Is(err, errTooLong) {
			status = http.StatusRequestURITooLong
		}
		w.WriteHeader(status)
		_, _ = fmt.Fprint(w, fillHTML(errorPage, err))
		return
	}
	site := origin(r)
	address := shortAddress(site, p.link)
	discovery := site + oEmbedPath + "?format=json&url=" + url.QueryEscape(address)
	_, _ = fmt.Fprint(w, fillHTML(linkPage, p.title, p.description, address, site+"/"+PreviewImage, discovery, "/#"+p.link))
}

// fillHTML escapes every value, for a %s in text or in a quoted attribute.
func fillHTML(markup string, values ...any) string {
	escaped := make([]any, len(values))
	for i, value := range values {
		escaped[i] = html.EscapeString(fmt.Sprint(value))
	}
	return fmt.Sprintf(markup, escaped...)
}
