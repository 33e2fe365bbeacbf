// Package web is the playground's page and its worker. It exists for the entry point in
// wasm/app, and runs only in a browser.
package web
