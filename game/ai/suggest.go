package ai

import (
	"voidwake/game/ai/internal/tactics"
	"voidwake/game/internal/course"
	"voidwake/game/internal/suggest"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// SuggestAnswer returns the default answer to the view's question: it holds a ship's course, gives the
// sensible reply to an interruption, and is otherwise Done.
func SuggestAnswer(v *rules.View) rules.Command { return suggest.Answer(v) }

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

// SuggestMove returns the move that holds a ship's or contact's course: straight on at full speed, or
// as near to that as is safe now and leaves room to turn next round.
func SuggestMove(v *rules.View, mover rules.Unit) rules.Route { return suggest.Move(v, mover) }

// SuggestWay returns what each of a ship's routes costs it in getting to a zone, or with stay in ending every
// round there. That is in hundredths of a round, under its turning rules, with hazards and guns counted as time.
func SuggestWay(s *rules.State, ship *rules.Ship, to hex.Zone, stay bool) func(*rules.Route) int {
	if stay {
		return tactics.Delays(s, ship, &to, course.Stay)
	}
	return tactics.Delays(s, ship, &to, course.Exit)
}

// SuggestFlying answers any question of a chase as a good pilot would, by weighing each choice by its odds.
func SuggestFlying(v *rules.View) rules.Command { return suggest.Flying(v) }

// SuggestDeclaration is [SuggestFlying] for a group that is asked to declare and will not split.
func SuggestDeclaration(v *rules.View) rules.Declaration { return suggest.Declaration(v) }

// SuggestAngle returns the screen angle for a group whose enemies have declared, or are supposed to
// have: toward its pursuers if all of them must shoot at one side, and otherwise level.
func SuggestAngle(s *rules.State, g rules.GroupID) rules.Angle { return suggest.Angle(s, g) }

func legal(v *rules.View, c rules.Command) bool { return v.Check(c) == nil }

// nearestQuarry returns where the nearest enemy ship or contact is, or with none the board's centre.
func nearestQuarry(v *rules.View, from hex.Hex) hex.Hex {
	goal, found := hex.At(v.Board.Columns/2, v.Board.Rows/2), false
	consider := func(at hex.Hex) {
		if !found || at.Distance(from) < goal.Distance(from) {
			goal, found = at, true
		}
	}
	for enemy := range v.EnemiesOf(v.Next().Side) {
		consider(enemy.At)
	}
	for _, c := range v.Contacts {
		if !c.Gone && v.Hostile(v.Next().Side, c.Side) {
			consider(c.At)
		}
	}
	return goal
}
