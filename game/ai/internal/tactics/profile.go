package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// Damage is expected damage points, in hundredths.
type damage int

func (d damage) at(price Worth) Worth { return Worth(d) * price / 100 }

// A profile sums a ship up.
type profile struct {
	*rules.Ship
	look  uint64
	book  *rulebook
	waves bool

	stake Worth // what hangs on its fate
	price Worth // of one of its damage points

	settled bool       // it will not move before the guns fire
	next    hex.Hex    // where it is expected then
	heading hex.Facing // and facing
	marks   int        // the ships that the captain has so far chosen to mark it
	jams    int
	cruise  int // hexes a round

	armour  [hex.Aft + 1]int
	aim     int // its chance to hit at the usual range, in twentieths
	far     int // what long range adds to that
	edge    int // added to the damage of its hits
	exposed int // and of hits on it
	guns    int // batteries that may fire
	reach   int // of its guns and tubes
	armament

	spores, shroudFrom int // the distances up to which and from which its ability works

	terrain [rules.Mine + 1]damage // what each kind costs it, once that has been asked
}

func (c *Captain) profile(ship *rules.Ship) *profile {
	p := &c.profiles[ship.ID]
	if p.look == c.look {
		return p
	}
	armour := ship.Hull.Armour
	*p = profile{
		Ship: ship, look: c.look, book: &c.book, waves: c.s.Waves(), armament: p.armament, stake: c.stake(ship), next: ship.At, heading: ship.Facing,
		settled: c.s.CanMove(ship.Unit()) != nil, cruise: cruise(ship),
		armour: [...]int{hex.Fore: armour.Fore, hex.Port: armour.Side, hex.Starboard: armour.Side, hex.Aft: armour.Aft},
	}
	const lastGasp = 4 // keeps a wreck's last point from being worth the whole ship
	p.price = p.stake.percent(c.Weights.Wear)/Worth(ship.Hull.DamagePoints) + p.stake.percent(c.Weights.Finish)/Worth(ship.DamagePoints+lastGasp)
	if !p.settled {
		run := p.cruise
		if ship.Order == rules.FullAhead || ship.Order == rules.Retros {
			helm := ship.Helm()
			run = (helm.Least + helm.Most) / 2
		}
		p.next = onward(c.s.Board, ship.At, ship.Facing, run)
	}
	p.reach = min(max(p.Hull.Reach(), pointBlank+2), horizon)
	p.exposed, p.spores, p.shroudFrom = c.exposed(ship), -1, horizon+1
	if ship.Hull.Ability == rules.Spores {
		p.spores = c.book.spores
	}
	if ship.Hull.Ability == rules.Shroud {
		p.shroudFrom = c.book.shroudFrom
	}
	p.ready(c.s.Phase <= rules.PhaseNavigation)
	p.arm()
	return p
}

func (p *profile) bounded(lost damage) damage {
	hull := damage(100 * p.DamagePoints)
	if sure := 7 * hull / 10; lost > sure {
		return min(sure+(lost-sure)/2, hull)
	}
	return lost
}

// loss is what damage that ignores shields is worth against the ship.
func (p *profile) loss(lost damage) Worth { return p.bounded(lost).at(p.price) }

// firepower is about what a round of the ship's fighting is worth, and the scale of its other cares.
func (p *profile) firepower() Worth { return firepower(p.Ship) }

func firepower(ship *rules.Ship) Worth { return Worth(ship.Hull.Cost)*point/8 + point }

// cruise is the hexes that a ship usually goes in a round.
func cruise(ship *rules.Ship) int { return (3*ship.Speed() + 2) / 4 }
