package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"voidwake/cmd/internal/usage"
	"voidwake/game/sim"
)

type priceCommand struct {
	Hull    string `arg:"" help:"A standard hull, or one of the pack's."`
	Pack    string `placeholder:"PATH" help:"The pack that defines it: a folder, a .vwpack file or an installed pack's id."`
	Faction string `placeholder:"ID" help:"Who crews it (default: the pack's faction that fields it, or else each standard one)."`
	Effort  int    `default:"100" placeholder:"PERCENT" help:"How many games to play. Four times the effort halves the range."`
	Seed    uint64 `default:"1" placeholder:"S" help:"Another seed plays other games."`
	Jobs    *int   `placeholder:"J" help:"How many to play at once (default: all cores)."`
	JSON    bool   `help:"Print JSON."`
}

func (c *priceCommand) Run() error {
	const leastEffort, mostEffort = 5, 2000
	jobs := *cmp.Or(c.Jobs, new(runtime.NumCPU()))
	if c.Effort < leastEffort || c.Effort > mostEffort || jobs < 1 || jobs > mostJobs {
		return usage.Error{Err: errors.New("--effort must be from 5 to 2000, and --jobs from 1 to 1024")}
	}
	config := sim.PriceConfig{Hull: c.Hull, Faction: c.Faction, Pack: c.Pack, Seed: c.Seed, Jobs: jobs, Effort: c.Effort}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		bar := progressbar.NewOptions(100, progressbar.OptionSetDescription("pricing"), progressbar.OptionSetWriter(os.Stderr),
			progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
		config.Progress = func(percent int) { _ = bar.Set(percent) }
	}
	easeCollector()
	quote, err := sim.Price(context.Background(), config)
	if err != nil {
		return err
	}
	return printReport(quote, c.JSON)
}
