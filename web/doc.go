// Package web is the playground's page. It exists for the entry point in wasm/page, and runs
// only in a browser.
package web
