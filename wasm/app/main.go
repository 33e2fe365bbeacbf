//go:build js

// Command app is the one WebAssembly binary. Its loader says which role to play, so the
// page, its worker and the JavaScript module share one download.
package main

import (
	"syscall/js"

	"switchback/web"
)

func main() {
	glue := js.Global().Get("switchbackGlue")
	switch role := glue.Get("role").String(); role {
	case "page":
		if err := web.StartPage(glue); err != nil {
			panic(err)
		}
	case "worker":
		web.ServeWorker(glue)
	case "engine":
		exportEngine(glue)
	default:
		panic("unknown role " + role)
	}
	select {}
}
