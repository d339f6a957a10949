package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"voidwake/cmd/internal/usage"
	"voidwake/game/ai"
	"voidwake/game/sim"
)

type simCommand struct {
	Scenario string     `arg:"" help:"A built-in id or a path."`
	Games    int        `default:"1" placeholder:"N" help:"How many battles to play."`
	Seed     uint64     `default:"1" placeholder:"S" help:"Game i, from 0, uses seed S + i."`
	Mode     usage.Mode `placeholder:"M" help:"The dogfight mode, in place of the scenario's."`
	Players  []string   `placeholder:"A" help:"A computer player for each side, or one for all."`
	Jobs     *int       `placeholder:"J" help:"How many to play at once (default: all cores)."`
	Record   string     `placeholder:"DIR" help:"Write one save a game into this folder."`
	Heatmap  string     `placeholder:"FILE.png" help:"Draw where ships fought and died."`
	JSON     bool       `help:"Print JSON."`
}

func (c *simCommand) Run() error {
	const mostJobs = 1024
	config := sim.Config{Games: c.Games, Seed: c.Seed, Jobs: *cmp.Or(c.Jobs, new(runtime.NumCPU())), Record: c.Record}
	if config.Games < 1 || config.Jobs < 1 || config.Jobs > mostJobs {
		return usage.Error{Err: errors.New("--games must be at least 1, and --jobs from 1 to 1024")}
	}
	var err error
	if config.Scenario, err = c.Mode.Load(c.Scenario); err != nil {
		return err
	}
	if config.Players, err = ai.Seats(c.Players, len(config.Scenario.Setup.Sides), ai.Default); err != nil {
		return usage.Error{Err: err}
	}
	if c.Heatmap != "" && config.Scenario.Setup.Duel != nil {
		return usage.Error{Err: sim.ErrNoBoard}
	}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		bar := progressbar.Default(int64(c.Games), "playing")
		config.Progress = func() { _ = bar.Add(1) }
	}
	report, err := sim.Run(context.Background(), config)
	if err != nil {
		return err
	}
	if c.JSON {
		err = printJSON(report)
	} else {
		fmt.Print(report)
	}
	if err != nil || c.Heatmap == "" {
		return err
	}
	return report.SaveHeatmap(c.Heatmap)
}
