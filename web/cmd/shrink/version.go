package main

import "errors"

// verified lists the versions of Go whose output is rewritten. The rewriting depends on how the
// compiler, the linker and the garbage collector work inside, which even a patch release may
// change. Add a version only once "./build.sh verify" has passed with it.
var verified = []string{"go1.26.8"}

// goVersion returns the version of the Go that linked a module. A GOEXPERIMENT is part of it.
func goVersion(module []byte) (string, error) {
	sections, _, err := readSections(module)
	if err != nil {
		return "", err
	}
	for _, s := range sections {
		r := reader{rest: s.content}
		if s.id != customSection || string(r.sized()) != "producers" {
			continue
		}
		r.unsigned() // the number of fields
		field := string(r.sized())
		r.unsigned() // the number of its values
		language := string(r.sized())
		version := string(r.sized())
		if field == "language" && language == "Go" && !r.failed {
			return version, nil
		}
	}
	return "", errors.New("it does not say which Go made it")
}
