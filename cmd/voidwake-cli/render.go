package main

import (
	"cmp"
	"fmt"
	"image"
	"os"

	"voidwake/cmd/internal/usage"
	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/maps/store"
	"voidwake/rules"
	"voidwake/sprites"
	"voidwake/sprites/chart"
)

type renderCommand struct {
	Scenario string `arg:"" help:"A scenario or a campaign: a built-in id or a path."`
	Mission  string `placeholder:"ID" help:"Of a campaign: the mission to draw (default: its first)."`
	Output   string `short:"o" required:"" placeholder:"FILE.png" help:"The picture to write."`
}

func (c *renderCommand) Validate() error { return demandExtension(c.Output, ".png") }

func (c *renderCommand) load() (*maps.Scenario, error) {
	if !maps.IsCampaign(c.Scenario) {
		if c.Mission != "" {
			return nil, usage.Errorf("--mission is for a campaign, not a scenario")
		}
		return usage.Load(c.Scenario)
	}
	plan, err := maps.LoadCampaign(c.Scenario)
	if err != nil {
		return nil, err
	}
	s, _, err := (&campaign.Config{Campaign: plan, Mission: c.Mission}).Rehearsal()
	return s, err
}

func pictureOrWarning(art string) (image.Image, error) {
	picture, err := maps.Picture(art)
	if err != nil {
		fmt.Fprintf(os.Stderr, "warning: a drawn shape takes the place of a picture: %q\n", err)
	}
	return picture, err
}

func (c *renderCommand) Run() error {
	s, err := c.load()
	if err != nil {
		return err
	}
	setup := s.Setup
	setup.Landmarks = nil
	for _, area := range s.Areas { // an author sees those that have no name too
		setup.Landmarks = append(setup.Landmarks, rules.Landmark{Name: cmp.Or(area.Name, area.ID), Zone: area.Zone})
	}
	data, err := encodePNG(chart.DrawWith(s.Name, &setup, &sprites.Gallery{Find: pictureOrWarning}))
	if err != nil {
		return err
	}
	if err := store.Write(c.Output, data); err != nil {
		return err
	}
	fmt.Println("Wrote", c.Output)
	return nil
}
