// Package host serves the built site over HTTP, with links that other sites can preview
// and embed. It runs no search and makes no request.
package host

import (
	"cmp"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"strings"
)

// Header returns what every response carries.
func Header() http.Header {
	return http.Header{
		"Access-Control-Allow-Origin": {"*"},        // a sandboxed frame has no origin of its own
		"Cache-Control":               {"no-cache"}, // kept, but checked, so that a release shows at once
		"X-Content-Type-Options":      {"nosniff"},
	}
}

// Handler serves the files of a built site, /s/ links and /oembed, to pages of any origin.
// It belongs at the root of its host.
func Handler(site fs.FS) http.Handler {
	files := newFileServer(site)
	// A ServeMux would redirect a link whose map's address holds "//".
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		maps.Copy(w.Header(), Header())
		switch {
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "the site is read-only", http.StatusMethodNotAllowed)
		case strings.HasPrefix(r.URL.Path, shortPath):
			serveShortLink(w, r)
		case r.URL.Path == oEmbedPath:
			serveOEmbed(w, r)
		case strings.HasPrefix(r.URL.Path, "/#") || strings.HasPrefix(r.URL.Path, "/index.html#"): // a mail client escaped the "#"
			_, link, _ := strings.Cut(cmp.Or(r.URL.RawPath, r.URL.EscapedPath()), "%23")
			w.Header().Set("Location", "/#"+link)
			w.WriteHeader(http.StatusFound)
		default:
			files.ServeHTTP(w, r)
		}
	})
}

// origin returns the scheme and host by which the client reached the site.
func origin(r *http.Request) string {
	site := url.URL{Scheme: "http", Host: r.Host}
	switch {
	case r.URL.IsAbs(): // as in a Cloudflare Worker
		site.Scheme, site.Host = r.URL.Scheme, r.URL.Host
	case r.TLS != nil, r.Header.Get("X-Forwarded-Proto") == "https":
		site.Scheme = "https"
	}
	return site.String()
}
