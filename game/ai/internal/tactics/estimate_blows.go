package tactics

import (
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// The mean of each blow, before armour.
const (
	plasmaBlow, meltaBlow, bombBlow = 13, 11, 13
	asteroidBlow, mineBlow          = 7, 9
)

const (
	pointBlank   = 4 // how far a salvo runs before anyone can dodge
	shuttleReach = 5
	mostMines    = 3 // in one hex of a field
)

// launchTurns are the headings of a launch, in turns from the ship's own.
var launchTurns = [...]int{0, 1, -1}

// blow is what some hits do past armour.
func blow(hits, mean, armour int) damage { return damage(hits * max(mean-armour, 1)) }

// braced is what bracing leaves of some damage.
func braced(d damage) damage { return d / 2 }

// flak is a ship's turret fire.
type flak struct {
	target  int // of its test, or 0 if it does not fire
	perKill int // the degrees that each kill after the first takes
}

// flak is the ship's turret fire from abeam, at what it has to be focused on in waves.
func (p *profile) flak(at rules.Focus) flak { return p.flakUnder(p.House, at) }

func (p *profile) flakUnder(h *house.Rules, at rules.Focus) flak {
	f, perPoint := flak{perKill: 2}, 5
	if p.waves {
		f.perKill, perPoint = 1, h.Of(house.FlakBonus)
	}
	if turrets := p.Turrets(); turrets > 0 && (!p.waves || p.Orders.Focus == at) {
		f.target = p.Spec.RatingsOf(rules.NoOfficer).BS + perPoint*turrets
	}
	return f
}

// leaves returns the chance that at least some of the incoming get past.
func (f flak) leaves(some, incoming int) int {
	return 100 - passesBy(f.target, f.perKill*(incoming-some))
}

// salvoHits is the mean hits of a salvo that reaches the ship from abeam.
func (p *profile) salvoHits(salvo *rules.Salvo) int {
	turrets, target, sum := p.flak(rules.FocusOrdnance), salvo.Test().Target(), 0
	for n := range salvo.Torpedoes {
		sum += passesBy(target, n) * turrets.leaves(n+1, salvo.Torpedoes)
	}
	return sum / 100
}

// mineHits is the mean hits of some mines on the ship.
func (p *profile) mineHits(mines int) int {
	turrets, sum := p.flak(rules.FocusOrdnance), 0
	for n := range mines {
		sum += turrets.leaves(n+1, mines)
	}
	return sum
}

// terrainDamage is what entering a hex is likely to cost the ship.
func (p *profile) terrainDamage(t rules.Terrain) damage {
	armour, hits := p.armour[hex.Fore], 0
	switch t {
	case rules.Asteroids:
		return blow(100-chance(p.PilotTest(dice.ForAsteroids)), asteroidBlow, armour)
	case rules.Mine:
		return blow(p.mineHits(1), mineBlow, armour)
	case rules.Minefield:
		for mines := range mostMines {
			hits += p.mineHits(mines + 1)
		}
		return blow(hits, mineBlow, armour) / mostMines
	default:
		return 0
	}
}

// pathDamage is what the terrain along a path is likely to cost a ship.
func (c *Captain) pathDamage(ship *profile, path hex.Path) damage {
	var rocks, mines damage
	at := ship.At
	for i := range path.Len() {
		at = at.Step(path.At(i))
		terrain := c.s.TerrainAt(at)
		if !terrain.Harmful() {
			continue
		}
		if ship.terrain[terrain] == 0 {
			ship.terrain[terrain] = ship.terrainDamage(terrain)
		}
		if terrain == rules.Asteroids {
			rocks = ship.terrain[terrain] // only once a round
		} else {
			mines += ship.terrain[terrain]
		}
	}
	return rocks + mines
}

// bombHits is roughly the mean hits of some squadrons from a usual carrier on the ship. It serves only
// to rank targets.
func (p *profile) bombHits(squadrons int) int {
	usual := 60*squadrons + 60 - passesBy(p.flakUnder(nil, p.Orders.Focus).target, 0)
	return max(usual+p.runHits(p.House, squadrons)-p.runHits(nil, squadrons), 10)
}

// runHits is the part of bombHits that house rules bear on: the mean hits of a run within its cap,
// less in waves what the turrets cancel.
func (p *profile) runHits(h *house.Rules, squadrons int) (sum int) {
	const rating = 50
	if extras := squadrons - 1; !p.waves {
		for degrees := range h.Of(house.BomberCap) + extras*h.Of(house.BomberCapEach) {
			sum += passesBy(rating+5*extras, degrees)
		}
		return sum
	}
	turrets := p.flakUnder(h, p.Orders.Focus)
	for degrees := range h.Of(house.SquadronHits) {
		sum += passesBy(rating, degrees) * (100 - passesBy(turrets.target, degrees))
	}
	return squadrons * sum / 100
}

// bombDamage is what some bomb hits cost the ship.
func (p *profile) bombDamage(hits int) damage {
	return blow(hits, bombBlow, min(p.armour[hex.Fore], p.armour[hex.Port], p.armour[hex.Aft]))
}

// ramDamage is what a ram that strikes costs its target, and the rammer.
func (p *profile) ramDamage(target *profile) (dealt, taken damage) {
	const dealtByDice, takenByDice = 700, 350
	struck, back := target.ArcTo(p.At), target.RamValue()
	if struck != hex.Fore {
		back = (back + 1) / 2
	}
	dealt = damage(100*(p.RamValue()+p.Hull.RamBonus-target.armour[struck]) + dealtByDice)
	taken = damage(100*(back-p.armour[hex.Fore]) + takenByDice)
	return max(dealt, 0), max(taken, 0)
}

// raidChance is the chance that a ship's shuttles get through to a target and win.
func (c *Captain) raidChance(ship, target *rules.Ship) int {
	return chance(c.s.ShuttleTest(ship, target)) * beats(ship.SkillAt(rules.DutyBoarders).Rating, target.SkillAt(rules.DutyBoarders).Rating) / 100
}

// breaksFree reports whether a ship can move although another grapples it.
func breaksFree(ship, boarder *rules.Hull) bool {
	return ship.Class >= boarder.Class+2 && !ship.Station()
}

// anchored reports whether a ship will be unable to move next round, if no grapple ends.
func (c *Captain) anchored(ship *rules.Ship) bool {
	if ship.Boarders > 0 {
		for other := range c.s.Fleet() {
			if other.Grappling == ship.ID && !breaksFree(ship.Hull, other.Hull) {
				return true
			}
		}
	}
	return ship.Grappling != rules.NoShip || ship.Hull.Station()
}

// inPath reports whether a hex is where a ship on Full ahead is going.
func inPath(ship *rules.Ship, h hex.Hex) bool {
	d := ship.At.Distance(h)
	return ship.At.Ahead(ship.Facing, d) == h && d <= ship.Helm().Most
}
