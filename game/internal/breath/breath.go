//go:build !js

// Package breath keeps long work from freezing a web page. WebAssembly has one thread, and nothing
// interrupts a goroutine there.
package breath

// Take lets the page draw and take input, if it has waited a while. Elsewhere it costs nothing.
func Take() {}
