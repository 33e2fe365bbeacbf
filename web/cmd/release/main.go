// Command release names a built site by its content, tells its page what the binaries are, and
// lists the files that the service worker keeps. It is the last step of a build.
package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"switchback/web/host"
)

const (
	pageFile     = "index.html"
	manifestFile = "release.json"
	// moduleBinary is for the JavaScript module. The page has the same binary gzipped.
	moduleBinary = "switchback.wasm"
)

// A manifest is the Release of static/service-worker.js.
type manifest struct {
	Name     string            `json:"switchback"`
	Files    map[string]string `json:"files"` // the SHA-256 of each
	Binaries map[string]binary `json:"binaries"`
}

var stamp = regexp.MustCompile(`  <meta name="switchback-release" content="\w+"[^>]*>\n  `)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: release SITE")
	}
	site := args[0]
	stamped, err := os.ReadFile(filepath.Join(site, pageFile))
	if err != nil {
		return err
	}
	head, body, ok := strings.Cut(stamp.ReplaceAllString(string(stamped), ""), "</head>")
	if !ok {
		return errors.New(pageFile + " has no </head>")
	}
	files, err := digests(os.DirFS(site))
	if err != nil {
		return err
	}
	binaries, err := describeBinaries(os.DirFS(site))
	if err != nil {
		return err
	}
	facts, err := json.Marshal(binaries)
	if err != nil {
		return err
	}
	name := digest(fmt.Append(nil, head, body, files))[:16] // fmt sorts a map's keys
	// Hosts add to HTML, so the page is known by its stamp and not by a digest.
	files[pageFile] = name
	page := fmt.Appendf(nil, "%s  <meta name=\"switchback-release\" content=%q data-binaries='%s'>\n  </head>%s", head, name, facts, body)
	list, err := json.Marshal(manifest{name, files, binaries})
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(filepath.Join(site, pageFile), page, 0o644), os.WriteFile(filepath.Join(site, manifestFile), list, 0o644))
}

func digests(site fs.FS) (map[string]string, error) {
	files := map[string]string{}
	return files, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == "maps": // they can be huge, so each is kept only once it is loaded
			return fs.SkipDir
		case entry.IsDir(), name == pageFile, name == manifestFile, name == moduleBinary, name == host.PreviewImage:
			return nil
		}
		content, err := fs.ReadFile(site, name)
		files[name] = digest(content)
		return err
	})
}

func digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }
