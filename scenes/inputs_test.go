package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/ui"
)

func (d *driver) table() *play { return d.screen.(*play) }

// awaitGo watches until a person is asked something, or the battle is over, and Space works.
func (d *driver) awaitGo() {
	d.t.Helper()
	d.awaitQuestion()
	d.wait(30)
}

func (d *driver) awaitQuestion() {
	d.t.Helper()
	d.settings.Speed = max(d.settings.Speed, 400)
	d.waitFor("a person's go", func() bool { return d.table().Deciding() || d.table().Finished() })
}

// hands are the ways of working the battle screen.
type hands struct {
	choose  func(*rules.Ship) // or at least a step towards it
	pickHex func(from, to hex.Hex)
	face    func(at hex.Hex, f hex.Facing)
	accept  func()
	await   func() // the next go
}

func (d *driver) mouse() hands {
	where := d.table().Surface.(*battle.Screen).Where
	return hands{
		choose: func(ship *rules.Ship) { d.click(ship.Spec.Name) },
		pickHex: func(_, to hex.Hex) {
			d.point(ui.Point{}) // to close any fan that the last click left open
			d.clickAt(where(to))
		},
		face:   func(at hex.Hex, f hex.Facing) { d.clickAt(where(at.Step(f))) },
		accept: func() { d.clickAt(d.defaultButton().Bounds.Centre()) },
		await:  d.awaitGo,
	}
}

func (d *driver) keyboard() hands {
	steps := func(n int, less, more ui.Shortcut) {
		d.press(slices.Repeat([]ui.Shortcut{less}, max(-n, 0))...)
		d.press(slices.Repeat([]ui.Shortcut{more}, max(n, 0))...)
	}
	return hands{
		choose: func(*rules.Ship) { d.press(ui.KeyTab) },
		pickHex: func(from, to hex.Hex) {
			c0, r0 := from.Offset()
			c1, r1 := to.Offset()
			steps(c1-c0, ui.KeyLeft, ui.KeyRight)
			steps(r1-r0, ui.KeyUp, ui.KeyDown)
			d.press(ui.KeyEnter)
		},
		face: func(_ hex.Hex, f hex.Facing) {
			for i := 0; i < int(hex.Facings) && !d.offers("Face "+words.Facing(f)); i++ {
				d.press(ui.KeyLeft)
			}
			d.press(ui.KeyEnter)
		},
		accept: func() { d.press(ui.KeySpace) },
		await:  d.awaitGo,
	}
}

// playDeliberately picks every move and facing, and every ship's target, on the board. It takes the
// default for the rest, and calls asked before each answer.
func (d *driver) playDeliberately(h hands, asked func()) {
	d.t.Helper()
	for h.await(); !d.table().Finished(); h.await() {
		asked()
		v, selected := d.table().View, d.table().Surface.(*battle.Screen).Selected()
		switch ship := v.ShipOf(selected); v.Next().Question {
		case rules.AskMove:
			d.move(h, ship, closingRoute(v, ship))
			continue
		case rules.AskTargets:
			if d.aim(h, v, ship) {
				continue
			}
		default:
		}
		h.accept()
	}
}

// aim aims the selected ship, or selects another that has yet to aim, and reports whether it did either.
func (d *driver) aim(h hands, v *rules.View, selected *rules.Ship) bool {
	d.t.Helper()
	for _, ship := range slices.Insert(slices.Collect(v.ShipsOf(selected.Side)), 0, selected) {
		aim, ok := ai.SuggestFire(v, ship).(rules.Aim)
		if !ok || aim.Target.Kind != rules.KindShip || ship.Aimed() != 0 {
			continue
		}
		if ship != selected {
			h.choose(ship)
		} else if h.pickHex(ship.At, v.ShipOf(aim.Target).At); ship.Aimed() == 0 {
			d.t.Fatalf("%s did not aim", ship.Spec.Name)
		}
		return true
	}
	return false
}

func closingRoute(v *rules.View, ship *rules.Ship) rules.Route {
	enemy := slices.Collect(v.EnemiesOf(ship.Side))[0]
	cost := func(r rules.Route) int {
		if r.Leaves {
			return 1000
		}
		return r.To.Distance(enemy.At) + r.Facing.TurnsTo(r.To.Bearing(enemy.At))
	}
	return slices.MinFunc(v.Routes(nil, ship.Unit()), func(a, b rules.Route) int { return cost(a) - cost(b) })
}

func (d *driver) move(h hands, ship *rules.Ship, r rules.Route) {
	d.t.Helper()
	m, events := d.table().Match, len(d.table().Match.History())
	if h.pickHex(ship.At, r.To); d.offers("Face ") {
		h.face(r.To, r.Facing)
	}
	if h.await(); !slices.ContainsFunc(m.History()[events:], func(e rules.Event) bool {
		return e.Kind == rules.EventMoved && e.Path.From(e.At) == r.To && e.Facing == r.Facing
	}) && !r.Leaves && r.Hazards == 0 && r.Path.Len() > 0 {
		d.t.Fatalf("%s did not move to %v facing %v: %q", ship.Spec.Name, r.To, r.Facing, d.frame.Texts)
	}
}

func TestAWholeBattleByKeyboardAlone(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.cursor = ui.Point{X: -1, Y: -1}
	d.key(ebiten.KeyS)
	d.press(ui.KeySpace, ui.KeySpace)
	d.playDeliberately(d.keyboard(), func() {})
	d.press(ui.KeySpace)
	d.wantText("victory points")
}

func TestAWholeBattleByMouseAlone(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Scenarios", "Choose seats", "Begin the battle")
	d.playDeliberately(d.mouse(), func() {})
	d.click("Results")
	d.wantText("victory points")
}

func TestARoundOfFiveShipsTakesFewInputs(t *testing.T) {
	for _, seed := range []uint64{0, 4, 6} { // the last two come to melees with many grapples and braces
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { countInputs(t, lines(5, shortName), seed) })
	}
	t.Run("with a carrier", func(t *testing.T) {
		countInputs(t, strings.ReplaceAll(lines(5, shortName), `"cruiser"`, `"carrier"`), 0)
	})
}

func countInputs(t *testing.T, scenario string, seed uint64) {
	const mostQuiet, mostInContact = 15, 25
	d := drive(t, windowSizes[1])
	d.settings.Speed, d.settings.ReducedMotion = instant, true
	m := d.begin(scenarioFile(t, scenario), seed, game.Human, "cadet")
	inputs, round, mouse := map[int]int{}, 1, d.mouse()
	mouse.await = d.awaitQuestion // as the camera does not glide
	d.playDeliberately(mouse, func() {
		inputs[round] += d.inputs
		round, d.inputs = d.table().View.Round, 0
	})
	inputs[round] += d.inputs

	inContact := map[int]bool{}
	for _, e := range m.History() {
		if e.Kind == rules.EventPhase {
			round = e.Amount
		}
		inContact[round] = inContact[round] || e.Kind == rules.EventRolled && e.Test.Purpose == dice.ForShot
	}
	t.Log("inputs by round:", inputs, "in contact:", inContact)
	if inContact[1] || !inContact[4] {
		t.Fatal("the battle needs both kinds of round")
	}
	for round, n := range inputs {
		if n > mostInContact || n > mostQuiet && !inContact[round] {
			t.Errorf("round %d took %d inputs", round, n)
		}
	}
}
