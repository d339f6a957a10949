package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"voidwake/maps"
)

type packCommand struct {
	Folder string `arg:"" name:"dir" help:"The pack's folder, which has its pack.toml."`
	Output string `short:"o" placeholder:"FILE.vwpack" help:"The file to write (default: the pack's id and .vwpack, here)."`
}

func (c *packCommand) Run() error {
	if c.Output != "" {
		if err := demandExtension(c.Output, maps.PackExtension); err != nil {
			return err
		}
	}
	p, zipped, err := maps.ZipPack(c.Folder)
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		return errors.New(problems.Explain())
	} else if err != nil {
		return err
	}
	if len(p.Problems) > 0 {
		fmt.Fprintln(os.Stderr, p.Problems.Explain())
	}
	return replace(cmp.Or(c.Output, p.ID+maps.PackExtension), zipped)
}
