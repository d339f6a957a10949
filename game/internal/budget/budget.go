// Package budget tells a computer player how much of the machine it may use.
package budget

import (
	"context"
	"runtime"
)

type coresKey struct{}

// WithCores returns a context under which a search uses no more than some cores.
func WithCores(ctx context.Context, cores int) context.Context {
	return context.WithValue(ctx, coresKey{}, cores)
}

// Cores returns how many a search may use: all of them, unless ctx says otherwise.
func Cores(ctx context.Context) int {
	if cores, limited := ctx.Value(coresKey{}).(int); limited {
		return cores
	}
	return runtime.GOMAXPROCS(0)
}
