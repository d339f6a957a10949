package tactics

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// The weights are tuned for guns whose mean range is between these, in tenths of a hex.
const shortGuns, longGuns = 50, 80

// A layout is what a hull's guns, as built, ask of its helm beyond what the standard hulls' do.
type layout struct {
	main     hex.Arc // the arc with the heaviest fire
	lopsided bool    // it has to keep its enemy there
	oneArc   bool    // no gun bears anywhere else
	gunRange int     // the mean, in tenths of a hex
}

func layoutOf(hull *rules.Hull) (l layout) {
	var fire [hex.Aft + 1]int
	for _, battery := range hull.Batteries {
		l.gunRange += 10 * battery.Weapon.Range * hitTenths(battery.Weapon)
		for arc := range hex.Aft + 1 {
			if battery.Mount.Covers(arc) {
				fire[arc] += hitTenths(battery.Weapon)
			}
		}
	}
	l.gunRange /= max(broadsideTenths(hull), 1)
	most := slices.Max(fire[:])
	if most == 0 || hull.Class == 1 { // which turns as it likes
		return l
	}
	l.main = hex.Arc(slices.Index(fire[:], most))
	fire[l.main] = 0
	next := slices.Max(fire[:])
	// With other guns to fall back on, a ship may as well pass its enemy if they cover its stern or it has to be close anyway.
	l.oneArc = next == 0
	l.lopsided = l.oneArc || most >= 2*next && fire[hex.Aft] == 0 && l.gunRange > shortGuns
	return l
}

// lingers reports whether speed would only cut short the time that the ship has the better of an enemy in reach.
func (l *layout) lingers() bool { return l.lopsided && l.gunRange > shortGuns || l.gunRange > longGuns }

// haste is how much it matters to the ship to get within its range, as a percentage of the usual.
func (l *layout) haste() int {
	if l.gunRange == 0 {
		return 100
	}
	return 100 + 100*max(shortGuns-l.gunRange, 0)/(shortGuns-10)
}
