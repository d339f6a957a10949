// Package budget tells a computer player's search how much of the machine it may use. It changes no choice.
package budget

import (
	"context"
	"runtime"
)

type key struct{}

// Sharing returns a context under which a search keeps to one core, and calls pause between its pieces of work.
func Sharing(ctx context.Context, pause func()) context.Context {
	return context.WithValue(ctx, key{}, pause)
}

// Of returns the cores that a search may use, and what it calls between its pieces of work.
func Of(ctx context.Context) (cores int, pause func()) {
	if pause, sharing := ctx.Value(key{}).(func()); sharing {
		return 1, pause
	}
	return runtime.GOMAXPROCS(0), func() {}
}
