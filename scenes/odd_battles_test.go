package scenes

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/rules"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

var oddBattles = flag.Int("odd", 8, "how many odd battles to play in the window")

func TestOddBattlesKeepTheirSecretsAndReachTheirResults(t *testing.T) {
	for seed := range uint64(*oddBattles) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			d, random := drive(t, windowSizes[0]), rand.New(rand.NewPCG(seed, 7))
			s := builtIn(t, scenarioFile(t, oddScenario(random)))
			players := slices.Repeat([]string{"cadet"}, len(s.Setup.Sides))
			players[random.IntN(len(players))], players[random.IntN(len(players))] = game.Human, game.Human
			d.settings.Speed, d.afterTick = instant, d.wantNoUnseenName
			d.Play(game.New(s, players, seed), shell.Outing{})
			d.waitFor("the end", func() bool {
				if d.offers("Show me") || d.offers("Carry on") {
					d.press(ui.KeyEnter)
				} else if d.wait(1); d.table().Deciding() && !d.offers("Show me") && !d.offers("Carry on") {
					d.answerAnyhow(random)
				}
				return d.table().Finished()
			})
			d.afterTick = nil
			d.ShowResults(d.reopened())
			d.wait(2)
			d.wantText("TURNING POINTS")
			d.key(ebiten.KeyDigit1)
			d.wait(100)
		})
	}
}

// wantNoUnseenName checks that the screen names no ship or pilot that its viewer does not know of.
func (d *driver) wantNoUnseenName() {
	m := d.table().Match
	v, setup := m.View(d.table().View.Side), &m.Scenario.Setup
	check := func(name string, side rules.SideID) {
		if word, _, _ := strings.Cut(name, " "); side == rules.NoSide && d.says(word) {
			d.t.Fatalf("the screen names %s: %q", word, d.frame.Texts)
		}
	}
	for i := range setup.Ships {
		check(setup.Ships[i].Name, v.Ships[i].Side)
	}
	for i := range setup.Pilots {
		check(setup.Pilots[i].Name, v.Flyers[i].Side)
	}
}

// answerAnyhow points at the board, and then does one of the things that a person might.
func (d *driver) answerAnyhow(random *rand.Rand) {
	if _, onBoard := d.table().Surface.(*battle.Screen); onBoard {
		if spots := d.spotsWorthPointingAt(); len(spots) > 0 {
			d.point(spots[random.IntN(len(spots))])
		}
		d.wantNoOverlap()
	}
	switch n := random.IntN(100); {
	case n < 1:
		d.table().Do(rules.Concede{})
		d.frame.Animate()
	case n < 6:
		d.Play(d.reopened(), shell.Outing{})
	default:
		d.fidgetOrPlay(d.table().Table, random)
	}
}

// fidgetOrPlay presses one of the keys that work at any question, or more often gives a cadet's command.
func (d *driver) fidgetOrPlay(at *table.Table, random *rand.Rand) {
	switch n := random.IntN(100); {
	case n < 6:
		d.key(ebiten.KeyL)
		d.press(ui.KeyEscape)
	case n < 11:
		d.press(ui.Ctrl(ebiten.KeyZ))
	case n < 15:
		d.key(ebiten.KeyW)
	case n < 31:
		d.wait(10)
		d.press(ui.KeySpace)
	default:
		cadet, err := ai.New("cadet")
		if err != nil {
			d.t.Fatal(err)
		}
		at.Do(cadet.Choose(d.t.Context(), at.View, random.Uint64()))
		d.frame.Animate()
	}
}

// reopened saves the match, and opens it as the window does.
func (d *driver) reopened() *game.Match {
	path := filepath.Join(d.t.TempDir(), "odd"+game.SaveExtension)
	if err := d.table().Match.Save(path); err != nil {
		d.t.Fatal(err)
	}
	m, rewound, err := game.Resume(path)
	if err != nil || rewound {
		d.t.Fatalf("the save was rewound (%v) or refused: %v", rewound, err)
	}
	return m
}
