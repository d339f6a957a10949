package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// Damage returns the roll for a battery's hit on the sighted ship, before its shields and armour (GUN-6).
func (g *Sighting) Damage(battery int) dice.Test {
	ship, target, t := g.ship, g.target, g.ship.Hull.Batteries[battery].Weapon.damage()
	if target == nil {
		return t
	}
	struck := target.ArcTo(ship.At)
	t.AddIf(ship.Order == LockOn, dice.LockedOn, ship.figure(house.LockOnDamage))
	t.AddIf(ship.Marked == target.Unit(), dice.Marked, 3)
	t.AddIf(ship.Charged, dice.Charged, ship.figure(house.ChargeDamage))
	t.AddIf(ship.Jammed, dice.Jammed, -3)
	t.AddIf(struck == hex.Aft, dice.Raking, 2)
	t.AddIf(g.state.Spotted(target), dice.Spotted, 3)
	t.AddIf(target.Angled && target.AngledTo == struck, dice.AngledShields, -10)
	t.AddIf(g.state.InLine(target), dice.LineOfBattle, -1)
	t.AddIf(ship.inOnslaught(), dice.Onslaught, 2)
	t.AddIf(ship.Hull.Ability == Spores && g.Distance <= sporesReach, dice.Spores, 3)
	return t
}

// gunBlow is the hit that a battery would land on a ship, before GUN-6.
func gunBlow(ship *Ship, battery int, target *Ship) blow {
	weapon := ship.Hull.Batteries[battery].Weapon
	hit := blow{Source: ship.Unit(), Target: target.ID, Cause: CauseCannon, Roll: weapon.damage(), Armour: target.ArmourAgainst(ship.At)}
	if weapon.IgnoresArmour {
		hit.Cause, hit.Armour = CauseLance, 0
	}
	hit.Piercing = weapon.IgnoresShields
	return hit
}

func (w *Weapon) damage() dice.Test { return dice.Total(dice.ForDamage, w.Dice, w.Bonus) }

// blow is the hit that a battery would land on the sighted ship.
func (g *Sighting) blow(battery int) blow {
	hit := gunBlow(g.ship, battery, g.target)
	hit.Roll, hit.System = g.Damage(battery), g.System()
	return hit
}
