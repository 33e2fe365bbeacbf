//go:build js

// Command page is page.wasm, the binary that a visitor downloads first. It is the page, and
// also its worker for as long as the maps are generated ones. The loader says which to be.
package main

import (
	"syscall/js"

	"switchback/web"
	"switchback/web/worker"
)

func main() {
	glue := js.Global().Get("switchbackGlue")
	switch role := glue.Get("role").String(); role {
	case "page":
		if err := web.StartPage(glue); err != nil {
			panic(err)
		}
	case "worker":
		worker.Serve(glue)
	default:
		panic("unknown role " + role)
	}
	select {}
}
