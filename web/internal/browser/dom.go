//go:build js

package browser

import (
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

// The dom package's own ways of getting an element or an event choose among all the kinds
// that there are, and so link 3,000 methods. These choose none.

// Document calls a method of the document.
func Document(method string, args ...any) js.Value {
	return js.Global().Get("document").Call(method, args...)
}

// Element wraps an element, or returns nil for null.
func Element(value js.Value) *dom.BasicElement {
	if value.IsNull() {
		return nil
	}
	return &dom.BasicElement{BasicNode: &dom.BasicNode{Value: value}}
}

// On listens to a target for as long as the program runs.
func On(target js.Value, kind string, capture bool, handle func(*dom.BasicEvent)) {
	target.Call("addEventListener", kind, Callback(func(args []js.Value) { handle(&dom.BasicEvent{Value: args[0]}) }), capture)
}
