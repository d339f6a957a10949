package main

import "voidwake/maps"

type schemaCommand struct {
	Campaign bool `xor:"format" help:"Describe campaign files instead."`
	Fleet    bool `xor:"format" help:"Describe fleet files instead."`
	Pack     bool `xor:"format" help:"Describe pack.toml instead."`
}

func (c *schemaCommand) Run() error {
	if c.Campaign {
		return printJSON(maps.CampaignSchema())
	}
	if c.Fleet {
		return printJSON(maps.FleetSchema())
	}
	if c.Pack {
		return printJSON(maps.PackSchema())
	}
	return printJSON(maps.FormatSchema())
}
