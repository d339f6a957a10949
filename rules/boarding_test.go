package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// grappled has a boarder come alongside its target and take hold.
func grappled(t *testing.T, boarder, target ship, others ...part) *fight {
	t.Helper()
	b := battle(t, append([]part{boarder.underWay(), target.at(east(4))}, others...)...)
	b.play(blue, sail(hero, east(3), hex.East), rules.Grapple{Target: foe})
	b.pass(dice.ForGrapple, 8)
	return b
}

// melee checks how many parties roll for the next ship, and has them score.
func (b *fight) melee(parties, kills int) {
	b.t.Helper()
	want(b.t, "the dice", b.rolling(dice.ForBoarding).Test.Dice, dice.Dice{Count: int16(parties), Sides: 6, HitsOn: 5})
	b.roll(dice.ForBoarding, kills)
}

func TestBoarding(t *testing.T) {
	raid := rules.Raid{Ship: hero, Target: foe}
	t.Run("BOARDING-1 parties lost in a raid are missed in defence, and all fight alike", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red).space(5).with(func(s *rules.ShipSpec) { s.Wardens = true }))
		b.play(red, rules.Raid{Ship: foe, Target: hero})
		b.fail(dice.ForShuttles, 60)
		b.melee(3, 0)
		b.melee(2, 0)
	})
	t.Run("BOARDING-2 a grapple stops both ships and the boarder's guns, and losses fall at once", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red).underWay())
		want(t, "the first side with guns to aim", b.Next(), rules.Prompt{Question: rules.AskTargets, Side: red})
		b.melee(3, 2)
		b.melee(3, 1)
		b.refuses(blue, plan(hero, rules.Orders{Special: rules.LockOn}), rules.ErrOnlyBrace)
		b.melee(2, 0)
		b.melee(1, 0)
		b.play(blue, rules.CutLoose{Ship: hero}, sail(hero, east(6), hex.East))
	})
	t.Run("BOARDING-2 a boarder with no parties cuts loose, and captures nothing", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red))
		b.roll(dice.ForBoarding, 3, 3)
		b.asked(blue, rules.AskMove)
		want(t, "grappled", b.Grappled(&b.Ships[foe]), false)
		want(t, "owner", b.Ships[foe].Side, red)
	})
	t.Run("BOARDING-2 a ship two classes larger breaks free by moving", func(t *testing.T) {
		want(t, "one class larger", grappled(t, frigate(blue), warship(red, 5).underWay()).Phase, rules.PhaseGunnery)
		b := grappled(t, frigate(blue), warship(red, 6).underWay())
		b.play(red, sail(foe, east(-2), hex.West))
		want(t, "grappled", b.Grappled(&b.Ships[hero]), false)
	})
	t.Run("BOARDING-2 a chain fights once, with parties pooled by team", func(t *testing.T) {
		b := grappled(t, frigate(blue).parties(1), frigate(red).parties(4), frigate(blue).at(east(8)).facing(hex.West).underWay())
		b.play(blue, sail(third, east(5), hex.West), rules.Grapple{Target: foe})
		b.pass(dice.ForGrapple, 8)
		b.melee(1, 1)
		b.melee(4, 2)
		b.melee(3, 2)
		want(t, "parties", [3]int{b.Ships[hero].Parties, b.Ships[foe].Parties, b.Ships[third].Parties}, [3]int{1, 1, 1})
		want(t, "the round", b.Round, 2)
	})
	t.Run("BOARDING-2 class 1 ships neither board nor are boarded", func(t *testing.T) {
		b := battle(t, frigate(blue), warship(red, 1).at(east(1)))
		want[error](t, "boarding one", b.CanGrapple(&b.Ships[hero], foe), rules.ErrFighter)
		want[error](t, "boarding from one", b.CanGrapple(&b.Ships[foe], hero), rules.ErrFighter)
	})
	t.Run("BOARDING-3 a prize takes one party, changes side, loses its squadrons and only moves", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red).bays(1).carrying(fighter).tubes(2, rules.WarheadPlasma), frigate(red).at(east(9)))
		b.roll(dice.ForBoarding, 3, 0)
		prize := &b.Ships[foe]
		want(t, "owner", prize.Side, blue)
		want(t, "parties", [2]int{b.Ships[hero].Parties, prize.Parties}, [2]int{2, 1})
		b.wantSquadrons(foe, rules.SquadronEliminated, 1)
		want(t, "points", b.Points(blue), 150)
		b.moves[hero], b.moves[foe] = false, true
		b.play(blue, sail(foe, east(1), hex.West))
		b.refuses(blue, aim(foe, third.Unit(), 1), rules.ErrPrize)
		b.refuses(blue, rules.Torpedoes{Ship: foe, Heading: hex.West}, rules.ErrPrize)
	})
	t.Run("BOARDING-4 raiders who win do a critical, a party and a point a degree", func(t *testing.T) {
		b := battle(t, frigate(blue).space(5), frigate(red).at(east(5)).turrets(2).shields(9).armour(9, 9, 9))
		b.play(blue, raid)
		b.pass(dice.ForShuttles, 40+20-20)
		b.passBy(3, dice.ForRaid, 40)
		b.passBy(2, dice.ForRepel, 40)
		b.roll(dice.ForCritical, harmlessCritical)
		b.wantDamage(foe, 3)
		want(t, "parties", [2]int{b.Ships[hero].Parties, b.Ships[foe].Parties}, [2]int{3, 2})
	})
	t.Run("BOARDING-4 a raid by shuttle that does not win costs a party", func(t *testing.T) {
		b := battle(t, frigate(blue).space(5), frigate(red).at(east(5)))
		b.play(blue, raid)
		b.pass(dice.ForShuttles, 60)
		b.pass(dice.ForRaid, 40)
		b.pass(dice.ForRepel, 40)
		want(t, "parties", [2]int{b.Ships[hero].Parties, b.Ships[foe].Parties}, [2]int{2, 3})
	})
	t.Run("BOARDING-4 a raid needs shuttles, 5 VU and the deck action", func(t *testing.T) {
		battle(t, frigate(blue).space(4), frigate(red).at(east(5))).refuses(blue, raid, rules.ErrNoShuttles)
		battle(t, frigate(blue).space(5), frigate(red).at(east(6))).refuses(blue, raid, rules.ErrOutOfRange)
		b := battle(t, frigate(blue).space(5), frigate(red).at(east(5)))
		b.play(blue, raid)
		b.refuses(blue, raid, rules.ErrDeckBusy)
	})
	t.Run("BOARDING-3 a prize has no turrets, neither boards nor raids, and has lost its Wardens and its flag", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red).space(5).turrets(2).with(func(s *rules.ShipSpec) { s.Wardens, s.Flagship, s.Leader = true, true, true }),
			frigate(red).at(east(5)))
		b.roll(dice.ForBoarding, 3, 0)
		b.moves[hero] = false
		want(t, "turrets", b.Ships[foe].Turrets(), 0)
		want[error](t, "boarding", b.CanGrapple(&b.Ships[foe], third), rules.ErrPrize)
		b.wantLeadership(foe, 8)
		b.endRound()
		b.refuses(blue, rules.Raid{Ship: foe, Target: third}, rules.ErrPrize)
	})
	t.Run("BOARDING-4 a class 1 ship cannot be raided", func(t *testing.T) {
		battle(t, frigate(blue).space(5), warship(red, 1).at(east(5))).refuses(blue, raid, rules.ErrFighter)
	})
}
