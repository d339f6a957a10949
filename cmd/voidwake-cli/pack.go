package main

import (
	"cmp"

	"voidwake/maps"
)

type packCommand struct {
	Folder string `arg:"" name:"dir" help:"The pack's folder, which has its pack.toml."`
	Output string `short:"o" placeholder:"FILE.vwpack" help:"The file to write (default: the pack's id and .vwpack, here)."`
}

func (c *packCommand) Validate() error {
	if c.Output == "" {
		return nil
	}
	return demandExtension(c.Output, maps.PackExtension)
}

func (c *packCommand) Run() error {
	p, zipped, err := maps.ZipPack(c.Folder)
	if err != nil {
		return explained(err)
	}
	warn(p.Problems)
	return replace(cmp.Or(c.Output, p.ID+maps.PackExtension), zipped)
}
