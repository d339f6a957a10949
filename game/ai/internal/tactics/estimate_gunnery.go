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
	untrained, solution, lockOn, sensors, twoRoles int
	nebula, small, near, far                       int
	evasion                                        [horizon + 1]int // by distance

	marked, jammed, tight, hardTurn, retros, fast, shroud int

	// What bears on the damage of a hit.
	hurts struct{ lockOn, marked, charged, jammed, raking, spotted, angled, line, onslaught, spores int }

	spotting, line, spores, shroudFrom int // distances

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
		jammed: m[dice.Jammed], hardTurn: m[dice.TurningHard], retros: m[dice.Steady], nebula: m[dice.Nebula], small: m[dice.SmallTarget],
		near: m[dice.CloseRange], far: m[dice.LongRange], marked: m[dice.Marked], tight: m[dice.TurningTight], fast: m[dice.FastTarget], shroud: m[dice.Shroud],
		spotting: f.Spotting, line: f.Line, spores: f.Spores, shroudFrom: f.Shroud,
	}
	for distance := range b.evasion {
		b.evasion[distance] = max(distance*f.Evasion, m[dice.Evading])
	}
	h, d := &b.hurts, f.Damage
	h.charged, h.jammed = d[dice.Charged], d[dice.Jammed]
	h.lockOn, h.marked, h.raking, h.spotted = d[dice.LockedOn], d[dice.Marked], d[dice.Raking], d[dice.Spotted]
	h.angled, h.line, h.onslaught, h.spores = d[dice.AngledShields], d[dice.LineOfBattle], d[dice.Onslaught], d[dice.Spores]
}

// A gunGroup is a ship's working batteries that shoot alike.
type gunGroup struct {
	weapon  *rules.Weapon
	count   int
	aim     int // added to the ship's
	tenths  int // the damage of a hit
	bearing [hex.Aft + 1]int
	reach   int
	ranging [horizon + 1]int8 // what each distance adds to its aim
}

// ready works out what this round makes of the ship's guns. Before Navigation, a solution is as likely as not.
func (p *profile) ready(beforeNavigation bool) {
	b := p.book
	p.edge, p.guns, p.terrain = 0, 0, [rules.Mine + 1]damage{}
	p.aim, p.far = b.untrained+p.Level(), b.far
	switch {
	case p.Solution:
		p.aim += b.solution
	case beforeNavigation:
		p.aim += b.solution / 2
	}
	if p.Order == rules.LockOn {
		p.aim, p.edge, p.far = p.aim+b.lockOn, b.hurts.lockOn, 0
	}
	if p.Order == rules.FullAhead && p.Hull.Ability == rules.Onslaught {
		p.edge = b.hurts.onslaught
	}
	if p.Charged {
		p.edge += b.hurts.charged
	}
	if p.TightRun {
		p.aim += b.tight
	}
	if p.Jammed {
		p.aim, p.edge = p.aim+b.jammed, p.edge+b.hurts.jammed
	}
	if p.Order == rules.HardTurn {
		p.aim += b.hardTurn
	}
	if p.Order == rules.Retros {
		p.aim += b.retros
	}
	if p.Faults[rules.FaultSensors] {
		p.aim += b.sensors
	}
	if !p.Prize && p.Grappling == rules.NoShip {
		p.guns = p.Guns()
	}
}

// An armament is a ship's batteries sorted into groups, the farthest-reaching first.
type armament struct {
	armed     gunDeck
	groups    []gunGroup
	broadside hex.Arc // the arc with the most batteries, or a lopsided hull's main one
	piercing  int     // the percentage of its fire that ignores shields
	gunRange  int     // the mean range of its fire, in tenths of a hex
	layout    layout
}

// A gunDeck is all that an armament depends on.
type gunDeck struct {
	terms *rules.Terms
	spec  *rules.ShipSpec
	crew  rules.Crew
	out   [rules.MaxBatteries]bool
}

