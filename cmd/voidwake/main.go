// Voidwake is a tactical space wargame.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"voidwake/cmd/internal/usage"
	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/scenes"
)

type flags struct {
	Version kong.VersionFlag `help:"Print the version."`

	File    string       `arg:"" optional:"" name:"scenario-or-save" help:"A built-in id, a scenario or campaign file, a save, a pack to install, or a link to an online game. Without one, the title screen opens."`
	Players []string     `placeholder:"human" help:"A player for each side: human, ${players} (default: all human)."`
	Mode    usage.Mode   `placeholder:"MODE" help:"The dogfight mode, in place of the scenario's: ${modes}."`
	Fleet   usage.Fleets `sep:"none" placeholder:"SIDE=FILE" help:"A fleet file in place of a side's ships. May be repeated."`
	Seed    *uint64      `placeholder:"N" help:"The seed of the dice (default: a fresh one)."`
}

func main() { usage.Main("voidwake", "A tactical space wargame.", new(flags)) }

// Run opens the window. A file that cannot be opened is reported both there and on the terminal.
func (f *flags) Run() error {
	var start scenes.Start
	var err error
	if start.Folder, err = game.UserFolder(); err != nil {
		return err
	}
	switch isPack := f.File != "" && maps.IsPack(f.File); {
	case scenes.IsLink(f.File) && f.anyGiven():
		return usage.Errorf("an online game's players, mode and dice are its host's")
	case scenes.IsLink(f.File):
		start.Link = f.File
	case isPack && f.anyGiven():
		return usage.Errorf("a pack is only installed; name one of its scenarios to play it")
	case isPack:
		start.Pack = f.File
	case !campaign.IsSave(f.File) && !maps.IsCampaign(f.File):
		start.Match, start.Rewound, start.Problem = f.match()
	case f.anyGiven():
		return usage.Errorf("a campaign's players, mode and seed are chosen in the window")
	default:
		start.Campaign = f.File
	}
	if _, bad := errors.AsType[usage.Error](start.Problem); bad {
		return start.Problem
	}
	if start.Problem != nil {
		fmt.Fprintln(os.Stderr, start.Problem)
	}
	if err := scenes.Run(start); err != nil || start.Problem == nil {
		return err
	}
	return fmt.Errorf("%s could not be opened", f.File)
}

func (f *flags) anyGiven() bool { return f.Players != nil || f.forScenario() }

func (f *flags) forScenario() bool { return f.Mode.Given || f.Seed != nil || f.Fleet != nil }

func (f *flags) match() (m *game.Match, rewound bool, err error) {
	isSave := game.IsSave(f.File)
	switch {
	case f.File == "" && !f.anyGiven():
		return nil, false, nil
	case f.File == "" || isSave && f.forScenario():
		return nil, false, usage.Errorf("--fleet, --mode and --seed need a scenario, and --players a scenario or a save")
	case !isSave:
		m, err = f.newMatch()
		return m, false, err
	}
	if m, rewound, err = game.Resume(f.File); err == nil && f.Players != nil {
		m.Players, err = f.seats(len(m.Players))
	}
	return m, rewound, err
}

func (f *flags) newMatch() (*game.Match, error) {
	s, err := f.Mode.Load(f.File)
	if err != nil {
		return nil, err
	}
	if s, err = f.Fleet.Relieve(s); err != nil {
		return nil, err
	}
	players, err := f.seats(len(s.Setup.Sides))
	if err != nil {
		return nil, err
	}
	if f.Seed == nil {
		f.Seed = new(scenes.FreshSeed())
	}
	return game.New(s, players, *f.Seed), nil
}

func (f *flags) seats(sides int) ([]string, error) {
	players, err := ai.Seats(f.Players, sides, game.Human)
	if err != nil {
		return nil, usage.Error{Err: err}
	}
	return players, nil
}
