//go:build js

package web

import (
	"syscall/js"

	"switchback/web/internal/ui"
)

// StartPage builds the page, with the glue that static/page.mjs provides.
func StartPage(glue js.Value) error { return ui.Run(glue) }
