package ai

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

func legal(v *rules.View, c rules.Command) bool { return v.Check(c) == nil }

// Unmoved lists the ships and contacts that the prompted side has still to move.
func Unmoved(v *rules.View) []rules.Unit {
	var movers []rules.Unit
	for _, u := range v.Actors(nil) {
		if v.CanMove(u) == nil {
			movers = append(movers, u)
		}
	}
	return movers
}

// nearestEnemy returns the nearest ship that is hostile to the prompted side, or nil.
func nearestEnemy(v *rules.View, from hex.Hex) *rules.Ship {
	var nearest *rules.Ship
	for enemy := range v.EnemiesOf(v.Next().Side) {
		if nearest == nil || enemy.At.Distance(from) < nearest.At.Distance(from) {
			nearest = enemy
		}
	}
	return nearest
}

// nearestQuarry returns where the nearest enemy ship or contact is, or with none the board's centre.
func nearestQuarry(v *rules.View, from hex.Hex) hex.Hex {
	goal, found := hex.At(v.Board.Columns/2, v.Board.Rows/2), false
	if enemy := nearestEnemy(v, from); enemy != nil {
		goal, found = enemy.At, true
	}
	for _, c := range v.Contacts {
		if !c.Gone && v.Hostile(v.Next().Side, c.Side) && (!found || c.At.Distance(from) < goal.Distance(from)) {
			goal, found = c.At, true
		}
	}
	return goal
}
