package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

var (
	keyGroup = ui.Press(ebiten.KeyG)
	keyUndo  = ui.Ctrl(ebiten.KeyZ)
)

// squadrons returns a scenario in which each side is one group of frigates, in line abreast. The rows
// are those of its ships, and the enemy's are some columns away.
func squadrons(t *testing.T, apart int, ours, theirs []int, asteroids ...[2]int) string {
	const columns = 60
	board := []byte(strings.Repeat(strings.Repeat(".", columns)+"\n", 20))
	for _, at := range asteroids {
		board[at[1]*(columns+1)+at[0]] = '*'
	}
	text := fmt.Sprintf("format = 1\nname = 'Squadrons'\n[board]\nmap = '''\n%s'''\n", board)
	for side, rows := range [][]int{ours, theirs} {
		text += fmt.Sprintf("[[side]]\nid = 'side-%d'\n", side)
		for i, row := range rows {
			text += fmt.Sprintf("[[side.ship]]\nname = %q\nhull = 'frigate'\nat = [%d, %d]\nfacing = %q\ngroup = 'van'\n",
				shortName(side, i), 4+side*apart, row, [...]string{"e", "w"}[side])
		}
	}
	return scenarioFile(t, text)
}

// acceptUntilMove takes the default until the first side is to move.
func (d *driver) acceptUntilMove() {
	d.t.Helper()
	for d.awaitGo(); d.table().View.Next().Question != rules.AskMove || d.table().Seat != 0; d.awaitGo() {
		d.press(ui.KeySpace)
	}
}

// steer moves the selected ship by mouse.
func (d *driver) steer(to hex.Hex, facing hex.Facing) {
	d.t.Helper()
	d.wait(60) // for the camera
	if d.mouse().pickHex(to, to); d.offers("Face ") {
		d.mouse().face(to, facing)
	}
	d.awaitGo()
}

func (d *driver) wantColumns(m *game.Match, want ...int) {
	d.t.Helper()
	var got []int
	for _, ship := range m.View(rules.NoSide).Ships[:len(want)] {
		column, _ := ship.At.Offset()
		got = append(got, column)
	}
	if !slices.Equal(got, want) {
		d.t.Fatalf("the ships are in columns %v, not %v; the screen says %q", got, want, d.frame.Texts)
	}
}

func movers(m *game.Match) (sides []rules.SideID) {
	for _, e := range m.History() {
		if e.Kind == rules.EventMoved && e.Actor.Kind == rules.KindShip {
			sides = append(sides, e.Side)
		}
	}
	return sides
}

const east = hex.Facing(0)

func TestAGroupTakesOneOrderAndOneUndo(t *testing.T) {
	for _, lag := range []int{1, 20} {
		d := drive(t, windowSizes[0])
		m, _ := d.beginFarAway(squadrons(t, 50, []int{6, 8, 10}, []int{8}), lag)
		want := func(orders ...rules.Order) {
			t.Helper()
			d.awaitGo()
			for i, order := range orders {
				if got := m.View(0).Ships[i].Orders.Special; got != order {
					t.Fatalf("with a lag of %d, ship %d is on %v, not %v", lag, i, got, order)
				}
			}
		}
		want()
		d.press(keyGroup)
		d.click("Retros")
		want(rules.Retros, rules.Retros, rules.Retros)
		d.key(ebiten.KeyO)
		d.click("Lock on")
		want(rules.LockOn, rules.Retros, rules.Retros)
		d.wantText("Mixed")
		d.press(keyUndo)
		want(rules.Retros, rules.Retros, rules.Retros)
		d.press(keyUndo)
		want(rules.NoOrder, rules.NoOrder, rules.NoOrder)
	}
}

func TestROUND3AGroupMovesOnOneChoiceAndTheEnemyMovesBetween(t *testing.T) {
	for _, lag := range []int{1, 20} {
		d := drive(t, windowSizes[0])
		m, _ := d.beginFarAway(squadrons(t, 50, []int{6, 8, 10}, []int{6, 8, 10}), lag)
		d.acceptUntilMove()
		d.press(keyGroup)
		d.wantText("Move Ship A2 and 2 followers")
		d.steer(hex.At(8, 6), east)
		d.wantColumns(m, 8, 8, 8)
		if sides := movers(m); len(slices.Compact(sides[:6])) != 6 {
			t.Errorf("the sides did not take turns: %v", movers(m))
		}
		d.acceptUntilMove()
		d.wantText("Move Ship A2 and 2 followers")
	}
}

func TestAShipOfAGroupCanMoveAlone(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(squadrons(t, 50, []int{6, 8, 10}, []int{8}), 1, game.Human, "cadet")
	d.acceptUntilMove()
	d.press(keyGroup, ui.KeyTab)
	d.steer(hex.At(10, 8), east)
	d.wantColumns(m, 4, 10, 4)
	d.wantText("Move Ship A2 and 1 follower")
	d.press(keyGroup)
	d.steer(hex.At(8, 6), east)
	d.wantColumns(m, 8, 10, 4)
}

