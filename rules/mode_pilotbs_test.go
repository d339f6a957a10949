package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// passing has red's boats fly through the hex of blue's wave, on their way to the hex beyond.
func passing(t *testing.T, m rules.Mission, blues, reds ship) (b *fight, met, mover rules.WingID) {
	t.Helper()
	b = battle(t, blues, reds.at(east(8)), pilotBS)
	met, mover = b.launch(hero, m), b.launch(foe, rules.MissionStrike)
	b.play(red, fly(mover, east(-1)))
	return b, met, mover
}

// ace leads a wave with skills that tell its rolls apart.
var ace = rules.Officer{Command: 10, Pilot: 70, BS: 30}

func TestSorties(t *testing.T) {
	three := carrier(blue, times(3, fighter)...).officer(ace)
	t.Run("PBS-1 a pass launches one squadron, and each degree may add one", func(t *testing.T) {
		for degrees, launched := range []int{1, 2, 3, 3} {
			b := battle(t, three, frigate(red), pilotBS)
			b.play(blue, b.sortie(hero, rules.MissionIntercept))
			b.passBy(degrees, dice.ForSortie, 50+30)
			b.wantSquadrons(hero, rules.SquadronOut, launched)
			b.play(blue, fly(0, east(10)))
		}
	})
	t.Run("PBS-1 an officer who leads it tests Pilot", func(t *testing.T) {
		b := battle(t, three, frigate(red), pilotBS)
		launch := b.sortie(hero, rules.MissionIntercept)
		launch.Officer = 1
		b.play(blue, launch)
		b.pass(dice.ForSortie, 70+30)
	})
	t.Run("PBS-1 a failure launches one, held within 1 VU, and shuts the bay a round a degree", func(t *testing.T) {
		for degrees, roll := range []int{89, 90, 100} {
			b := battle(t, three, frigate(red), pilotBS)
			b.play(blue, b.sortie(hero, rules.MissionIntercept))
			b.roll(dice.ForSortie, roll)
			b.wantSquadrons(hero, rules.SquadronOut, 1)
			b.refuses(blue, fly(0, east(2)), rules.ErrUnreachable)
			b.play(blue, fly(0, east(1)))
			for b.endRound(); b.Round <= 1+degrees; b.endRound() {
				b.refuses(blue, b.sortie(hero, rules.MissionIntercept), rules.ErrNoBay)
			}
			b.launch(hero, rules.MissionIntercept)
		}
	})
	t.Run("PBS-1 CREW-5 a captain who is coordinator and more launches at -10", func(t *testing.T) {
		b := battle(t, three, frigate(red), pilotBS)
		b.play(blue, post(rules.RoleCoordinator, rules.LeadCaptain), post(rules.RoleMedic, rules.LeadCaptain))
		b.play(blue, b.sortie(hero, rules.MissionIntercept))
		b.pass(dice.ForSortie, 50+30-10)
	})
	t.Run("a squadron gets its Hits back when it lands, and not before", func(t *testing.T) {
		b, blues, _ := ambushed(t, rules.MissionStrike, carrier(blue, bomber), carrier(red, fighter), pilotBS)
		b.pass(dice.ForIntercept, 60)
		b.fail(dice.ForAvoid, 50)
		b.answer(blue, rules.AskPressOn, true)
		b.asked(blue, rules.AskFlight)
		want(t, "Hits in flight a round later", b.Squadrons[0].Hits, 1)
		b.play(blue, rules.Recall{Wing: blues})
		b.wantSquadrons(hero, rules.SquadronOut, 0)
		want(t, "Hits aboard", b.Squadrons[0].Hits, 2)
	})
}

