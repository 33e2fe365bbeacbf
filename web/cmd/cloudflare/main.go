// Command cloudflare copies the built site as a Worker's static assets. Cloudflare serves
// those without running the handler, so what the handler would add is written into them.
package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"switchback/web/host"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "cloudflare:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: cloudflare SITE ASSETS")
	}
	site, assets := args[0], args[1]
	page, err := os.ReadFile(filepath.Join(site, "index.html"))
	if err != nil {
		return err
	}
	if err := os.CopyFS(assets, os.DirFS(site)); err != nil {
		return err
	}
	rules, header := []byte("/*\n"), host.Header()
	for _, name := range slices.Sorted(maps.Keys(header)) {
		rules = fmt.Appendf(rules, "  %s: %s\n", name, header.Get(name))
	}
	return errors.Join(
		os.WriteFile(filepath.Join(assets, "index.html"), host.OfferShortLinks(page), 0o644),
		os.WriteFile(filepath.Join(assets, "_headers"), rules, 0o644),
	)
}
