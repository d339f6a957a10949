package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// carrierLost destroys the hero while wing 0, of its squadron 0, is out and its squadron 1 aboard.
func carrierLost(t *testing.T, others ...part) *fight {
	t.Helper()
	b := battle(t, append([]part{carrier(blue, bomber).damaged(99), frigate(red).at(east(5))}, others...)...)
	b.launch(hero, rules.MissionStrike)
	b.endRound()
	b.play(red, aim(foe, hero.Unit(), 1))
	b.hit(11, 2)
	b.roll(dice.ForExplosion, 1)
	return b
}

func inEachMode(t *testing.T, name string, test func(t *testing.T, mode setting)) {
	for _, mode := range boardModes {
		t.Run(name+" in "+mode.String()+" mode", func(t *testing.T) { test(t, inMode(mode)) })
	}
}

func TestWings(t *testing.T) {
	inEachMode(t, "CRAFT-1 each role flies its own missions, and support craft and aeronautica none", func(t *testing.T, mode setting) {
		for craft, flies := range map[rules.CraftID][2]bool{
			fighter: {true, false}, fighterBomber: {true, true}, bomber: {false, true}, torpedoBomber: {false, true},
			boat: {false, true}, lighter: {}, aeroFighter: {},
		} {
			b := battle(t, carrier(blue, craft, fighter), frigate(red), mode)
			b.asked(blue, rules.AskFlight)
			first := []rules.SquadronID{0}
			intercept := b.Check(rules.Launch{Mission: rules.MissionIntercept, Fighters: first})
			strike := b.Check(rules.Launch{Mission: rules.MissionStrike, Strikers: first})
			want(t, craftTypes[craft].Role.String()+" intercepts and strikes", [2]bool{intercept == nil, strike == nil}, flies)
		}
	})
	inEachMode(t, "CRAFT-3 a fighter-bomber is at -5 as a bomber", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, fighterBomber), frigate(red).at(east(5)), mode)
		b.strike()
		b.fail(dice.ForBombing, 50+5-5)
	})
	inEachMode(t, "CRAFT-3 fighters strafe classes 1 and 2 for 1d6", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, fighterBomber), warship(red, 2).at(east(5)), warship(red, 3).at(east(6)), mode)
		w := b.launch(hero, rules.MissionIntercept)
		b.refuses(blue, attack(w, third.Unit()), rules.ErrWrongCraft)
		b.play(blue, attack(w, foe.Unit()))
		b.pass(dice.ForBombing, 50+5)
		b.roll(dice.ForDamage, 1)
		b.wantDamage(foe, 1)
	})
	inEachMode(t, "CRAFT-2 CRAFT-4 a wing flies anywhere at its slowest speed, once a round, from launch", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, fighter, boat), frigate(red), mode)
		w := b.launch(hero, rules.MissionStrike)
		b.refuses(blue, fly(w, east(-10)), rules.ErrUnreachable)
		b.play(blue, fly(w, east(-9)))
		b.refuses(blue, fly(w, east(-8)), rules.ErrMoved)
		want(t, "its facing", b.Wings[w].Facing, hex.West)
		b.endRound()
		b.play(blue, rules.Fly{Wing: w, To: east(-5), Aimed: true, Facing: hex.NorthWest})
		want(t, "its place", b.Wings[w].Piece, rules.Piece{At: east(-5), Facing: hex.NorthWest})
	})
	inEachMode(t, "CRAFT-4 a wing that has flown attacks only from where it is", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, bomber), frigate(red).at(east(5)), frigate(red).at(east(2)), mode)
		w := b.launch(hero, rules.MissionStrike)
		b.play(blue, fly(w, east(6)))
		b.refuses(blue, attack(w, third.Unit()), rules.ErrMoved)
		b.play(blue, attack(w, foe.Unit()))
		b.refuses(blue, attack(w, foe.Unit()), rules.ErrMoved)
		b.fail(dice.ForBombing, 50)
	})
	inEachMode(t, "CRAFT-5 a bomb does 2d6+6 less the lowest armour, and the wing flies home by itself", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, bomber), frigate(red).at(east(7)).armour(5, 4, 1), mode)
		w := b.strike()
		b.pass(dice.ForBombing, 50)
		b.roll(dice.ForDamage, 7)
		b.wantDamage(foe, 7+6-1)
		want(t, "where it waits", b.Wings[w].At, east(6))
		b.endRound()
		b.wantSquadrons(hero, rules.SquadronOut, 0)
		b.wantSquadrons(hero, rules.SquadronEliminated, 0)
	})
	inEachMode(t, "CRAFT-5 a wing outlives its carrier, and lands in the nearest free berth", func(t *testing.T, mode setting) {
		b := carrierLost(t, frigate(blue).at(east(-8)).bays(1), frigate(blue).at(east(-4)).bays(1), mode)
		b.wantSquadrons(hero, rules.SquadronEliminated, 1)
		b.play(blue, attack(0, foe.Unit()))
		b.fail(dice.ForBombing, 50)
		b.endRounds(2)
		b.wantSquadrons(fourth, rules.SquadronStowed, 1)
	})
	inEachMode(t, "a target that dies mid-run takes no more attacks", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, bomber, boat, bomber), doomed, frigate(red), mode)
		first, second := b.launch(hero, rules.MissionStrike, 0, 1), b.launch(hero, rules.MissionStrike, 2)
		b.play(blue, attack(first, foe.Unit()), attack(second, foe.Unit()))
		b.passBy(1, dice.ForBombing, 50)
		b.roll(dice.ForDamage, 2)
		b.roll(dice.ForExplosion, 1)
		want(t, "the round", b.Round, 2)
		b.wantReturning(first, true)
		b.wantReturning(second, false)
	})
	for _, c := range []struct {
		name    string
		mission rules.Mission
		craft   []rules.CraftID
		rounds  int
	}{
		{"PCT-1 interceptors stay out four rounds", rules.MissionIntercept, []rules.CraftID{fighter}, 4},
		{"PCT-7 bombers stay out six rounds", rules.MissionStrike, []rules.CraftID{bomber}, 6},
		{"PCT-7 bombers with fighters stay out four rounds", rules.MissionStrike, []rules.CraftID{bomber, fighter}, 4},
		{"PCT-8 boats stay out four rounds", rules.MissionStrike, []rules.CraftID{boat}, 4},
	} {
		inEachMode(t, c.name, func(t *testing.T, mode setting) {
			b := battle(t, carrier(blue, c.craft...), frigate(red), mode)
			w := b.launch(hero, c.mission)
			b.endRounds(c.rounds - 1)
			b.wantReturning(w, false)
			b.endRound()
			b.wantReturning(w, true)
		})
	}
	inEachMode(t, "CRAFT-5 a prize has no berth for a wing that has lost its carrier", func(t *testing.T, mode setting) {
		b := carrierLost(t, frigate(blue).at(east(-4)).bays(1), frigate(blue).at(east(-8)).bays(1), mode)
		b.Ships[third].Prize = true
		b.play(blue, rules.Recall{})
		b.endRound()
		want(t, "its new home", b.Squadrons[0].Home, fourth)
	})
	inEachMode(t, "CRAFT-5 a wing lands only from within 1 VU", func(t *testing.T, mode setting) {
		for distance, out := range map[int]int{7: 0, 8: 1} {
			b := battle(t, carrier(blue, bomber), frigate(red), mode)
			w := b.launch(hero, rules.MissionStrike)
			b.play(blue, fly(w, east(6)))
			b.endRound()
			b.play(blue, fly(w, east(distance)))
			b.endRound()
			b.play(blue, rules.Recall{Wing: w})
			b.wantSquadrons(hero, rules.SquadronOut, out)
		}
	})
	inEachMode(t, "WIN-1 the wings of a side that concedes leave a battle that goes on", func(t *testing.T, mode setting) {
		b := battle(t, carrier(blue, fighter), frigate(red), frigate(green).at(east(20)), thirdSide(green), mode)
		w := b.launch(hero, rules.MissionIntercept)
		b.endRound()
		b.play(blue, rules.Concede{})
		want(t, "the ending", b.Result.Ending, rules.EndingNone)
		want(t, "the wing is gone", b.Wings[w].Gone, true)
	})
}
