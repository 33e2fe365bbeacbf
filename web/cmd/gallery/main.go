// Command gallery writes the site's gallery: its index, its thumbnails, and any maps of
// the user's own. build.sh runs it.
package main

import (
	"flag"
	"fmt"
	"os"

	"switchback/web/internal/gallery/bundle"
)

func main() {
	examples := flag.String("examples", "static/examples.json", "the `file` that lists the generated maps")
	maps := flag.String("maps", "", "a `folder` of maps to bundle")
	site := flag.String("site", "dist/site", "the `folder` to write to")
	flag.Parse()
	if err := bundle.Write(*site, *examples, *maps, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "gallery:", err)
		os.Exit(1)
	}
}
