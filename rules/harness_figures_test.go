package rules_test

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// The tests bring their own round figures, so that tuning the catalogue breaks none.

const (
	blue rules.SideID = iota
	red
	green
)

// Ships are numbered in the order in which a battle lists them.
const (
	hero rules.ShipID = iota
	foe
	third
	fourth
)

const (
	fighter rules.CraftID = iota
	bomber
	boat
	torpedoBomber
	fighterBomber
	lighter
	aeroFighter
)

var craftTypes = []rules.Craft{
	fighter:       {Role: rules.Fighter, Rating: 10, Speed: 10, Size: 20},
	bomber:        {Role: rules.Bomber, Speed: 6, Size: 10},
	boat:          {Role: rules.AssaultBoat, Rating: 5, Speed: 9, Size: 8},
	torpedoBomber: {Role: rules.TorpedoBomber, Speed: 6, Size: 3},
	fighterBomber: {Role: rules.FighterBomber, Rating: 5, Speed: 8, Size: 20},
	lighter:       {Role: rules.Support, Size: 8},
	aeroFighter:   {Role: rules.Aeronautica, Size: 40},
}

var (
	cannon = &rules.Weapon{Range: 6, Dice: dice.D(2, 6)}
	lance  = &rules.Weapon{Range: 8, Dice: dice.D(1, 6), Bonus: 2, IgnoresArmour: true}
	centre = hex.At(12, 12)
)

// east returns the hex n VU east of the centre, or west if n is negative.
func east(n int) hex.Hex { return centre.Ahead(hex.East, n) }

// A part is a ship or a setting of a test battle.
type part interface{ addTo(b *fight) }

type ship struct {
	rules.ShipSpec
	moves bool
}

// warship has 100 damage points, an all-round cannon for each class, and no defences. Blue's lies at
// the centre and any other's 30 VU east, bow to bow. Class 4 has crew level 3 and a rating of 40.
func warship(side rules.SideID, class int) ship {
	s := ship{ShipSpec: rules.ShipSpec{Side: side, Cost: 100, At: centre, Hull: rules.Hull{
		Class: class, DamagePoints: 100, Speed: 6, Turns: 2, Run: 1, Parties: 3,
		Batteries: slices.Repeat([]rules.Battery{{Weapon: cannon, Mount: rules.MountAllRound}}, class),
	}}}
	if side != blue {
		s.At, s.Facing = east(30), hex.West
	}
	s.Hands, _ = s.Hull.Hands()
	return s
}

func frigate(side rules.SideID) ship { return warship(side, 4) }

// carrier has a rating of 50, and can launch all these squadrons in one round.
func carrier(side rules.SideID, craft ...rules.CraftID) ship {
	return warship(side, 6).bays(len(craft)).carrying(craft...).carrying(slices.Repeat([]rules.CraftID{lighter}, len(craft))...)
}

func (s ship) addTo(b *fight) {
	b.setup.Ships = append(b.setup.Ships, s.ShipSpec)
	b.moves = append(b.moves, s.moves)
}

// underWay makes a ship move in Piloting. The others lie still, so that tests need not steer them.
func (s ship) underWay() ship { s.moves = true; return s }

func (s ship) at(h hex.Hex) ship                   { s.At = h; return s }
func (s ship) facing(f hex.Facing) ship            { s.Facing = f; return s }
func (s ship) damaged(points int) ship             { s.Damage = points; return s }
func (s ship) hands(n int) ship                    { s.Hands = n; return s }
func (s ship) hidden() ship                        { s.Hidden = true; return s }
func (s ship) arriving(round int) ship             { s.Arrives = round; return s }
func (s ship) speed(n int) ship                    { s.Hull.Speed = n; return s }
func (s ship) shields(n int) ship                  { s.Hull.Shields = n; return s }
func (s ship) turrets(n int) ship                  { s.Hull.Turrets = n; return s }
func (s ship) parties(n int) ship                  { s.Hull.Parties = n; return s }
func (s ship) space(n int) ship                    { s.Hull.Space = n; return s }
func (s ship) withHold() ship                      { s.Hull.Hold = true; return s }
func (s ship) bays(strengths ...int) ship          { s.Hull.Bays = strengths; return s }
func (s ship) guns(all ...rules.Battery) ship      { s.Hull.Batteries = all; return s }
func (s ship) officer(o rules.Officer) ship        { s.Officers = []rules.Officer{o}; return s }
func (s ship) with(set func(*rules.ShipSpec)) ship { set(&s.ShipSpec); return s }

func (s ship) tubes(n int, w rules.Warhead) ship { s.Hull.Tubes, s.Warhead = n, w; return s }

func (s ship) armour(fore, side, aft int) ship {
	s.Hull.Armour = rules.Armour{Fore: fore, Side: side, Aft: aft}
	return s
}

func (s ship) carrying(craft ...rules.CraftID) ship {
	for _, id := range craft {
		s.Squadrons = append(slices.Clip(s.Squadrons), rules.SquadronSpec{Craft: id})
	}
	return s
}

// depleted puts the ship's first n squadrons at half strength.
func (s ship) depleted(n int) ship {
	s.Squadrons = slices.Clone(s.Squadrons)
	for i := range n {
		s.Squadrons[i].Weak = true
	}
	return s
}

type setting func(*rules.Setup)

func (set setting) addTo(b *fight) { set(b.setup) }

var pilotBS = inMode(rules.ModePilotBS)

func inMode(m rules.Mode) setting { return func(s *rules.Setup) { s.Mode = m } }
func lasting(rounds int) setting  { return func(s *rules.Setup) { s.Rounds = rounds } }

func terrain(kind rules.Terrain, hexes ...hex.Hex) setting {
	return func(s *rules.Setup) {
		for _, h := range hexes {
			column, row := h.Offset()
			s.Board.Terrain[row*s.Board.Columns+column] = kind
		}
	}
}

// thirdSide adds green, in the team that the given side leads.
func thirdSide(team rules.SideID) setting {
	return func(s *rules.Setup) { s.Sides = append(s.Sides, rules.SideSpec{Leadership: 8, Team: team}) }
}

func decoy(side rules.SideID, at hex.Hex) setting {
	return func(s *rules.Setup) { s.Decoys = append(s.Decoys, rules.Decoy{Side: side, At: at}) }
}

func openSpace(columns, rows int) rules.Board {
	return rules.Board{Columns: columns, Rows: rows, Terrain: make([]rules.Terrain, columns*rows)}
}
