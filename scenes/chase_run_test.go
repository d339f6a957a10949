package scenes

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

const throughTheFlak = "testdata/run.toml"

// untilDeclaring takes the defaults until a craft is asked to declare.
func (d *driver) untilDeclaring(m *game.Match, craft rules.FlyerID) {
	d.t.Helper()
	d.waitFor("a declaration", func() bool {
		p := m.Next()
		asked := d.table().Deciding() && p.Question == rules.AskDeclare && p.Actor == craft.Unit()
		if !asked && d.table().Deciding() {
			d.press(ui.KeySpace)
		}
		return asked
	})
	d.wait(30)
}

func TestARunIsFlownByMouseOrByKeyboard(t *testing.T) {
	const hammer = 0
	for name, steps := range map[string][2]func(d *driver){
		"mouse": {func(d *driver) { d.click("Gnasher", "Jink") }, func(d *driver) { d.click("Run at", "Engines") }},
		"keyboard": {func(d *driver) {
			for !d.offers("Jink") {
				d.press(ui.KeyTab)
			}
			d.key(ebiten.KeyDigit2)
		}, func(d *driver) {
			for !d.offers("Engines") {
				d.press(ui.KeyTab)
			}
			d.key(ebiten.KeyDigit4)
		}},
	} {
		d := drive(t, windowSizes[0])
		d.settings.Speed = instant
		m := d.begin(throughTheFlak, 1, game.Human, "captain")
		for range 2 {
			d.untilDeclaring(m, hammer)
			steps[0](d)
			d.wantClearLanes()
			d.press(ui.KeySpace)
		}
		d.untilDeclaring(m, hammer)
		steps[1](d)
		d.point(ui.Point{})
		strike := rules.Declaration{Manoeuvre: rules.ManoeuvreAttack, Prey: rules.NoGroup, Run: true, Aim: rules.AimEngines}
		d.wantText(words.Chance(m.View(0).Suppose(0, strike).RunOdds(0).KnocksOut)+" Strike at the engines", "Flak ")
		d.press(ui.KeySpace)
		d.untilDeclaring(m, hammer)
		if !slices.ContainsFunc(eventsOf(m, rules.EventReleased, 0), func(e rules.Event) bool { return e.Chase.Aim == rules.AimEngines }) {
			t.Errorf("by %s: nothing went for the engines", name)
		}
		d.wantText("Get out")
	}
}

func TestAStrikeIsFlownFromTheBoardInTenInputs(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.settings.Speed = instant
	m := d.begin("testdata/chase-mode.toml", 2, game.Human, "captain")
	for !d.offers("Fly the run") {
		d.commandFleet(m, "a strike", func() bool { return d.offers("Fly the run") || d.offers("Let the computer fly") })
		if d.offers("Let the computer fly") {
			d.press(ui.KeySpace)
		}
	}
	d.inputs = 0
	d.click("Fly the run")
	for _, card := range []string{"Steady", "Steady", "Turrets"} {
		d.waitFor(card, func() bool { return d.offers("Declare") })
		d.wantText("run, leg")
		d.wantClearLanes()
		d.click(card, "Declare")
	}
	d.waitFor("the board", func() bool {
		if d.offers("Declare") {
			t.Fatal("it asks how to get out")
		}
		return !d.says("run, leg")
	})
	if len(eventsOf(m, rules.EventReleased, 0)) != 1 || d.inputs > 10 {
		t.Errorf("%d strikes in %d inputs", len(eventsOf(m, rules.EventReleased, 0)), d.inputs)
	}
}
