package main

import (
	"context"
	"os"

	"github.com/schollz/progressbar/v3"

	"voidwake/cmd/internal/usage"
	"voidwake/game/sim"
)

type priceCommand struct {
	Hull    string `arg:"" help:"A standard hull, or one of the pack's."`
	Pack    string `placeholder:"PATH" help:"The pack that defines it: a folder, a .vwpack file or an installed pack's id."`
	Faction string `placeholder:"ID" help:"Who crews it (default: the pack's faction that fields it, or else each standard one)."`
	Effort  int    `default:"100" placeholder:"PERCENT" help:"How many games to play, from 5 to 2000 percent of the usual. Four times the effort halves the range."`
	Seed    uint64 `default:"1" placeholder:"S" help:"Another seed plays other games."`
	JSON    bool   `help:"Print JSON."`
	bulk
}

func (c *priceCommand) Run() error {
	const leastEffort, mostEffort = 5, 2000
	if c.Effort < leastEffort || c.Effort > mostEffort {
		return usage.Errorf("--effort must be from %d to %d", leastEffort, mostEffort)
	}
	jobs, err := c.prepare()
	if err != nil {
		return err
	}
	config := sim.PriceConfig{Hull: c.Hull, Faction: c.Faction, Pack: c.Pack, Seed: c.Seed, Jobs: jobs, Effort: c.Effort}
	if watched() {
		bar := progressbar.NewOptions(100, progressbar.OptionSetDescription("pricing"), progressbar.OptionSetWriter(os.Stderr),
			progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
		config.Progress = func(percent int) { _ = bar.Set(percent) }
	}
	quote, err := sim.Price(context.Background(), config)
	if err != nil {
		return err
	}
	return printReport(quote, c.JSON)
}
