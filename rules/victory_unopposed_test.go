package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

func TestATeamLeftAlone(t *testing.T) {
	// The hero has speed 6, and clears the board in round 1 of 10.
	const bounty = 100
	beyond := func(n int) hex.Area { return hex.Area{east(n), east(n + 2)} }
	hold := func(n, byRound int) rules.Objective {
		return rules.Objective{Goal: rules.GoalHold, Area: beyond(n), Points: 1000, PointsPerRound: 1, ByRound: byRound}
	}
	escape := func(n, byRound int) rules.Objective {
		return rules.Objective{Goal: rules.GoalEscape, Area: beyond(n), Points: 1000, ByRound: byRound}
	}
	var wall []hex.Hex
	for row := range 25 {
		wall = append(wall, hex.At(20, row))
	}
	for name, c := range map[string]struct {
		hero   ship
		parts  []part
		points int
	}{
		"keeps what it holds":                 {frigate(blue), []part{objective(hold(0, 0), hero)}, 1000 + 10},
		"holds it until the deadline":         {frigate(blue), []part{objective(hold(0, 4), hero)}, 1000 + 4},
		"is paid from the round it gets in":   {frigate(blue), []part{objective(hold(13, 0), hero)}, 1000 + 7},
		"gets there just in time":             {frigate(blue), []part{objective(hold(18, 4), hero)}, 1000 + 1},
		"is one hex too far":                  {frigate(blue), []part{objective(hold(19, 4), hero)}, 0},
		"has missed a deadline of this round": {frigate(blue), []part{objective(hold(1, 1), hero)}, 0},
		"has no round left":                   {frigate(blue), []part{objective(hold(1, 0), hero), lasting(1)}, 0},
		"escapes":                             {frigate(blue), []part{objective(escape(18, 4), hero)}, 1000},
		"escapes too late":                    {frigate(blue), []part{objective(escape(19, 4), hero)}, 0},
		"is a station in the area":            {frigate(blue).speed(0), []part{objective(hold(0, 0), hero)}, 1000 + 10},
		"is a station outside it":             {frigate(blue).speed(0), []part{objective(hold(1, 0), hero)}, 0},
		"is walled off":                       {frigate(blue), []part{objective(escape(12, 0), hero), terrain(rules.Planet, wall...)}, 0},
		"goes the long way round":             {frigate(blue), []part{objective(hold(12, 0), hero), terrain(rules.Planet, wall[1:]...)}, 1000 + 5},
		"needs a ship that is too slow":       {frigate(blue), []part{frigate(blue).at(east(-1)).speed(1), objective(escape(18, 0), hero, third)}, 0},
		"needs a ship that comes in time":     {frigate(blue), []part{frigate(blue).arriving(8), objective(escape(18, 0), hero, third)}, 1000},
		"needs a ship that comes too late":    {frigate(blue), []part{frigate(blue).arriving(9), objective(escape(18, 0), hero, third)}, 0},
		"needs a ship that never comes":       {frigate(blue), []part{frigate(blue).arriving(rules.OnTrigger), objective(escape(1, 0), hero, third)}, 0},
	} {
		t.Run("WIN-4 it "+name, func(t *testing.T) {
			b := battle(t, append([]part{c.hero, doomed, lasting(10)}, c.parts...)...)
			b.destroy()
			b.wantResult(rules.EndingLastTeam, blue)
			want(t, "points", b.Points(blue), bounty+c.points)
		})
	}
	t.Run("WIN-4 ships that have escaped count with those that could, and a decisive objective wins", func(t *testing.T) {
		exit := escape(-12, 0)
		exit.Decisive, exit.Points = true, 0
		b := battle(t, frigate(blue), doomed, frigate(blue).at(east(-11)).arriving(1), objective(exit, hero, third),
			objective(rules.Objective{Side: red, Goal: rules.GoalProtect, Points: 500}, hero))
		b.destroy()
		b.wantResult(rules.EndingLastTeam, blue)
	})
	t.Run("WIN-4 a rival's prize neither holds an area nor denies it", func(t *testing.T) {
		theirs := hold(8, 0)
		theirs.Side, theirs.PointsPerRound = red, 0
		b := battle(t, frigate(blue), doomed, frigate(red).at(east(9)), lasting(10), objective(hold(8, 0), hero), objective(theirs, third))
		b.Ships[third].Prize = true
		b.destroy()
		want(t, "met", [2]bool{b.Progress[0].Met, b.Progress[1].Met}, [2]bool{true, false})
	})
}
