package main

import "voidwake/maps"

type schemaCommand struct {
	Campaign bool `help:"Describe campaign files instead."`
}

func (c *schemaCommand) Run() error {
	if c.Campaign {
		return printJSON(maps.CampaignSchema())
	}
	return printJSON(maps.FormatSchema())
}
