package main

import "voidwake/maps"

type schemaCommand struct {
	Campaign bool `xor:"format" help:"Describe campaign files instead."`
	Fleet    bool `xor:"format" help:"Describe fleet files instead."`
}

func (c *schemaCommand) Run() error {
	if c.Campaign {
		return printJSON(maps.CampaignSchema())
	}
	if c.Fleet {
		return printJSON(maps.FleetSchema())
	}
	return printJSON(maps.FormatSchema())
}
