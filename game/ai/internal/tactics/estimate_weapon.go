package tactics

import "voidwake/rules"

// A captain knows a weapon only by its figures.

func hitTenths(w *rules.Weapon) int {
	least, most := w.Dice.Range()
	return 5*(least+most) + 10*w.Bonus
}

// through returns the tenths of a hit that armour lets through, and what the weapon's extra criticals are
// worth in damage. It takes the dice for an even spread.
func through(w *rules.Weapon, tenths, armour int) int {
	if !w.IgnoresArmour {
		tenths -= 10 * armour
	}
	if spread := 18 + 12*int(w.Dice.Count); tenths < spread {
		top := max(tenths+spread, 0)
		tenths = top * top / (4 * spread)
	}
	if w.CriticalOn == 0 {
		return tenths
	}
	const critical, usualFaces = 50, 11 // its worth in tenths of damage, and the faces of a d20 that hit
	// A hit that armour stops is no critical.
	return tenths + min(critical*min(20-w.CriticalOn, usualFaces)/usualFaces, 3*tenths)
}

// A fusillade is gunfire on one ship, by whether its shields can stop it.
type fusillade struct{ plain, piercing damage }

func fusilladeOf(w *rules.Weapon, fire damage) fusillade {
	if w.IgnoresShields {
		return fusillade{piercing: fire}
	}
	return fusillade{plain: fire}
}

func (f fusillade) total() damage { return f.plain + f.piercing }

// plus adds some halves of another.
func (f fusillade) plus(halves damage, g fusillade) fusillade {
	return fusillade{f.plain + halves*g.plain/2, f.piercing + halves*g.piercing/2}
}

// suffers is what a fusillade costs the ship.
func (p *profile) suffers(f fusillade) damage { return p.bounded(p.pastShields(f.plain) + f.piercing) }

// fusillade divides some of the ship's fire as its batteries are divided.
func (a *armament) fusillade(fire damage) fusillade {
	piercing := fire * damage(a.piercing) / 100
	return fusillade{fire - piercing, piercing}
}

// priceOf returns what a damage point of the ship's fire is worth, given that of one which meets shields and one which does not.
func (a *armament) priceOf(plain, piercing Worth) Worth {
	return plain + (piercing - plain).percent(a.piercing)
}

// sumUp works out what the ship's batteries come to together, each counting by its damage.
func (a *armament) sumUp() {
	all, piercing, ranges := 0, 0, 0
	for i := range a.groups {
		g := &a.groups[i]
		weight := g.count * g.tenths
		if all, ranges = all+weight, ranges+weight*g.weapon.Range; g.weapon.IgnoresShields {
			piercing += weight
		}
	}
	if all > 0 {
		a.piercing, a.gunRange = 100*piercing/all, 10*ranges/all
	}
}

// broadsideTenths is the damage of a hit by each of a hull's batteries, added up.
func broadsideTenths(hull *rules.Hull) (sum int) {
	for _, battery := range hull.Batteries {
		sum += hitTenths(battery.Weapon)
	}
	return sum
}

// heaviestHit is the mean damage of the hardest-hitting of a hull's batteries, in whole points.
func heaviestHit(hull *rules.Hull) (most int) {
	for _, battery := range hull.Batteries {
		most = max(most, hitTenths(battery.Weapon)/10)
	}
	return most
}
