//go:build js

// Command worker is the Cloudflare Worker that hosts the site. It is built only for
// WebAssembly: natively, workers.Serve would listen on every interface.
package main

import (
	"embed"

	"github.com/syumai/workers"

	"switchback/web/host"
)

func main() {
	// Cloudflare answers for the site's files itself, and passes on only the other requests.
	var noFiles embed.FS
	workers.Serve(host.Handler(noFiles))
}
