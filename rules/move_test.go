package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestMoving(t *testing.T) {
	longRun := func(s *rules.ShipSpec) { s.Hull.Turns, s.Hull.Run = 1, 3 }
	t.Run("MOVE-1 a ship moves from half its speed to all of it, with its turns", func(t *testing.T) {
		b := battle(t, frigate(blue).speed(5).underWay(), frigate(red))
		b.refuses(blue, sail(hero, east(2), hex.East), rules.ErrUnreachable)
		b.refuses(blue, sail(hero, east(6), hex.East), rules.ErrUnreachable)
		b.refuses(blue, sail(hero, east(3), hex.West), rules.ErrUnreachable)
		b.play(blue, sail(hero, east(4).Step(hex.NorthEast), hex.NorthWest))
	})
	t.Run("MOVE-1 the run before a turn carries over, unless the turn is tight", func(t *testing.T) {
		b := battle(t, frigate(blue).with(longRun).underWay(), frigate(red))
		corner := east(2).Step(hex.NorthEast)
		b.play(blue, sail(hero, corner, hex.NorthEast))
		b.refuses(blue, sail(hero, corner.Step(hex.NorthEast).Ahead(hex.East, 2), hex.East), rules.ErrUnreachable)
		want(t, "turning after two more", b.Check(sail(hero, corner.Ahead(hex.NorthEast, 2).Step(hex.East), hex.East)), nil)
		b.play(blue, rules.Attempt{Ship: hero, Feat: rules.TightTurn})
		b.pass(dice.ForTightTurn, 3)
		b.play(blue, sail(hero, corner.Ahead(hex.East, 3), hex.East))
	})
	t.Run("MOVE-2 class 1 ships turn freely or stand still, and stations never move", func(t *testing.T) {
		b := battle(t, warship(blue, 1).underWay(), frigate(red).speed(0).underWay())
		b.asked(blue, rules.AskMove)
		want(t, "standing still", b.Check(sail(hero, centre, hex.West)), nil)
		b.play(blue, sail(hero, east(-6), hex.NorthEast))
		want(t, "the round after blue's move", b.Round, 2)
	})
	t.Run("MOVE-3 a ship with no legal move stops in the last free hex and turns toward open space", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red), frigate(blue).at(east(2)),
			terrain(rules.Planet, east(3), east(1).Ahead(hex.NorthEast, 2)))
		b.order(hero, rules.LockOn)
		b.asked(blue, rules.AskMove)
		want(t, "routes", len(b.Routes(nil, hero.Unit())), 1)
		b.play(blue, sail(hero, east(1), hex.SouthEast))
	})
	t.Run("BOARD-3 ships pass through each other but never end in one hex", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red).at(east(4)))
		b.refuses(blue, sail(hero, east(4), hex.East), rules.ErrUnreachable)
		b.play(blue, sail(hero, east(6), hex.East))
	})
	t.Run("BOARD-3 a ship leaves the board only by choice, and has then withdrawn", func(t *testing.T) {
		b := battle(t, frigate(blue).at(east(-11)).facing(hex.West).underWay(), frigate(red))
		b.order(hero, rules.FullAhead)
		b.asked(blue, rules.AskMove)
		want(t, "staying", b.Check(sail(hero, east(-12), hex.NorthWest)) == nil || b.Check(sail(hero, east(-12), hex.SouthWest)) == nil, true)
		b.play(blue, sail(hero, east(-13), hex.West))
		want(t, "status", b.Ships[hero].Status, rules.ShipWithdrawn)
	})
	t.Run("MOVE-2 HULL-4 without thrusters even a class 1 ship cannot turn", func(t *testing.T) {
		b := battle(t, warship(blue, 1).underWay(), frigate(red))
		b.Ships[hero].Faults[rules.FaultThrusters] = true
		b.refuses(blue, sail(hero, east(3), hex.NorthEast), rules.ErrUnreachable)
		b.play(blue, sail(hero, east(3), hex.East))
	})
}

