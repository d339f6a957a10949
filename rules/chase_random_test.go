package rules_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// randomDuel makes a duel in which every rule may come up.
func randomDuel(seed uint64) *rules.Setup {
	d := dealer{Rand: rand.New(rand.NewPCG(seed, 3))}
	going := rules.Going(d.IntN(6) % 4)
	d.setup.Terms = rules.Terms{Rounds: 12, Craft: duelCraft, Duel: &rules.Duel{Going: going, Range: rules.Band(d.IntN(int(going.LastBand()) + 1))}}
	var entries [][]rules.FlyerID
	for side := range rules.SideID(2 + d.IntN(3)) {
		d.setup.Sides = append(d.setup.Sides, rules.SideSpec{Team: side % rules.SideID(2+seed%2)})
		for range 1 + d.IntN(2) {
			e := flyer(side, rules.CraftID(d.IntN(len(duelCraft))), 11+d.IntN(8)).robot(12 * d.IntN(2))
			e[0].Mook, e[0].Ace, e[0].Daredevil, e[0].Arrives = d.oneIn(3), d.oneIn(3), d.oneIn(3), 3*(d.IntN(8)/7)
			e[0].BasicSpeed, e[0].HT = 22*d.IntN(2), 13*d.IntN(2)
			var ids []rules.FlyerID
			for _, spec := range e.times(1 + d.IntN(3)) {
				ids, d.setup.Pilots = append(ids, rules.FlyerID(len(d.setup.Pilots))), append(d.setup.Pilots, spec)
			}
			entries = append(entries, ids)
		}
	}
	anyEntry := func() []rules.FlyerID { return entries[d.IntN(len(entries))] }
	d.setup.Duel.Ambush = d.anySide() - 1
	d.setup.Duel.Contested = d.setup.Duel.Ambush != rules.NoSide && d.oneIn(2)
	for range d.IntN(3) {
		goal := [...]rules.Goal{rules.GoalDestroy, rules.GoalProtect, rules.GoalEscape}[d.IntN(3)]
		d.setup.Objectives = append(d.setup.Objectives, rules.Objective{Side: d.anySide(), Goal: goal, Pilots: anyEntry(), Count: 1, Points: 50})
	}
	if seed%3 == 0 {
		d.setup.Ships = []rules.ShipSpec{warship(d.anySide(), 6).at(hex.Hex{}).bays(1).shields(5).turrets(1 + d.IntN(4)).ShipSpec}
		d.setup.Objectives = append(d.setup.Objectives, rules.Objective{Side: d.anySide(), Ships: []rules.ShipID{0}, Count: 1, Points: 50, System: rules.AimPoint(d.IntN(5))})
	}
	if held := anyEntry(); d.oneIn(2) {
		for _, id := range held {
			d.setup.Pilots[id].Arrives = rules.OnTrigger
		}
		d.setup.Triggers = []rules.Trigger{{On: rules.OnDestroyed, Pilots: anyEntry(), Ship: rules.NoShip, Scramble: held, To: rules.NoSide}}
	}
	return &d.setup
}

func TestRandomDuels(t *testing.T) {
	for seed := range 4 * *randomGames {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { playAtRandom(t, randomDuel(seed), seed) })
	}
}

// carrierBattle crowds unarmed carriers together in chase mode, so that even random wings meet.
func carrierBattle(seed uint64) *rules.Setup {
	setup := &rules.Setup{Terms: rules.Terms{Rounds: 8, Craft: craftTypes, Board: openSpace(7, 7), SquadronsReturn: true}}
	inChaseMode(setup)
	for i := range setup.Board.Terrain {
		setup.Board.Terrain[i] = [...]rules.Terrain{rules.Open, rules.Nebula, rules.Open}[(i+int(seed))%3]
	}
	for side := range rules.SideID(2 + seed%2) {
		setup.Sides = append(setup.Sides, rules.SideSpec{Leadership: 8, Team: side})
		for row := range 2 {
			s := carrier(side, fighter, fighter, fighterBomber, fighter, bomber, boat).at(hex.At(1+2*int(side), 2+2*row))
			setup.Ships = append(setup.Ships, s.speed(0).guns().depleted(1).officer(rules.Officer{Name: "Vane", Pilot: 70, Ace: row == 0, Daredevil: true, Robot: 12 * row}).ShipSpec)
		}
	}
	return setup
}

func TestRandomPlayInChaseMode(t *testing.T) {
	for seed := range *randomGames / 2 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { playAtRandom(t, carrierBattle(seed), seed) })
	}
}

func TestASaveAtEveryPromptOfAChaseResumesThere(t *testing.T) {
	const enough = 150
	for name, deal := range map[string]func(uint64) *rules.Setup{"duel": randomDuel, "board": carrierBattle} {
		saves := 0
		for seed := uint64(0); saves < enough && seed < 5; seed++ {
			setup, r := deal(seed), rand.New(rand.NewPCG(seed, 4))
			for b := rules.NewBattle(setup, nil); b.Next().Kind != rules.Over && saves < enough; {
				if b.Chase.On {
					restored, rewound, err := rules.Restore(setup, []byte(saved(b)), new(rules.Log))
					if saves++; err != nil || rewound || restored.Next() != b.Next() || saved(restored) != saved(b) {
						t.Fatalf("%s: save %d did not resume: rewound %v, error %v", name, saves, rewound, err)
					}
				}
				want(t, "playing", b.Play(randomInput(&b.State, r), nil), nil)
			}
		}
		want(t, name+" saves", saves, enough)
	}
}

func TestCopyingAChaseAllocatesNothing(t *testing.T) {
	b, copied := referenceDuel(t, flyer(red, typhoon, 12).times(5)), new(rules.Battle)
	want(t, "allocations", testing.AllocsPerRun(10, func() { copied.CopyFrom(b.Battle) }), 0)
}
