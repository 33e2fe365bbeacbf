// Package host serves the built site over HTTP.
package host

import (
	"io/fs"
	"net/http"
	"path"
)

// Some systems register other types for these, which browsers then refuse.
var contentTypes = map[string]string{
	".js":   "text/javascript; charset=utf-8",
	".mjs":  "text/javascript; charset=utf-8",
	".wasm": "application/wasm",
}

// Handler serves the files of a built site, to pages of any origin.
func Handler(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "the site is read-only", http.StatusMethodNotAllowed)
			return
		}
		if contentType, ok := contentTypes[path.Ext(r.URL.Path)]; ok {
			w.Header().Set("Content-Type", contentType)
		}
		w.Header().Set("Cache-Control", "no-cache")        // so that a rebuild shows at once
		w.Header().Set("Access-Control-Allow-Origin", "*") // a sandboxed frame has no origin of its own
		files.ServeHTTP(w, r)
	})
}
