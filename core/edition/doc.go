// Package edition says which parts of Switchback a program holds. Every program holds them all,
// except the WebAssembly that a visitor downloads first, which is built with the tag "lite".
//
// Code that only runs if [Full] is true is left out of that binary by the compiler, and all that
// it calls by the linker.
package edition