func TestEngagements(t *testing.T) {
	engaged := func(t *testing.T, moverAttacks, otherAttacks bool) (b *fight, met, mover rules.WingID) {
		b, met, mover = passing(t, rules.MissionStrike, carrier(blue, bomber), carrier(red, boat))
		b.answer(red, rules.AskStance, moverAttacks)
		b.answer(blue, rules.AskStance, otherAttacks)
		return b, met, mover
	}
	t.Run("PBS-2 the mover chooses first, and if both avoid nobody rolls", func(t *testing.T) {
		b, _, mover := engaged(t, false, false)
		want(t, "where the mover ends", b.Wings[mover].At, east(-1))
	})
	t.Run("PBS-2 if both fail nothing happens", func(t *testing.T) {
		b, met, mover := engaged(t, true, true)
		b.fail(dice.ForAttack, 55)
		b.test(dice.ForAttack, 50, 100)
		b.wantHitsLeft(met.Unit(), 2)
		b.wantHitsLeft(mover.Unit(), 2)
	})
	t.Run("PBS-2 attacking is BS and avoiding Pilot, also for a wave that stops in the hex", func(t *testing.T) {
		for attacks, roll := range map[bool]dice.Test{true: {Purpose: dice.ForAttack, Base: 30}, false: {Purpose: dice.ForAvoid, Base: 70}} {
			b := battle(t, carrier(blue, bomber), carrier(red, bomber).at(east(5)).officer(ace), pilotBS)
			b.launch(hero, rules.MissionStrike)
			launch := b.sortie(foe, rules.MissionStrike)
			launch.Officer = 1
			b.play(red, fly(b.takeOff(launch), centre))
			b.answer(red, rules.AskStance, attacks)
			b.answer(blue, rules.AskStance, true)
			b.pass(roll.Purpose, roll.Base)
		}
	})
	t.Run("PBS-2 a salvo in a wave's way avoids with its launcher's BS, and a torpedo is a Hit", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(5, rules.WarheadPlasma), carrier(red, boat).at(east(8)), pilotBS)
		v := b.torpedoes(hero)
		b.play(red, fly(b.launch(foe, rules.MissionStrike), east(-1)))
		b.answer(red, rules.AskStance, true)
		b.passBy(1, dice.ForAttack, 55)
		b.pass(dice.ForAvoid, 40)
		b.wantHitsLeft(v.Unit(), 3)
	})
	t.Run("PBS-2 a lone squadron attacks once, and avoids the spare squadrons of a wave that attacks", func(t *testing.T) {
		b, met, mover := passing(t, rules.MissionStrike, carrier(blue, bomber), carrier(red, boat, boat, boat))
		b.answer(red, rules.AskStance, true)
		b.answer(blue, rules.AskStance, true)
		b.fail(dice.ForAttack, 55)
		b.pass(dice.ForAttack, 50)
		b.fail(dice.ForAttack, 55)
		b.passBy(3, dice.ForAvoid, 50)
		b.pass(dice.ForAttack, 55)
		b.fail(dice.ForAvoid, 50)
		b.wantHitsLeft(mover.Unit(), 6-1)
		b.wantHitsLeft(met.Unit(), 2-1)
	})
	t.Run("PBS-2 the spare squadrons of a wave that avoids do not roll, whichever wave moves", func(t *testing.T) {
		b, _, mover := passing(t, rules.MissionStrike, carrier(blue, bomber), carrier(red, boat, boat, boat))
		b.answer(red, rules.AskStance, false)
		b.answer(blue, rules.AskStance, true)
		b.fail(dice.ForAvoid, 55)
		b.pass(dice.ForAttack, 50)
		b.wantHitsLeft(mover.Unit(), 6-1)

		b, met, _ := passing(t, rules.MissionStrike, carrier(blue, bomber, bomber, bomber), carrier(red, boat))
		b.answer(red, rules.AskStance, true)
		b.answer(blue, rules.AskStance, false)
		b.pass(dice.ForAttack, 55)
		b.fail(dice.ForAvoid, 50)
		b.wantHitsLeft(met.Unit(), 6-1)
	})
	t.Run("PBS-3 a winning attacker does 1 and the lesser of its degrees and its Hits", func(t *testing.T) {
		for _, c := range []struct{ hits, degrees, damage int }{{2, 0, 1}, {2, 1, 2}, {2, 4, 3}, {1, 4, 2}} {
			b := battle(t, frigate(blue).tubes(5, rules.WarheadPlasma), carrier(red, boat).at(east(8)), pilotBS)
			b.Squadrons[0].Hits = c.hits
			v := b.torpedoes(hero)
			b.play(red, attack(b.launch(foe, rules.MissionStrike), v.Unit()))
			b.passBy(c.degrees, dice.ForAttack, 55)
			b.fail(dice.ForAvoid, 40)
			b.wantHitsLeft(v.Unit(), 5-c.damage)
		}
	})
	t.Run("PBS-3 an avoider that wins gets away, and one that loses is stopped", func(t *testing.T) {
		for degrees, end := range map[int]hex.Hex{1: east(-1), -1: centre} {
			b, met, mover := engaged(t, false, true)
			b.passBy(degrees, dice.ForAvoid, 55)
			b.pass(dice.ForAttack, 50)
			want(t, "where the mover ends", b.Wings[mover].At, end)
			b.wantHitsLeft(mover.Unit(), 1+max(degrees, 0))
			b.wantHitsLeft(met.Unit(), 2)
		}
	})
	t.Run("PBS-4 the target loses a Hit for each success the interceptors have more, and they return", func(t *testing.T) {
		for degrees, lost := range map[[2]int]int{{0, -1}: 1, {2, -1}: 3, {3, 1}: 2, {1, 1}: 0, {-1, 3}: 0} {
			b, blues, reds := ambushed(t, rules.MissionStrike, carrier(blue, bomber, bomber), carrier(red, fighter), pilotBS)
			b.passBy(degrees[0], dice.ForIntercept, 60)
			b.passBy(degrees[1], dice.ForAvoid, 50)
			b.wantHitsLeft(blues.Unit(), 4-lost)
			b.wantHitsLeft(reds.Unit(), 2)
			b.wantReturning(reds, true)
			if lost > 0 {
				b.answer(blue, rules.AskPressOn, true)
			}
			b.play(blue, fly(blues, centre))
		}
	})
	t.Run("PBS-4 against a salvo they test Pilot against its BS", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(5, rules.WarheadPlasma), carrier(red, fighter).at(east(8)).officer(ace), pilotBS)
		v := b.torpedoes(hero)
		launch := b.sortie(foe, rules.MissionIntercept)
		launch.Officer = 1
		b.play(red, attack(b.takeOff(launch), v.Unit()))
		b.passBy(2, dice.ForIntercept, 80)
		b.pass(dice.ForAvoid, 40)
		b.wantHitsLeft(v.Unit(), 3)
	})
	t.Run("PBS-8 the owner chooses which squadron takes damage", func(t *testing.T) {
		b, _, _ := ambushed(t, rules.MissionStrike, carrier(blue, fighter, bomber), carrier(red, fighter), pilotBS)
		b.roll(dice.ForIntercept, 60)
		b.roll(dice.ForAvoid, 100)
		b.play(blue, rules.Sacrifice{Squadron: 1})
		want(t, "Hits", [2]int{b.Squadrons[0].Hits, b.Squadrons[1].Hits}, [2]int{2, 1})
	})
	t.Run("PBS-8 a squadron that leaves its wave has its own speed, and never rejoins", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter, bomber), frigate(red), pilotBS)
		w := b.launch(hero, rules.MissionStrike)
		b.refuses(blue, fly(w, east(7)), rules.ErrUnreachable)
		b.play(blue, rules.Detach{Wing: w, Squadron: 0})
		want(t, "its speed", b.Range(&b.Wings[w+1]), 10)
		b.play(blue, fly(w, east(3)), fly(w+1, east(3)))
		b.endRound()
		b.wantHitsLeft(w.Unit(), 2)
		b.wantHitsLeft((w + 1).Unit(), 2)
	})
	t.Run("PBS-2 a returning wave avoids, although its side always attacks", func(t *testing.T) {
		b := battle(t, carrier(blue, bomber), carrier(red, boat).at(east(7)), pilotBS)
		b.Sides[blue].Engagement = rules.PolicyAlways
		b.strike()
		b.fail(dice.ForBombing, 50)
		b.play(red, fly(b.launch(foe, rules.MissionStrike), east(6)))
		b.answer(red, rules.AskStance, true)
		b.fail(dice.ForAttack, 55)
		b.fail(dice.ForAvoid, 50)
	})
	t.Run("PBS-8 fighters that leave a strike, or are left by it, become interceptors", func(t *testing.T) {
		for leaver, missions := range [][2]rules.Mission{{rules.MissionStrike, rules.MissionIntercept}, {rules.MissionIntercept, rules.MissionStrike}} {
			b := battle(t, carrier(blue, fighter, bomber), frigate(red), pilotBS)
			b.play(blue, rules.Detach{Wing: b.launch(hero, rules.MissionStrike), Squadron: rules.SquadronID(leaver)})
			want(t, "the missions", [2]rules.Mission{b.Wings[0].Mission, b.Wings[1].Mission}, missions)
		}
	})
	t.Run("PBS-3 a mover that attacks stops, even if it is unhurt", func(t *testing.T) {
		b, _, mover := engaged(t, true, false)
		b.pass(dice.ForAttack, 55)
		b.fail(dice.ForAvoid, 50)
		want(t, "where the mover ends", b.Wings[mover].At, centre)
	})
	t.Run("PBS-8 a standing order puts damage on the escorts without asking", func(t *testing.T) {
		b, _, _ := ambushed(t, rules.MissionStrike, carrier(blue, bomber, fighter), carrier(red, fighter), pilotBS)
		b.Sides[blue].Losses = rules.PolicyAlways
		b.roll(dice.ForIntercept, 60)
		b.roll(dice.ForAvoid, 100)
		want(t, "Hits", [2]int{b.Squadrons[0].Hits, b.Squadrons[1].Hits}, [2]int{2, 1})
	})
	t.Run("CRAFT-5 a strike that has only escorts left turns for home", func(t *testing.T) {
		for lost, returning := range []bool{false, true} {
			b, blues, _ := ambushed(t, rules.MissionStrike, carrier(blue, fighter, bomber), carrier(red, fighter), pilotBS)
			b.passBy(1, dice.ForIntercept, 60)
			b.roll(dice.ForAvoid, 100)
			b.play(blue, rules.Sacrifice{Squadron: rules.SquadronID(lost)})
			b.wantReturning(blues, returning)
		}
	})
}

