package main

import (
	"context"

	"github.com/schollz/progressbar/v3"

	"voidwake/cmd/internal/usage"
	"voidwake/game/ai"
	"voidwake/game/campaign"
	"voidwake/game/sim"
	"voidwake/maps"
)

type simCommand struct {
	Scenario   string         `arg:"" help:"A scenario or a campaign: a built-in id or a path."`
	Games      int            `default:"1" placeholder:"N" help:"How many times to play it (default: ${default})."`
	Seed       uint64         `default:"1" placeholder:"S" help:"Game i, from 0, uses seed S + i (default: ${default})."`
	Mode       usage.Mode     `placeholder:"M" help:"The dogfight mode, in place of the scenario's: ${modes}."`
	Players    []string       `placeholder:"A" help:"A computer player for each side, or one for all: ${players} (default: ${player})."`
	Fleet      usage.Fleets   `sep:"none" placeholder:"SIDE=FILE" help:"A fleet file in place of a side's ships. May be repeated."`
	Mission    string         `placeholder:"ID" help:"Of a campaign: play this mission alone, with the fleet as it begins."`
	Flag       map[string]int `placeholder:"NAME=N" help:"With --mission: a flag's value. May be repeated."`
	Difficulty string         `placeholder:"D" help:"Of a campaign: easy, normal or hard."`
	Record     string         `placeholder:"DIR" help:"Write one save a game into this folder."`
	Heatmap    string         `placeholder:"FILE.png" help:"Draw where ships fought and died."`
	JSON       bool           `help:"Print JSON."`
	bulk
}

func (c *simCommand) Run() error {
	if c.Games < 1 {
		return usage.Errorf("--games must be at least 1")
	}
	jobs, err := c.prepare()
	if err != nil {
		return err
	}
	if maps.IsCampaign(c.Scenario) {
		return c.campaigns(jobs)
	}
	return c.scenario(jobs)
}

func (c *simCommand) scenario(jobs int) error {
	if c.Mission != "" || c.Flag != nil || c.Difficulty != "" {
		return usage.Errorf("--mission, --flag and --difficulty are for a campaign, not a scenario")
	}
	s, err := c.Mode.Load(c.Scenario)
	if err != nil {
		return err
	}
	if s, err = c.Fleet.Relieve(s); err != nil {
		return err
	}
	players, err := ai.Seats(c.Players, len(s.Setup.Sides), ai.Default)
	if err != nil {
		return usage.Error{Err: err}
	}
	return c.battles(s, players, jobs)
}

func (c *simCommand) battles(s *maps.Scenario, players []string, jobs int) error {
	if c.Heatmap != "" && s.Setup.Duel != nil {
		return usage.Error{Err: sim.ErrNoBoard}
	}
	report, err := sim.Run(context.Background(), sim.Config{
		Scenario: s, Players: players, Games: c.Games, Seed: c.Seed, Jobs: jobs, Record: c.Record, Progress: c.progress(),
	})
	if err != nil {
		return err
	}
	if err := printReport(report, c.JSON); err != nil || c.Heatmap == "" {
		return err
	}
	return report.SaveHeatmap(c.Heatmap)
}

func (c *simCommand) campaigns(jobs int) error {
	switch {
	case c.Fleet != nil:
		return usage.Errorf("--fleet is for a scenario, not a campaign")
	case c.Mission == "" && (c.Record != "" || c.Heatmap != "" || c.Flag != nil):
		return usage.Errorf("--record, --heatmap and --flag are for one battle, not a campaign; add --mission")
	}
	plan, err := maps.LoadCampaign(c.Scenario)
	if err != nil {
		return err
	}
	config := campaign.Config{
		Campaign: plan, Players: c.Players, Mode: c.Mode.Override(), Runs: c.Games, Seed: c.Seed, Jobs: jobs,
		Difficulty: c.Difficulty, Mission: c.Mission, Flags: c.Flag,
	}
	if _, err := config.Seats(); err != nil {
		return usage.Error{Err: err}
	}
	if c.Mission != "" {
		s, players, err := config.Rehearsal()
		if err != nil {
			return usage.Error{Err: err}
		}
		return c.battles(s, players, jobs)
	}
	config.Progress = c.progress()
	summary, err := campaign.Simulate(context.Background(), config)
	if err != nil {
		return err
	}
	return printReport(summary, c.JSON)
}

// progress starts a bar and returns what advances it, or nil if stderr is not a terminal.
func (c *simCommand) progress() func() {
	if !watched() {
		return nil
	}
	bar := progressbar.Default(int64(c.Games), "playing")
	return func() { _ = bar.Add(1) }
}
