// Trials measures the computer players' strength and the balance of the figures, and fails if a
// result is outside its band. docs/opponents.md and docs/balance.md hold what it prints.
package main

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/alecthomas/kong"

	"voidwake/game/sim"
	"voidwake/rules"
)

type trials struct {
	Trials []string       `arg:"" enum:"strength,mirror,factions,hulls,arms,choices,battles,duels,skirmishes,missions,people,pilots,prices,refits" help:"Any of ${enum}."`
	Games  int            `default:"400" help:"Games for each row."`
	Seed   uint64         `default:"1" help:"The first seed of the dice, the fleets and the terrain."`
	Modes  []rules.Mode   `default:"percentile,pilot-bs,chase" help:"The dogfight modes, which take turns."`
	Only   *regexp.Regexp `help:"Play only the rows whose names match."`
	Duel   []string       `help:"Duels to measure in place of the built-in ones."`

	failed bool
}

func main() {
	cli := kong.Parse(new(trials))
	cli.FatalIfErrorf(cli.Run())
}

func (t *trials) Run() error {
	table := func(title string, rows func() []row) func() error {
		return func() error { return t.table(title, rows()) }
	}
	byName := map[string]func() error{
		"strength": table("strength", strength), "mirror": table("mirror", mirror), "factions": table("factions", factions),
		"hulls": table("hulls", hulls), "arms": table("arms", arms),
		"choices": t.choices, "battles": t.battles, "duels": t.duels, "skirmishes": t.skirmishes, "missions": t.missions,
		"people": t.people, "pilots": t.pilots, "prices": t.prices, "refits": t.refits,
	}
	for _, name := range t.Trials {
		if err := byName[name](); err != nil {
			return err
		}
	}
	if t.failed {
		return errors.New("a result is outside its band")
	}
	return nil
}

func (t *trials) wanted(name string) bool { return t.Only == nil || t.Only.MatchString(name) }

// A band is the percentages that a result should lie between.
type band struct{ least, most float64 }

// fair is the band for one of some teams: that for two, in proportion.
func fair(teams int) band {
	return band{2 * sim.FairShare / float64(teams), 2 * (100 - sim.FairShare) / float64(teams)}
}

func (b band) holds(s sim.Share) bool { return b.least <= s.Percent() && s.Percent() <= b.most }

func (b band) String() string { return fmt.Sprintf("%.0f-%.0f%%", b.least, b.most) }

func (t *trials) mark(ok bool) string {
	if ok {
		return ""
	}
	t.failed = true
	return " MISSED"
}
