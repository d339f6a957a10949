package main

import "voidwake/maps"

type schemaCommand struct {
	Campaign bool `xor:"format" help:"Describe campaign files instead."`
	Fleet    bool `xor:"format" help:"Describe fleet files instead."`
	Pack     bool `xor:"format" help:"Describe pack.toml instead."`
}

func (c *schemaCommand) Run() error {
	switch {
	case c.Campaign:
		return printJSON(maps.CampaignSchema())
	case c.Fleet:
		return printJSON(maps.FleetSchema())
	case c.Pack:
		return printJSON(maps.PackSchema())
	default:
		return printJSON(maps.FormatSchema())
	}
}
