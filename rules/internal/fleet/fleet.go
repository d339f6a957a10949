// Package fleet is the arithmetic of the ship rules, shared by battles and the calculator.
package fleet

import (
	"voidwake/rules/dice"
	"voidwake/rules/house"
)

// Half halves n, rounding up.
func Half(n int) int { return (n + 1) / 2 }

// RamValue is RAM-1.
func RamValue(damagePoints int) int { return Half(damagePoints) }

// LaunchLimit is the number of launches and landings in a round (BAY-3).
func LaunchLimit(complement int) int { return Half(complement) }

// CrewLevel is CREW-2, for a quality of 0 (average) to 2 (elite).
func CrewLevel(class, quality int) int { return max(class-1+quality, 1) }

// CrewRating is CREW-3.
func CrewRating(level int) int { return 25 + 5*level }

// RatingLevel is the level that goes with a rating, rounded down (CREW-3).
func RatingLevel(rating int) int { return rating/5 - CrewRating(0)/5 }

// MostBatteries is how many batteries a warship may aim at one target (GUN-1, GUN-2).
func MostBatteries(class, targetClass int) int { return min(class, targetClass) }

// SizeModifier is GUN-3.
func SizeModifier(class, targetClass int) int {
	if class >= 5 && targetClass <= 2 {
		return -2
	}
	return 0
}

// Morale is what bears on a ship's Leadership.
type Morale struct {
	Base                                               int
	Flagship, Leader, EnemyOrders, Crippled, UnderFire bool
}

// Check is LEAD-3.
func (m Morale) Check(h *house.Rules, p dice.Purpose) dice.Test {
	t := dice.Leadership(p, m.Base)
	t.AddIf(m.Flagship, dice.Flagship, h.Of(house.FlagshipLeadership))
	t.AddIf(m.Leader, dice.GroupLeader, h.Of(house.LeaderLeadership))
	t.AddIf(m.EnemyOrders, dice.EnemyOrders, h.Of(house.EnemyOrdersLeadership))
	t.AddIf(m.Crippled, dice.Crippled, h.Of(house.CrippledLeadership))
	t.AddIf(m.UnderFire, dice.UnderFire, h.Of(house.UnderFireLeadership))
	return t
}
