// Package worker does the page's work on another thread. It is apart from package web so that
// a binary can have it without the interface.
package worker
