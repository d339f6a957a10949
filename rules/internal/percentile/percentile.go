// Package percentile is the arithmetic of percentile mode, shared by battles and the calculator.
package percentile

import (
	"voidwake/rules/dice"
	"voidwake/rules/house"
)

// Group counts a wing's squadrons of one role.
type Group struct {
	Squadrons int
	Weak      int // how many of them are at half strength
}

// Extras is PCT-4.
func (g Group) Extras() int {
	others := max(g.Squadrons-1, 0)
	weak := min(g.Weak, others)
	return others - weak + weak/2
}

// Dogfight is one side's test in PCT-5. Bombers include boats.
func Dogfight(command, rating int, fighters, bombers Group) dice.Test {
	t := dice.Percentile(dice.ForDogfight, command)
	t.Add(dice.CraftRating, rating)
	t.Add(dice.ExtraFighters, 5*fighters.Extras())
	t.Add(dice.ExtraBombers, 5*((bombers.Extras()+1)/2))
	return t
}

// DogfightLosses is how many of its squadrons or torpedoes a side loses (PCT-5).
func DogfightLosses(own, enemy dice.Outcome, present int) int {
	if own.Degrees() >= enemy.Degrees()+4 {
		return 0
	}
	return min(enemy.Degrees(), present)
}

// Turrets is the test of PCT-6 and PCT-3. Without a rating there is none.
func Turrets(bs, rating, escorts int) (t dice.Test, fires bool) {
	t = dice.Percentile(dice.ForTurrets, bs)
	t.Add(dice.Turrets, 5*rating)
	t.Add(dice.Escorts, -10*escorts)
	return t, rating >= 1
}

// TurretKills is what the turrets shoot down, escorts first (PCT-6).
func TurretKills(o dice.Outcome, escorts, attackers int) (escortsLost, attackersLost int) {
	if !o.Passed {
		return 0, 0
	}
	kills := 1 + o.Degrees()/2
	escortsLost = min(kills, escorts)
	return escortsLost, min(kills-escortsLost, attackers)
}

// Bombing is the test of PCT-7.
func Bombing(command, rating int, bombers Group) dice.Test {
	return attackRun(dice.ForBombing, dice.ExtraBombers, command, rating, bombers)
}

// BombHits is the result of PCT-7.
func BombHits(h *house.Rules, o dice.Outcome, squadrons int) (hits int, critical bool) {
	return min(o.Successes(), h.Of(house.BomberCap)+(squadrons-1)*h.Of(house.BomberCapEach)), o.Degrees() >= 4
}

// Assault is the test of PCT-8.
func Assault(command, rating int, boats Group) dice.Test {
	return attackRun(dice.ForAssault, dice.ExtraBoats, command, rating, boats)
}

// Landing is the result of PCT-8: the squadrons that land, and their bonus to the raid.
func Landing(o dice.Outcome, squadrons int) (landed, bonus int) {
	landed = min(o.Successes(), squadrons)
	return landed, 10 * landed
}

func attackRun(p dice.Purpose, extras dice.Reason, command, rating int, g Group) dice.Test {
	t := dice.Percentile(p, command)
	t.Add(dice.CraftRating, rating)
	t.Add(extras, 5*g.Extras())
	return t
}
