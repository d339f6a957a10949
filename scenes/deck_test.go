package scenes

import (
	"errors"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// step clicks the nth stepper's plus or minus.
func (d *driver) step(sign string, n int) {
	steppers := slices.DeleteFunc(slices.Clone(d.frame.Controls), func(c ui.Control) bool { return c.Label != sign })
	d.clickAt(steppers[n].Bounds.Centre())
}

func TestAPlayerChoosesWhichSquadronsToReadyAndToLaunch(t *testing.T) {
	atEachSize(t, func(d *driver) {
		const aboard = "squadrons = { thunderbolt = 1, firelord = 3, thunderhawk = 1 }\n" +
			"[[side.ship.officer]]\nname = \"Ada Voss\"\ncommand = 95\nstation = \"coordinator\""
		source := meeting(d.t, shipAt("Patience", "base", 2, 10, "e", aboard), shipAt("Far", "frigate", 38, 10, "w", "")+"[hull.base]\nbased-on = \"carrier\"\nbays = [3]\n")
		d.begin(source, 1, game.Human, "cadet")
		wantSquadrons := func(status rules.SquadronStatus, want ...rules.SquadronID) {
			d.awaitGo()
			if v := d.table().View; !slices.Equal(slices.Collect(v.SquadronsOf(&v.Ships[0], status)), want) {
				d.t.Fatalf("want %v %v, got %+v", want, status, v.Squadrons)
			}
		}
		d.acceptUntil(rules.AskFlight)
		d.click("Ready", "Choose squadrons")
		d.wantText("3 of 3 chosen. Take one out")
		d.step("−", 2)
		d.wantText("2 of 3 chosen. Add 1 more.")
		d.step("+", 1)
		d.click("Ready them")
		wantSquadrons(rules.SquadronReady, 0, 1, 2)

		d.click("Build a wing", "Stays", "Launch")
		wantSquadrons(rules.SquadronOut, 1, 2)
	})
}

func TestTurretFocusIsOnTheSheetInPilotBSModeAlone(t *testing.T) {
	atEachSize(t, func(d *driver) {
		s, err := maps.Load("flight-quarters")
		if err != nil {
			d.t.Fatal(err)
		}
		for _, mode := range []rules.Mode{rules.ModePercentile, rules.ModePilotBS} {
			d.Play(game.New(s.InMode(mode), []string{game.Human, "cadet"}, 1), shell.Outing{})
			d.wait(2)
			if d.acceptUntil(rules.AskOrders); d.offers("Ordnance") != (mode == rules.ModePilotBS) {
				d.t.Fatalf("in %v mode the sheet says %q", mode, d.frame.Texts)
			}
		}
		d.key(ebiten.KeyT)
		d.click("Craft")
		if d.awaitGo(); d.table().View.ShipOf(d.battle().Selected()).Orders.Focus != rules.FocusCraft {
			d.t.Error("the turrets are not on craft")
		}
	})
}

// interceptedStrike returns a match in which the first side is asked whether to press on.
func interceptedStrike(t testing.TB) *game.Match {
	ours, theirs := "squadrons = { starhawk-bomber = 8, fury = 1 }", "squadrons = { thunderbolt = 4 }"
	s, err := maps.Load(meeting(t, shipAt("Patience", "carrier", 8, 10, "e", ours), shipAt("Far", "carrier", 28, 10, "w", theirs)))
	captain, unknown := ai.New("captain")
	if err = errors.Join(err, unknown); err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(50) {
		m := game.New(s, []string{game.Human, "captain"}, seed)
		for p := m.Next(); p.Kind != rules.Over; p = m.Next() {
			if p.Question == rules.AskPressOn && p.Side == 0 {
				return m
			}
			if m.Roll() {
				continue
			}
			if err := m.Do(captain.Choose(t.Context(), m.View(p.Side), m.Whim())); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Fatal("no strike is intercepted")
	return nil
}

func TestAnInterceptedStrikeCanBeTurnedHome(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.Play(interceptedStrike(d.t), shell.Outing{})
		d.wait(2)
		d.awaitGo()
		d.wantText("left. Press on?")
		strike := d.table().View.Next().Actor
		d.click("Turn home")
		if d.awaitGo(); !d.table().View.WingOf(strike).Returning {
			d.t.Error("it flew on")
		}
	})
}
