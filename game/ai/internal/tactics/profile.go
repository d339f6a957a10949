package tactics

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// Damage is expected damage points, in hundredths.
type damage int

func (d damage) at(price Worth) Worth { return Worth(d) * price / 100 }

// A profile sums a ship up.
type profile struct {
	*rules.Ship
	look uint64

	stake Worth // what hangs on its fate
	price Worth // of one of its damage points

	settled bool    // it will not move before the guns fire
	next    hex.Hex // where it is expected then
	cruise  int     // hexes a round

	armour    [hex.Aft + 1]int
	aim       int // its chance to hit at the usual range, in twentieths
	guns      int // batteries that may fire
	groups    []gunGroup
	reach     int     // of its guns and tubes
	broadside hex.Arc // the arc with the most batteries
}

// A gunGroup is a ship's working batteries of one weapon.
type gunGroup struct {
	weapon  *rules.Weapon
	fifths  int // the damage of a hit
	bearing [hex.Aft + 1]int
}

func (c *Captain) profile(ship *rules.Ship) *profile {
	p := &c.profiles[ship.ID]
	if p.look == c.look {
		return p
	}
	armour := ship.Hull.Armour
	*p = profile{
		Ship: ship, look: c.look, groups: p.groups[:0], stake: c.stake(ship), next: ship.At,
		settled: c.s.CanMove(ship.Unit()) != nil, cruise: (3*ship.Speed() + 2) / 4,
		armour: [...]int{hex.Fore: armour.Fore, hex.Port: armour.Side, hex.Starboard: armour.Side, hex.Aft: armour.Aft},
	}
	const lastGasp = 4 // keeps a wreck's last point from being worth the whole ship
	p.price = p.stake.percent(tuned.Wear)/Worth(ship.Hull.DamagePoints) + p.stake.percent(tuned.Finish)/Worth(ship.DamagePoints+lastGasp)
	if !p.settled {
		run := p.cruise
		if ship.Order == rules.FullAhead || ship.Order == rules.Retros {
			helm := ship.Helm()
			run = (helm.Least + helm.Most) / 2
		}
		p.next = onward(c.s.Board, ship.At, ship.Facing, run)
	}
	p.arm(c.s.Phase <= rules.PhaseNavigation)
	return p
}

func (p *profile) arm(beforeNavigation bool) {
	const greenCrew = 7
	p.reach = min(max(p.Hull.Reach(), pointBlank+2), horizon)
	p.aim = greenCrew + p.Level()
	switch {
	case p.Solution:
		p.aim += 2
	case beforeNavigation:
		p.aim++
	}
	if p.Order == rules.LockOn {
		p.aim += lockOnAim
	}
	if p.Evading {
		p.aim -= 2
	}
	if p.Faults[rules.FaultSensors] {
		p.aim -= 4
	}
	if p.Prize || p.Grappling != rules.NoShip {
		return
	}
	p.guns = p.Guns()
	var byArc [hex.Aft + 1]int
	for i, battery := range p.Hull.Batteries {
		if p.BatteryReady(i) != nil {
			continue
		}
		g := slices.IndexFunc(p.groups, func(g gunGroup) bool { return sameWeapon(g.weapon, battery.Weapon) })
		if g < 0 {
			g, p.groups = len(p.groups), append(p.groups, gunGroup{weapon: battery.Weapon, fifths: hitFifths(battery.Weapon)})
		}
		for arc := range hex.Aft + 1 {
			if battery.Mount.Covers(arc) {
				p.groups[g].bearing[arc]++
				if byArc[arc]++; byArc[arc] > byArc[p.broadside] {
					p.broadside = arc
				}
			}
		}
	}
}

const lockOnAim = 3

func sameWeapon(a, b *rules.Weapon) bool {
	return a.Range == b.Range && a.Dice == b.Dice && a.Bonus == b.Bonus && a.IgnoresArmour == b.IgnoresArmour
}

func hitFifths(w *rules.Weapon) int {
	least, most := w.Dice.Range()
	return 5*(least+most)/2 + 5*w.Bonus
}

// through returns the fifths of a hit that armour lets through.
func through(w *rules.Weapon, fifths, armour int) int {
	if w.IgnoresArmour {
		return fifths
	}
	return max(fifths-5*armour, 1)
}

// aimAt is the ship's aim against one target, before range.
func (p *profile) aimAt(target *profile, clouded bool) int {
	aim := p.aim
	if clouded {
		aim -= 2
	}
	if target.Evading {
		aim -= 2
	}
	if p.Hull.Class >= 5 && target.Hull.Class <= 2 {
		aim -= 2
	}
	return aim
}

// volley is what the batteries of one arc do to a target's arc, before shields.
func (p *profile) volley(arc hex.Arc, distance uint8, aim int, target *profile, struck hex.Arc) damage {
	left, sum, d := min(p.guns, target.Hull.Class), 0, int(distance)
	for i := range p.groups {
		g := &p.groups[i]
		chance := aim
		switch reach := g.weapon.Range; {
		case d > 2*reach:
			continue
		case d > reach:
			chance -= 4
		case 2*d <= reach:
			chance += 2
		}
		n := min(g.bearing[arc], left)
		left -= n
		sum += n * min(max(chance, 1), 19) * through(g.weapon, g.fifths, target.armour[struck])
	}
	return damage(sum)
}

// wounds is what gunfire costs the ship once its shields have had their share. The dice spread it, so
// the shields wear down, and the hull runs out, by degrees.
func (p *profile) wounds(fire damage) damage {
	if fire <= 0 {
		return 0
	}
	lost := fire - damage(int64(fire)*int64(100*p.Shields)/int64(int(fire)+80*p.Shields+1))
	return p.bounded(max(lost, fire/8))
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
func (p *profile) firepower() Worth { return Worth(p.Hull.Cost)*point/8 + point }

// chance returns a test's chance of passing, in hundredths.
func chance(t dice.Test) int {
	switch target := t.Target(); t.System {
	case dice.SystemLeadership:
		return [...]int{2: 3, 8, 17, 28, 42, 58, 72, 83, 92}[target]
	case dice.SystemStation:
		return 5 * min(max(21-target, 1), 19)
	default:
		return min(max(target, 0), 100)
	}
}
