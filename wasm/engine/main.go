//go:build js

// Command engine is switchback.wasm: all of Switchback but its interface. It is the
// JavaScript module, and the page's worker for files and for the Lab. The loader says which to be.
package main

import (
	"syscall/js"

	"switchback/web/worker"
)

func main() {
	glue := js.Global().Get("switchbackGlue")
	switch role := glue.Get("role").String(); role {
	case "worker":
		worker.Serve(glue)
	case "engine":
		exportEngine(glue)
	default:
		panic("unknown role " + role)
	}
	select {}
}
