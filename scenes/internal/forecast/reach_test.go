package forecast_test

import (
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/forecast"
)

func TestReachIsWhereTheForecastFindsHarm(t *testing.T) {
	for _, c := range []struct {
		name, hull, squadrons string
		flying                bool
		source                forecast.Source
	}{
		{"bombers in flight", "carrier", "lancet = 2", true, forecast.Bombers},
		{"torpedo bombers in flight", "carrier", "harpoon = 2", true, forecast.TorpedoBombers},
		{"bombers aboard", "carrier", "starhawk-bomber = 2", false, forecast.Bombers},
		{"tubes", "cruiser", "", false, forecast.Tubes},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := atOurMove(t, chart{ours: ship("Hero", "frigate", 12, 10, "e"), theirs: ship("Foe", c.hull, 25, 9, "w", "squadrons = {"+c.squadrons+"}")}.scenario(t))
			enemy := b.Ships[1].Unit()
			if c.flying {
				wing := b.launch(1, rules.MissionStrike)
				wing.At, enemy = hex.At(22, 10), wing.Unit()
			}
			reach, f := forecast.ReachOf(b.ViewFor(us), enemy), b.forecaster(hero)
			found := map[bool]int{}
			for _, r := range b.Routes(nil, hero.Unit()) {
				harmed := slices.ContainsFunc(f.Move(r).Taken, func(h forecast.Harm) bool { return h.Other == enemy && h.Source == c.source })
				if found[harmed]++; harmed != slices.Contains(slices.Concat(reach.Craft, reach.Torpedoes), r.To) {
					t.Errorf("at %v harm is %t, but not by its reach", r.To, harmed)
				}
			}
			if found[true] == 0 || found[false] == 0 {
				t.Errorf("the routes need to be both in reach and out of it: %v", found)
			}
		})
	}
}

func TestAShipThatHasMovedReachesOnlyFromWhereItIs(t *testing.T) {
	b := atOurMove(t, chart{ours: ship("Hero", "frigate", 2, 10, "e"), theirs: ship("Foe", "frigate", 25, 10, "w")}.scenario(t))
	foe := &b.Ships[1]
	before := forecast.ReachOf(b.ViewFor(us), foe.Unit())
	for _, r := range b.Routes(nil, foe.Unit()) {
		moved := b.fork(0).anchor()
		moved.Ships[1].At, moved.Ships[1].Facing = r.To, r.Facing
		after := forecast.ReachOf(moved.ViewFor(us), foe.Unit())
		beyond := slices.ContainsFunc(after.Guns, func(h hex.Hex) bool { return !slices.Contains(before.Guns, h) })
		if !slices.Contains(before.Moves, r.To) || after.Moves != nil || len(after.Guns) == 0 || beyond {
			t.Errorf("from %v it reaches %+v", r.To, after)
		}
	}
}
