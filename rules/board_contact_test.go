package rules_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestContacts(t *testing.T) {
	const nearest rules.ContactID = 0
	lurker, escort := frigate(red).hidden(), frigate(red).at(east(40))
	wantFoe := func(b *fight, status rules.ShipStatus) {
		b.t.Helper()
		want(b.t, "the foe as blue sees it", b.ViewFor(blue).Ships[foe].Status, status)
	}
	t.Run("CONTACT-1 only its owner's team knows a contact, which cannot be attacked", func(t *testing.T) {
		b := battle(t, frigate(blue), lurker.at(east(5)), frigate(red).at(east(9)), thirdSide(red))
		for side, known := range map[rules.SideID]rules.ShipID{blue: rules.NoShip, rules.NoSide: rules.NoShip, red: foe, green: foe} {
			want(t, "the contact", b.ViewFor(side).Contacts[nearest].Ship, known)
		}
		b.refuses(blue, aim(hero, nearest.Unit(), 1), rules.ErrNotEnemy)
		b.refuses(blue, aim(hero, foe.Unit(), 1), rules.ErrNotEnemy)
	})
	t.Run("CONTACT-1 ships are assigned in private, and a contact moves 1 to 3 VU with one turn", func(t *testing.T) {
		b := battle(t, frigate(blue), lurker.underWay(), escort, decoy(red, east(20)))
		b.play(red, rules.Assign{Ship: foe, Contact: nearest})
		for _, far := range []rules.Move{{To: east(20), Facing: hex.West}, {To: east(16), Facing: hex.West}, {To: east(17), Facing: hex.NorthEast}} {
			far.Unit = nearest.Unit()
			b.refuses(red, far, rules.ErrUnreachable)
		}
		b.play(red, rules.Move{Unit: nearest.Unit(), To: east(17), Facing: hex.NorthWest}, rules.Reveal{Contact: nearest})
		wantFoe(b, rules.ShipActive)
		want(t, "its place", b.Ships[foe].Piece, rules.Piece{Side: red, At: east(17), Facing: hex.NorthWest})
	})
	t.Run("CONTACT-1 a side with only contacts reveals them in the End phase", func(t *testing.T) {
		b := battle(t, frigate(blue), lurker)
		wantFoe(b, rules.ShipUnknown)
		b.endRound()
		wantFoe(b, rules.ShipActive)
	})
	t.Run("CONTACT-2 an enemy ship within 3 VU or wing within 1 reveals", func(t *testing.T) {
		for distance, status := range map[int]rules.ShipStatus{9: rules.ShipActive, 10: rules.ShipUnknown} {
			b := battle(t, frigate(blue).underWay(), lurker.at(east(distance)), escort)
			b.play(blue, sail(hero, east(6), hex.East))
			wantFoe(b, status)

			b = battle(t, carrier(blue, fighter), lurker.at(east(distance)), escort)
			b.play(blue, fly(b.launch(hero, rules.MissionIntercept), east(8)))
			wantFoe(b, status)
		}
	})
	t.Run("CONTACT-2 harmful terrain reveals, and the ship suffers it and finishes the move", func(t *testing.T) {
		b := battle(t, frigate(blue), lurker.underWay(), escort, terrain(rules.Mine, east(29)))
		b.play(red, rules.Move{Unit: nearest.Unit(), To: east(27), Facing: hex.West})
		b.roll(dice.ForDamage, 2)
		b.wantDamage(foe, 4)
		want(t, "its place", b.Ships[foe].At, east(27))
	})
	t.Run("CONTACT-2 a scan reveals all within 12 VU, at -20 in a nebula, and removes decoys", func(t *testing.T) {
		for degrees, status := range map[int]rules.ShipStatus{1: rules.ShipUnknown, 2: rules.ShipActive} {
			b := battle(t, frigate(blue).with(func(s *rules.ShipSpec) { s.Hull.Detection = 15 }), lurker.at(east(8)), escort,
				decoy(red, east(12)), decoy(red, east(13)), terrain(rules.Nebula, east(8)))
			b.passBy(degrees, dice.ForScan, 55)
			wantFoe(b, status)
			want(t, "decoys removed", [2]bool{b.Contacts[1].Gone, b.Contacts[2].Gone}, [2]bool{true, false})
		}
	})
}

// Two battles differ only in which of red's contacts hides its carrier, and get the same inputs.
func TestSwappingContactsChangesNothingForTheEnemy(t *testing.T) {
	compared := 0
	for seed := range uint64(20) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			setup := battle(t, carrier(blue, fighter, bomber).tubes(2, rules.WarheadPlasma), carrier(red, boat).hidden().at(east(18)),
				warship(red, 2).hidden().at(east(20)), frigate(red).at(east(11)), decoy(red, east(22)), inMode(boardModes[seed%2])).setup
			var logs [2]rules.Log
			pair := [2]*rules.Battle{rules.NewBattle(setup, &logs[0]), rules.NewBattle(setup, &logs[1])}
			want(t, "the swap", pair[1].Do(rules.Assign{Ship: foe, Contact: rules.ContactID(1 + seed/2%2)}, &logs[1]), nil)
			r := rand.New(rand.NewPCG(seed, 3))
			for in := (rules.Input{Command: rules.Done{}}); ; in = randomInput(&pair[0].State, r) {
				if _, reveals := in.Command.(rules.Reveal); reveals {
					continue
				}
				for i, b := range pair {
					want(t, "playing", b.Play(in, &logs[i]), nil)
				}
				if shown := slices.IndexFunc(logs[0], func(e rules.Event) bool { return e.Kind == rules.EventRevealed || e.Kind == rules.EventEnded }); shown >= 0 {
					want(t, "the same events", slices.Equal(logs[0][:shown], logs[1][:shown]), true)
					return
				}
				want(t, "the same view", reflect.DeepEqual(pair[0].ViewFor(blue), pair[1].ViewFor(blue)), true)
				if pair[0].Next().Side == blue {
					want(t, "the same options and refusals", reflect.DeepEqual(probe(pair[0]), probe(pair[1])), true)
					compared++
				}
			}
		})
	}
	want(t, "hundreds of blue's prompts were compared", compared > 300, true)
}

type probed struct {
	options  []rules.Command
	refusals []error
}

// probe collects what blue could learn by asking the true state.
func probe(b *rules.Battle) (p probed) {
	for _, actor := range b.Actors(nil) {
		p.options = b.Options(p.options, actor)
	}
	for id := range rules.ShipID(len(b.Ships)) {
		for _, c := range []rules.Command{
			aim(hero, id.Unit(), 1), attack(0, id.Unit()), plan(id, rules.Orders{}), rules.Ram{Ship: hero, Target: id},
			rules.Raid{Ship: hero, Target: id}, rules.Grapple{Target: id}, rules.Reveal{Contact: rules.ContactID(id)},
		} {
			p.refusals = append(p.refusals, b.Check(c))
		}
	}
	return p
}
