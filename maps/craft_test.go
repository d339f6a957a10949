package maps

import (
	"slices"
	"testing"

	"voidwake/rules"
)

// Every squadron costs the same, so a type that was both better and faster would be the only choice.
func TestTheNamedCraftTradeSpeedAgainstRating(t *testing.T) {
	all := must(Load("first-blood")).Setup.Craft
	for id, role := range map[string]rules.CraftRole{
		"thunderbolt": rules.Fighter, "marauder": rules.FighterBomber, "firelord": rules.Bomber, "thunderhawk": rules.AssaultBoat,
	} {
		i := slices.IndexFunc(all, func(c rules.Craft) bool { return c.ID == id && c.Role == role })
		if i < 0 {
			t.Fatalf("CRAFT-2: there is no %v called %s", role, id)
		}
		for _, rival := range all {
			if rival.Role == role && rival.ID != id && (all[i].Rating-rival.Rating)*(all[i].Speed-rival.Speed) >= 0 {
				t.Errorf("CRAFT-2: one of %s and %s is as good as the other in both rating and speed", id, rival.ID)
			}
		}
	}
}
