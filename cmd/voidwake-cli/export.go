package main

import (
	"errors"
	"path/filepath"

	"voidwake/cmd/internal/usage"
	"voidwake/maps/tiled"
	"voidwake/sprites/chart"
)

type exportCommand struct {
	Scenario string `arg:"" help:"A built-in id or a path."`
	Output   string `short:"o" required:"" placeholder:"FILE.tmx" help:"The map to write. Its tileset goes beside it."`
}

func (c *exportCommand) Validate() error { return demandExtension(c.Output, ".tmx") }

func (c *exportCommand) Run() error {
	s, err := usage.Load(c.Scenario)
	if err != nil {
		return err
	}
	tmx, mapErr := tiled.Export(s)
	tileset, tilesetErr := tiled.Tileset()
	picture, pictureErr := encodePNG(chart.Tiles(tiled.TileWidth, tiled.TileHeight))
	if err := errors.Join(mapErr, tilesetErr, pictureErr); err != nil {
		return err
	}
	if err := replace(c.Output, tmx); err != nil {
		return err
	}
	folder := filepath.Dir(c.Output)
	return errors.Join(replace(filepath.Join(folder, tiled.TilesetFile), tileset), replace(filepath.Join(folder, tiled.PictureFile), picture))
}
