package search

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// A relay carries a worker's panic to the goroutine that waits for it, where a caller can recover.
type relay struct{ first atomic.Pointer[string] }

// catch is deferred by each worker. It keeps the worker's stack, which the second panic would lack.
func (r *relay) catch() {
	if cause := recover(); cause != nil {
		report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
		r.first.CompareAndSwap(nil, &report)
	}
}

// raise panics if a worker did.
func (r *relay) raise() {
	if report := r.first.Load(); report != nil {
		panic(*report)
	}
}