func TestScreensAndScouts(t *testing.T) {
	t.Run("PBS-5 a screen moves with its ship, and tests Pilot for the asteroids that it enters", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter).underWay(), frigate(red), pilotBS, terrain(rules.Asteroids, east(6)))
		b.play(blue, sail(hero, east(3), hex.East))
		screen := b.launch(hero, rules.MissionScreen)
		b.refuses(blue, fly(screen, east(6)), rules.ErrOnStation)
		b.endRound()
		b.play(blue, sail(hero, east(6), hex.East))
		b.pass(dice.ForAsteroids, 7)
		b.fail(dice.ForCraftHazard, 70)
		want(t, "its place", b.Wings[screen].At, east(6))
		b.wantHitsLeft(screen.Unit(), 1)
	})
	t.Run("PBS-5 it may engage bombers or boats within 1 VU, and then returns", func(t *testing.T) {
		for _, craft := range []rules.CraftID{bomber, boat} {
			b, screen, strike := guarded(t, rules.MissionScreen, carrier(blue, fighter), carrier(red, craft), pilotBS)
			b.play(red, attack(strike, hero.Unit()))
			b.answer(blue, rules.AskIntercept, true)
			want(t, "where they are met", b.Wings[strike].At, east(1))
			b.answer(red, rules.AskStance, false)
			b.pass(dice.ForAttack, 60)
			b.roll(dice.ForAvoid, 100)
			b.wantHitsLeft(strike.Unit(), 1)
			b.wantReturning(screen, true)
		}
	})
	t.Run("PBS-5 it may engage torpedoes, or let them by and stay", func(t *testing.T) {
		for _, engages := range []bool{true, false} {
			b := battle(t, carrier(blue, fighter), frigate(red).at(east(5)).tubes(3, rules.WarheadPlasma), pilotBS)
			b.torpedoes(foe)
			screen := b.launch(hero, rules.MissionScreen)
			if b.answer(blue, rules.AskIntercept, engages); engages {
				b.fail(dice.ForAttack, 60)
				b.fail(dice.ForAvoid, 40)
			}
			b.rolling(dice.ForTorpedoes)
			b.wantReturning(screen, engages)
		}
	})
	t.Run("PBS-6 a scout gives +5 Detection, and returns once a scan has used it", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), frigate(red), decoy(red, east(10)), pilotBS)
		b.fail(dice.ForScan, 50)
		scout := b.launch(hero, rules.MissionScout)
		b.refuses(blue, fly(scout, east(6)), rules.ErrOnStation)
		b.endRound()
		b.wantReturning(scout, false)
		b.fail(dice.ForScan, 55)
		b.wantReturning(scout, true)
	})
	t.Run("PBS-6 an attack on a scout is an intercept, whether planned or in passing", func(t *testing.T) {
		planned, scout, strike := guarded(t, rules.MissionScout, carrier(blue, fighter), carrier(red, boat), pilotBS)
		planned.play(red, attack(strike, scout.Unit()))
		inPassing, _, _ := passing(t, rules.MissionScout, carrier(blue, fighter), carrier(red, boat))
		inPassing.answer(red, rules.AskStance, true)
		for _, b := range []*fight{planned, inPassing} {
			b.passBy(3, dice.ForIntercept, 55)
			b.passBy(2, dice.ForAvoid, 60)
			b.wantHitsLeft(scout.Unit(), 1)
		}
	})
	t.Run("PBS-5 it lets fighters by", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), carrier(red, fighter).at(east(7)), pilotBS)
		b.launch(hero, rules.MissionScreen)
		b.play(red, fly(b.launch(foe, rules.MissionIntercept), east(1)))
		want(t, "blue is asked to intercept", b.Next().Question == rules.AskIntercept, false)
	})
}