func TestOneUndoTakesBackAGroupsMovesInOneGo(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(squadrons(t, 50, []int{4, 6, 8, 10, 12, 14}, []int{6, 8}), 1, game.Human, game.Human)
	d.acceptUntilMove()
	d.press(keyGroup)
	before := len(movers(m))
	d.steer(hex.At(8, 4), east)
	if moved := len(movers(m)) - before; moved < 2 || d.table().Seat != 1 {
		t.Fatalf("%d ships moved, and side %d is asked", moved, d.table().Seat)
	}
	d.press(keyUndo)
	d.awaitGo()
	d.wantColumns(m, 4, 4, 4, 4, 4, 4)
	d.wantText("Move Ship A2 and 5 followers")
}

func TestAFollowerWhoseHexIsTakenIsAskedAbout(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(squadrons(t, 9, []int{2, 8}, []int{16, 8, 18}), 1, game.Human, game.Human)
	d.acceptUntilMove()
	d.press(keyGroup)
	d.steer(hex.At(8, 2), east)
	d.click("Ship B3")
	d.steer(hex.At(8, 8), east.Turn(3))
	d.acceptUntilMove()
	d.wantText("Ship A3 can no longer reach its station")
	d.wantColumns(m, 8, 4)
}

func TestAGroupIsWarnedOfHazardsAndCanBeStopped(t *testing.T) {
	d := drive(t, windowSizes[0])
	ring := [][2]int{{3, 9}, {4, 9}, {3, 10}, {5, 10}, {3, 11}, {4, 11}}
	m := d.begin(squadrons(t, 50, []int{2, 10}, []int{6, 8}, ring...), 1, game.Human, "cadet")
	d.acceptUntilMove()
	d.press(keyGroup)
	d.wantText("Asteroids or mines for Ship A3.")
	d.wait(60)
	d.point(d.battle().Where(hex.At(8, 2)))
	d.wantText("The group, facing", "Worst")
	d.press(ui.KeySpace, keyGroup)
	d.awaitGo()
	if d.wantText("Move Ship A3:"); m.View(0).Ships[1].Moved {
		t.Error("the follower moved")
	}
}

func TestAGroupWithLongNamesFightsAWholeBattleInHotSeat(t *testing.T) {
	long := strings.Repeat("Wide ", 18)
	text := lines(4, func(side, i int) string { return fmt.Sprint(long, side, i) })
	d := drive(t, windowSizes[0])
	d.settings.Speed = instant
	m := d.begin(scenarioFile(t, strings.ReplaceAll(text, "facing =", fmt.Sprintf("group = %q\nfacing =", long))), 1, game.Human, game.Human)
	choices := 0
	for d.awaitGo(); !d.table().Finished(); d.awaitGo() {
		if v := d.table().View; v.Next().Question == rules.AskMove {
			if choices++; d.offers("As a group") && !d.says(" follower") {
				d.press(keyGroup)
			}
			d.point(d.battle().Where(v.Routes(nil, d.battle().Selected())[0].To))
			d.wantNoOverlap()
		}
		d.press(ui.KeySpace)
	}
	if moves := len(movers(m)); 2*choices > moves {
		t.Errorf("%d moves took %d choices", moves, choices)
	}
}

func TestTheEditorPutsAShipInAGroup(t *testing.T) {
	a := editing(t, windowSizes[0], maps.Starter)
	a.clickAt(a.hex(3, 7))
	a.fill("Group", "van")
	if a.wantText("sails alone"); a.saved().Setup.Ships[0].Group != "van" {
		t.Error("the group was not saved")
	}
}

func TestAGroupIsMadeInTheFleetBuilder(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.click("Skirmish")
		d.key(ebiten.KeyF)
		d.click("Clear", "Frigate", "No group")
		if d.offers("Leader") {
			d.t.Error("a ship can lead itself")
		}
		d.click("Corvette", "No group", "Leader")
		d.wantText("Corvette · leads van")
		if d.click("×"); d.says("leads van") || !d.says("Corvette · flagship · van") {
			d.t.Fatalf("with its consort gone, the screen says %q", d.frame.Texts)
		}
		d.click("Undo", "Done")
		d.press(ui.KeySpace)
		d.awaitGo()
		if ships := d.table().View.Ships; !d.says("Group order") || ships[0].Spec.Leader || !ships[1].Spec.Leader {
			d.t.Errorf("the battle has no such group: %q", d.frame.Texts)
		}
	})
}

// BenchmarkGroupInputs counts the clicks and keys of two rounds of Piloting, with every hex and facing chosen.
func BenchmarkGroupInputs(b *testing.B) {
	const rounds = 2
	for _, scenario := range []string{"the-long-haul", "giant-killers", "the-line-at-corvus"} {
		inputs := func(asGroups bool) (n float64) {
			d := drive(b, windowSizes[0])
			d.begin(scenario, 1, game.Human, "cadet")
			for d.awaitGo(); d.table().View.Round <= rounds; d.awaitGo() {
				v, before := d.table().View, d.inputs
				if v.Next().Question != rules.AskMove {
					d.press(ui.KeySpace)
					continue
				}
				if asGroups && d.offers("As a group") && !d.says(" follower") {
					d.press(keyGroup)
				}
				ship := v.ShipOf(d.battle().Selected())
				r := closingRoute(v, ship)
				d.steer(r.To, r.Facing)
				n += float64(d.inputs - before)
			}
			return n
		}
		b.ReportMetric(inputs(false), scenario+"-singly")
		b.ReportMetric(inputs(true), scenario+"-grouped")
	}
}
