package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"voidwake/game"
	"voidwake/maps/tiled"
	"voidwake/rules"
)

type importCommand struct {
	Map     string   `arg:"" help:"A Tiled hex map: .tmx, .tmj or .json."`
	Output  string   `short:"o" required:"" placeholder:"FILE.toml" help:"The scenario to write."`
	Terrain []string `placeholder:"GID=KIND" help:"What a tile is, whatever its tileset says. May be repeated."`

	terrain map[uint32]rules.Terrain
}

func (c *importCommand) Validate() error {
	c.terrain = map[uint32]rules.Terrain{}
	for _, pair := range c.Terrain {
		id, kind, _ := strings.Cut(pair, "=")
		gid, err := strconv.ParseUint(strings.TrimSpace(id), 10, 28)
		if err != nil || gid == 0 || kind == "" {
			return fmt.Errorf("--terrain %s should be a tile's id and a kind, such as 3=asteroids", pair)
		}
		if c.terrain[uint32(gid)], err = tiled.ParseTerrain(kind); err != nil {
			return err
		}
	}
	return demandExtension(c.Output, game.ScenarioExtension)
}

func (c *importCommand) Run() error {
	imported, err := tiled.Import(c.Map, c.terrain)
	if err != nil {
		return err
	}
	for _, warning := range imported.Warnings {
		fmt.Fprintf(os.Stderr, "%s: warning: %s\n", c.Map, warning)
	}
	if err := replace(c.Output, []byte(imported.Source)); err != nil {
		return err
	}
	return (&checkCommand{Files: []string{c.Output}}).Run()
}
