// Voidwake-cli is everything in Voidwake that needs no window.
package main

import (
	"github.com/alecthomas/kong"

	"voidwake/cmd/internal/usage"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	List   listCommand   `cmd:"" help:"List the built-in scenarios, or the packs."`
	New    newCommand    `cmd:"" help:"Write a scenario or a pack to start from."`
	Check  checkCommand  `cmd:"" help:"Report every problem in scenarios, campaigns, fleets and packs."`
	Pack   packCommand   `cmd:"" help:"Check a pack, and zip it into one file."`
	Sim    simCommand    `cmd:"" help:"Play battles or campaigns between computer players."`
	Price  priceCommand  `cmd:"" help:"Find by computer battles what a hull should cost."`
	Replay replayCommand `cmd:"" help:"Print a saved battle's log."`
	Calc   calcCommand   `cmd:"" help:"Work out one rule, or its exact odds."`
	Render renderCommand `cmd:"" help:"Draw a scenario as a picture."`
	Import importCommand `cmd:"" help:"Make a scenario from a Tiled map."`
	Export exportCommand `cmd:"" help:"Make a Tiled map from a scenario."`
	Schema schemaCommand `cmd:"" help:"Print the JSON Schema of scenario, campaign, fleet or pack files."`
}

func main() {
	usage.Main("voidwake-cli", "Voidwake's tools for authors, scripts and real tables.", new(commands))
}
