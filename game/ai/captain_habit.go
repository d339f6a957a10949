package ai

import (
	"voidwake/game/internal/habit"
	"voidwake/rules"
)

// Keep gives the captain a habit.
func (c *captain) Keep(h habit.Habit) { c.tactics.Habit = h }

// aimByHabit returns the next aim that a rule of thumb gives, or nil once every battery has its target.
func aimByHabit(v *rules.View, rule habit.Target) rules.Command {
	for ship := range v.ShipsOf(v.Side) {
		if aim, ok := aimAtShip(v, ship, rule); ok {
			return aim
		}
		if aim, ok := SuggestFire(v, ship).(rules.Aim); ok {
			return aim
		}
	}
	return nil
}

// aimAtShip puts a ship's idle batteries on the enemy that a rule of thumb prefers, among those in range
// if any is.
func aimAtShip(v *rules.View, ship *rules.Ship, rule habit.Target) (best rules.Aim, found bool) {
	const beyondRange = 1 << 20
	if rule == habit.AtWill {
		return best, false
	}
	least := 0
	for enemy := range v.EnemiesOf(ship.Side) {
		batteries, _ := v.Allocate(ship, enemy.Unit())
		if batteries.Count() <= ship.AimedAt(enemy.Unit()).Count() {
			continue
		}
		rank := [...]int{habit.Nearest: ship.At.Distance(enemy.At), habit.Weakest: enemy.DamagePoints, habit.Dearest: -enemy.Spec.Cost}[rule]
		if inRange, _ := v.Covering(ship, enemy.At); inRange == 0 {
			rank += beyondRange
		}
		if !found || rank < least {
			best, least, found = rules.Aim{Ship: ship.ID, Target: enemy.Unit(), Batteries: batteries}, rank, true
		}
	}
	return best, found
}
