package tactics

import (
	"slices"

	"voidwake/game/internal/gauge"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// A rulebook is the figures of one battle's terms, in a form that is quick to read.
type rulebook struct {
	terms *rules.Terms

	// What bears on a shot, in twentieths.
	untrained, solution, lockOn, sensors, twoRoles   int
	evading, targetEvading, nebula, small, near, far int

	fullAhead int // hexes
	prize     int // the percentage of its cost that a ship scores more by being taken than destroyed
}

func (b *rulebook) use(terms *rules.Terms) {
	if b.terms == terms {
		return
	}
	f := gauge.Read(terms)
	m := f.Modifier
	*b = rulebook{
		terms: terms, fullAhead: f.FullAhead, prize: f.Captured - f.Destroyed,
		untrained: 21 - f.Shot, solution: m[dice.Solution], lockOn: m[dice.LockedOn], sensors: m[dice.DamagedSensors], twoRoles: m[dice.TwoRoles],
		evading: m[dice.Evading], targetEvading: m[dice.TargetEvading], nebula: m[dice.Nebula], small: m[dice.SmallTarget],
		near: m[dice.CloseRange], far: m[dice.LongRange],
	}
}

// A gunGroup is a ship's working batteries that shoot alike.
type gunGroup struct {
	weapon  *rules.Weapon
	aim     int // added to the ship's
	tenths  int // the damage of a hit
	bearing [hex.Aft + 1]int
}

// arm works out the ship's aim and guns. Before Navigation, a solution is as likely as not.
func (p *profile) arm(beforeNavigation bool) {
	b := p.book
	p.aim = b.untrained + p.Level()
	switch {
	case p.Solution:
		p.aim += b.solution
	case beforeNavigation:
		p.aim += b.solution / 2
	}
	if p.Order == rules.LockOn {
		p.aim += b.lockOn
	}
	if p.Evading {
		p.aim += b.evading
	}
	if p.Faults[rules.FaultSensors] {
		p.aim += b.sensors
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
		group := p.groupOf(i)
		for arc := range hex.Aft + 1 {
			if battery.Mount.Covers(arc) {
				group.bearing[arc]++
				if byArc[arc]++; byArc[arc] > byArc[p.broadside] {
					p.broadside = arc
				}
			}
		}
	}
}

func (p *profile) groupOf(battery int) *gunGroup {
	weapon, aim := p.Hull.Batteries[battery].Weapon, p.SkillAt(rules.Gunner(battery).Duty()).Level()-p.Level()
	if p.Doubled(rules.Gunner(battery)) {
		aim += p.book.twoRoles
	}
	g := slices.IndexFunc(p.groups, func(g gunGroup) bool { return g.aim == aim && sameWeapon(g.weapon, weapon) })
	if g < 0 {
		g, p.groups = len(p.groups), append(p.groups, gunGroup{weapon: weapon, aim: aim, tenths: hitTenths(weapon)})
	}
	return &p.groups[g]
}

func sameWeapon(a, b *rules.Weapon) bool {
	return a.Range == b.Range && a.Dice == b.Dice && a.Bonus == b.Bonus && a.IgnoresArmour == b.IgnoresArmour
}

func hitTenths(w *rules.Weapon) int {
	least, most := w.Dice.Range()
	return 5*(least+most) + 10*w.Bonus
}

// through returns the tenths of a hit that armour lets through. It is a little low for armour that
// can stop a whole hit.
func through(w *rules.Weapon, tenths, armour int) int {
	if w.IgnoresArmour {
		return tenths
	}
	return max(tenths-10*armour, 2)
}

// aimAt is the ship's aim against one target, before range.
func (p *profile) aimAt(target *profile, clouded bool) int {
	aim := p.aim
	if clouded {
		aim += p.book.nebula
	}
	if target.Evading {
		aim += p.book.targetEvading
	}
	if p.Hull.Class >= 5 && target.Hull.Class <= 2 {
		aim += p.book.small
	}
	return aim
}

// volley is what the batteries of one arc do to a target's arc, before shields.
func (p *profile) volley(arc hex.Arc, distance uint8, aim int, target *profile, struck hex.Arc) damage {
	left, sum, d := min(p.guns, target.Hull.Class), 0, int(distance)
	for i := range p.groups {
		g := &p.groups[i]
		faces := aim + g.aim
		switch reach := g.weapon.Range; {
		case d > 2*reach:
			continue
		case d > reach:
			faces += p.book.far
		case 2*d <= reach:
			faces += p.book.near
		}
		n := min(g.bearing[arc], left)
		left -= n
		sum += n * twentieths(faces) * through(g.weapon, g.tenths, target.armour[struck])
	}
	return damage(sum / 2)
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
