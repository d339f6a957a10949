package rules_test

import (
	"math/rand/v2"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// A dealer makes crowded battles in which every rule comes up.
type dealer struct {
	*rand.Rand
	setup rules.Setup
	free  []hex.Hex // open hexes that nothing starts in
}

func randomSetup(seed uint64, mode rules.Mode) *rules.Setup {
	d := dealer{Rand: rand.New(rand.NewPCG(seed, 1))}
	d.setup.Terms = rules.Terms{
		Rounds: 4 + d.IntN(6), Mode: mode, ReassignCrew: !d.oneIn(4), SquadronsReturn: d.oneIn(2), Craft: craftTypes,
	}
	d.board()
	for side := range rules.SideID(2 + d.IntN(3)) {
		team := side
		if side > red && d.oneIn(2) {
			team = side - 2
		}
		d.setup.Sides = append(d.setup.Sides, rules.SideSpec{Leadership: 6 + d.IntN(3), Team: team})
		for range 2 + d.IntN(2) {
			d.setup.Ships = append(d.setup.Ships, d.ship(side))
		}
		if d.oneIn(3) {
			decoy(side, d.place())(&d.setup)
		}
	}
	for range d.IntN(4) {
		d.objective()
		d.trigger()
	}
	if d.oneIn(4) {
		for _, f := range house.Figures() {
			d.setup.House.Set(f, f.Spec().Least+d.IntN(f.Spec().Most-f.Spec().Least+1))
		}
	}
	d.setup.Slow = d.oneIn(5)
	return &d.setup
}

func (d *dealer) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d *dealer) board() {
	board := openSpace(12+d.IntN(10), 10+d.IntN(6))
	for _, i := range d.Perm(len(board.Terrain)) {
		if d.oneIn(8) {
			board.Terrain[i] = rules.Terrain(d.IntN(int(rules.Mine) + 1))
		} else {
			d.free = append(d.free, hex.At(i%board.Columns, i/board.Columns))
		}
	}
	d.setup.Board = board
}

func (d *dealer) place() (h hex.Hex) {
	h, d.free = d.free[0], d.free[1:]
	return h
}

func (d *dealer) ship(side rules.SideID) rules.ShipSpec {
	class := 1 + d.IntN(8)
	s := warship(side, class).at(d.place()).facing(hex.Facing(d.IntN(6))).speed(d.IntN(7)).
		shields(d.IntN(5)).armour(d.IntN(4), d.IntN(3), d.IntN(2)).turrets(d.IntN(4)).parties(d.IntN(5))
	s.Hull.DamagePoints, s.Hull.Turns, s.Hull.Run = 10*class, 1+d.IntN(3), 1+d.IntN(2)
	s.Hull.Space, s.Hull.Hold, s.Hull.Regrowth = 10*(class-1), d.oneIn(3), d.IntN(4)/3
	s.Hull.ShortRange, s.Hull.Detection = class == 1 && d.oneIn(2), 5*d.IntN(5)
	s.Quality, s.Damage = rules.Quality(d.IntN(3)), d.IntN(6*class)
	s.Hidden, s.Flagship, s.Wardens = d.oneIn(5), d.oneIn(3), d.oneIn(5)
	for i := range s.Hull.Batteries {
		s.Hull.Batteries[i].Mount = rules.Mount(d.IntN(int(rules.MountAllRound) + 1))
		if d.oneIn(3) {
			s.Hull.Batteries[i].Weapon = lance
		} else if d.oneIn(6) {
			s.Hull.Batteries[i].Weapon = &rules.Weapon{
				Range: 3 + d.IntN(6), Dice: dice.D(1, 6), Accuracy: d.IntN(5) - 2, CriticalOn: 15 + d.IntN(6), IgnoresShields: d.oneIn(2), AntiCraft: d.oneIn(2),
			}
		}
	}
	if d.oneIn(4) {
		s.Hands = 1 + d.IntN(s.Hands)
	}
	if d.oneIn(8) {
		s.Arrives = 1 + d.IntN(3)
	}
	if class > 2 && d.oneIn(2) {
		s = s.tubes(2+d.IntN(4), rules.Warhead(d.IntN(3)))
	}
	if class > 3 && !d.oneIn(3) {
		s = s.bays(1+d.IntN(3), 1+d.IntN(2)).officer(rules.Officer{Command: 60, Pilot: 10 * d.IntN(8)})
		for range d.IntN(s.Hull.Berths() + 1) {
			craft := rules.CraftID(d.IntN(len(craftTypes)+2) % len(craftTypes))
			s.Squadrons = append(s.Squadrons, rules.SquadronSpec{Craft: craft, Weak: d.oneIn(4)})
		}
	}
	if d.oneIn(2) {
		d.people(&s.ShipSpec)
	}
	return s.ShipSpec
}

// people deals officers at stations, which the ship may lack, and sometimes an unusual crew.
func (d *dealer) people(s *rules.ShipSpec) {
	duty := func() rules.Duty { return rules.Duty(d.IntN(int(rules.DutyGunner2) + 1)) }
	for i := range 1 + d.IntN(5) {
		s.Officers = append(s.Officers, rules.Officer{
			Name: string(rune('A' + i)), Command: d.IntN(101), Pilot: d.IntN(101), BS: d.IntN(101), Station: duty(), Also: duty(),
		})
	}
	if d.oneIn(3) {
		s.Ratings = rules.Ratings{Command: d.IntN(80), Pilot: d.IntN(80), BS: d.IntN(80)}
		s.Mechanical, s.Pursers = d.oneIn(2), d.IntN(s.Hands)
	}
}

func (d *dealer) anyShip() rules.ShipID { return rules.ShipID(d.IntN(len(d.setup.Ships))) }
func (d *dealer) anySide() rules.SideID { return rules.SideID(d.IntN(len(d.setup.Sides))) }

func (d *dealer) objective() {
	d.setup.Objectives = append(d.setup.Objectives, rules.Objective{
		Side: d.anySide(), Goal: rules.Goal(d.IntN(int(rules.GoalHold) + 1)),
		Ships: []rules.ShipID{d.anyShip()}, Count: 1, Area: hex.Area{d.place(), d.place()},
		Points: 50, PointsPerRound: d.IntN(2), ByRound: d.IntN(6), Decisive: d.oneIn(5),
	})
}

func (d *dealer) trigger() {
	held := d.anyShip()
	d.setup.Ships[held].Arrives = rules.OnTrigger
	d.setup.Triggers = append(d.setup.Triggers, rules.Trigger{
		On: rules.Cue(d.IntN(int(rules.OnEntered) + 1)), Round: 1 + d.IntN(3), Ship: d.anyShip(),
		Area: hex.Area{d.place(), d.place()}, Side: d.anySide() - 1, To: d.anySide() - 1,
		Reinforce: []rules.ShipID{held},
	})
}
