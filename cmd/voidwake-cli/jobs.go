package main

import (
	"cmp"
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/term"

	"voidwake/cmd/internal/usage"
)

// bulk is what the commands that play many games share.
type bulk struct {
	Jobs *int `placeholder:"J" help:"How many to play at once (default: all cores)."`
}

// prepare returns how many games to play at once. It slows the collector too: little outlives a game,
// so at its usual pace it would run constantly and hold up the jobs.
func (b bulk) prepare() (jobs int, err error) {
	const mostJobs = 1024
	jobs = *cmp.Or(b.Jobs, new(runtime.NumCPU()))
	if jobs < 1 || jobs > mostJobs {
		return 0, usage.Errorf("--jobs must be from 1 to %d", mostJobs)
	}
	debug.SetGCPercent(400)
	return jobs, nil
}

// watched reports whether there is a terminal to show progress on.
func watched() bool { return term.IsTerminal(int(os.Stderr.Fd())) }