func TestTerrain(t *testing.T) {
	charge := func(t *testing.T, s ship, ground setting) *fight {
		b := battle(t, s.underWay(), frigate(red), ground)
		b.order(hero, rules.LockOn)
		b.play(blue, sail(hero, east(4), hex.East))
		return b
	}
	t.Run("BOARD-4 asteroids and planets block fire, but not from its end hexes", func(t *testing.T) {
		for _, kind := range []rules.Terrain{rules.Asteroids, rules.Planet} {
			b := battle(t, frigate(blue), frigate(red).at(east(4)), frigate(red).at(east(-4)), terrain(kind, east(2)), terrain(rules.Asteroids, centre, east(-4)))
			b.refuses(blue, aim(hero, foe.Unit(), 1), rules.ErrNoLineOfFire)
			b.play(blue, aim(hero, third.Unit(), 1))
		}
	})
	t.Run("BOARD-4 along an edge a line is clear if either neighbour is", func(t *testing.T) {
		left, right := centre.Step(hex.NorthEast), east(1)
		for i, rocks := range [][]hex.Hex{{left}, {right}, {left, right}} {
			open, _ := battle(t, frigate(blue), frigate(red), terrain(rules.Asteroids, rocks...)).Board.Sight(centre, left.Step(hex.East))
			want(t, "clear", open, i < 2)
		}
	})
	t.Run("gunnery into, out of or through a nebula is at -2", func(t *testing.T) {
		for _, cloud := range []hex.Hex{centre, east(2), east(5)} {
			b := battle(t, frigate(blue), frigate(red).at(east(5)), terrain(rules.Nebula, cloud))
			b.play(blue, aim(hero, foe.Unit(), 1))
			b.fail(dice.ForShot, 13)
		}
	})
	t.Run("a ship among asteroids makes one pilot check a round or takes 2d6", func(t *testing.T) {
		b := charge(t, frigate(blue).shields(9), terrain(rules.Asteroids, east(1), east(2)))
		b.fail(dice.ForAsteroids, 9)
		b.roll(dice.ForDamage, 12)
		b.wantDamage(hero, 12)
		want(t, "where it ends", b.Ships[hero].At, east(4))
	})
	t.Run("each hex of a minefield attacks with 1d3 mines, which turrets fire at", func(t *testing.T) {
		b := charge(t, frigate(blue).shields(9).turrets(1), terrain(rules.Minefield, east(1), east(2)))
		b.roll(dice.ForMines, 3)
		b.passBy(2, dice.ForTurrets, 45)
		b.roll(dice.ForDamage, 5)
		b.roll(dice.ForMines, 1)
		b.pass(dice.ForTurrets, 45)
		b.wantDamage(hero, 5+2)
	})
	t.Run("a mine goes off once", func(t *testing.T) {
		b := charge(t, frigate(blue), terrain(rules.Mine, east(2)))
		b.roll(dice.ForDamage, 5)
		b.wantDamage(hero, 5+2)
		want(t, "what is left", b.TerrainAt(east(2)), rules.Open)
	})
	t.Run("a move takes the safest way", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red), terrain(rules.Minefield, east(1)))
		b.play(blue, sail(hero, east(2).Step(hex.NorthEast), hex.East))
		want(t, "attacks by mines", len(b.events(rules.EventMines)), 0)
		want(t, "the round", b.Round, 2)
	})
	t.Run("a wing among asteroids tests Pilot at +20 once, or loses a squadron or a Hit", func(t *testing.T) {
		for mode, hits := range []int{2, 3} {
			b := battle(t, carrier(blue, fighter, fighter), frigate(red), inMode(rules.Mode(mode)), terrain(rules.Asteroids, east(9), east(10)))
			w := b.launch(hero, rules.MissionIntercept)
			b.play(blue, fly(w, east(10)))
			b.fail(dice.ForCraftHazard, 70)
			b.endRound()
			b.wantHitsLeft(w.Unit(), hits)
		}
	})
	t.Run("asteroids and mines meet the fore armour, and only mines put a ship under fire", func(t *testing.T) {
		armoured := frigate(blue).armour(3, 2, 1)
		b := charge(t, armoured, terrain(rules.Asteroids, east(2)))
		b.fail(dice.ForAsteroids, 9)
		b.roll(dice.ForDamage, 7)
		b.wantDamage(hero, 7-3)
		b.wantLeadership(hero, 8)

		b = charge(t, armoured, terrain(rules.Mine, east(2)))
		b.roll(dice.ForDamage, 7)
		b.wantDamage(hero, 7+2-3)
		b.wantLeadership(hero, 8-1)
	})
	t.Run("a ship with no pilot hits asteroids without a check", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red), terrain(rules.Asteroids, east(2)))
		b.play(blue, post(rules.RolePilot, rules.LeadNobody))
		b.roll(dice.ForDamage, 7)
		b.wantDamage(hero, 7)
	})
}