// arm brings the ship's armament up to date.
func (p *profile) arm() {
	deck := gunDeck{p.book.terms, p.Spec, p.Crew, p.BatteryOut}
	if p.armed == deck {
		return
	}
	p.armament = armament{armed: deck, groups: p.groups[:0], layout: layoutOf(&p.Spec.Hull)}
	var count [hex.Aft + 1]int
	for i, battery := range p.Hull.Batteries {
		if p.BatteryReady(i) != nil {
			continue
		}
		group := p.groupOf(i)
		group.count++
		for arc := range hex.Aft + 1 {
			if battery.Mount.Covers(arc) {
				group.bearing[arc]++
				if count[arc]++; count[arc] > count[p.broadside] {
					p.broadside = arc
				}
			}
		}
	}
	if p.layout.lopsided && count[p.layout.main] > 0 {
		p.broadside = p.layout.main
	} else {
		p.layout.lopsided, p.layout.oneArc = false, false
	}
	slices.SortStableFunc(p.groups, func(a, b gunGroup) int { return b.reach - a.reach })
	p.sumUp()
}

func (p *profile) groupOf(battery int) *gunGroup {
	weapon, aim := p.Hull.Batteries[battery].Weapon, p.SkillAt(rules.Gunner(battery).Duty()).Level()-p.Level()
	if aim += weapon.Accuracy; p.Doubled(rules.Gunner(battery)) {
		aim += p.book.twoRoles
	}
	g := slices.IndexFunc(p.groups, func(g gunGroup) bool { return g.aim == aim && *g.weapon == *weapon })
	if g < 0 {
		g, p.groups = len(p.groups), append(p.groups, gunGroup{weapon: weapon, aim: aim, tenths: hitTenths(weapon), reach: 2 * weapon.Range})
		for d := range horizon + 1 {
			if d > weapon.Range {
				p.groups[g].ranging[d] = int8(p.book.far)
			} else if 2*d <= weapon.Range {
				p.groups[g].ranging[d] = int8(p.book.near)
			}
		}
	}
	return &p.groups[g]
}

// edgeOn is what the ship's hits on one arc of a target add to their damage, wherever the two are.
func (p *profile) edgeOn(target *profile, struck hex.Arc) int {
	hurts, edge := &p.book.hurts, p.edge
	if p.Marked == target.Unit() {
		edge += hurts.marked
	}
	if struck == hex.Aft {
		edge += hurts.raking
	}
	if target.Angled && target.AngledTo == struck {
		edge += hurts.angled
	}
	return edge
}

// across is what the places of the ship and its target add to its aim, besides range, and to its damage.
func (p *profile) across(target *profile, distance int) (aim, edge int) {
	edge = target.exposed
	if distance <= p.spores {
		edge += p.book.hurts.spores
	}
	if distance >= target.shroudFrom {
		aim = p.book.shroud
	}
	if p.Evading {
		aim += p.book.evasion[distance]
	}
	if target.Evading {
		aim += p.book.evasion[distance]
	}
	return aim, edge
}

// aimAt is the ship's aim against one target, before range.
func (p *profile) aimAt(target *profile, clouded bool) int {
	aim := p.aim
	if clouded {
		aim += p.book.nebula
	}
	if p.Marked == target.Unit() {
		aim += p.book.marked
	}
	if target.Order == rules.FullAhead {
		aim += p.book.fast
	}
	if p.Hull.Class >= 5 && target.Hull.Class <= 2 {
		aim += p.book.small
	}
	return aim
}

// volley is what the batteries of one arc do to a target's arc, before shields.
func (p *profile) volley(arc hex.Arc, distance uint8, aim int, target *profile, struck hex.Arc) damage {
	left, sum, d := min(p.guns, target.Hull.Class), 0, int(distance)
	veiled, edge := p.across(target, d)
	aim, edge = aim+veiled, 10*(edge+p.edgeOn(target, struck))
	for i := range p.groups {
		g := &p.groups[i]
		if n := min(g.bearing[arc], left); n > 0 && d <= g.reach {
			left -= n
			sum += n * twentieths(aim+g.aim+max(int(g.ranging[d]), p.far)) * through(g.weapon, g.tenths+edge, target.armour[struck])
		}
	}
	return damage(sum / 2)
}

// pastShields is what is left of gunfire once the ship's shields have had their share. The dice spread it, so they wear down by degrees.
func (p *profile) pastShields(fire damage) damage {
	if fire <= 0 {
		return 0
	}
	return max(fire-damage(int64(fire)*int64(100*p.Shields)/int64(int(fire)+80*p.Shields+1)), fire/8)
}
