package main

import (
	"fmt"

	"voidwake/maps"
	"voidwake/maps/store"
	"voidwake/sprites/chart"
)

type renderCommand struct {
	Scenario string `arg:"" help:"A built-in id or a path."`
	Output   string `short:"o" required:"" placeholder:"FILE.png" help:"The picture to write."`
}

func (c *renderCommand) Validate() error { return demandExtension(c.Output, ".png") }

func (c *renderCommand) Run() error {
	s, err := maps.Load(c.Scenario)
	if err != nil {
		return err
	}
	picture, err := chart.Draw(s.Name, &s.Setup)
	if err != nil {
		return err
	}
	data, err := encodePNG(picture)
	if err != nil {
		return err
	}
	if err := store.Write(c.Output, data); err != nil {
		return err
	}
	fmt.Println("Wrote", c.Output)
	return nil
}
