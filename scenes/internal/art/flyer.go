package art

import (
	"voidwake/rules"
	"voidwake/sprites"
)

// FlyerLook returns how a craft in a chase looks.
func FlyerLook(s *rules.State, f *rules.Flyer) sprites.CraftLook {
	return CraftLook(&s.Terms.Craft[f.Craft], s.Terms.Sides[f.Side].Faction, f.Side)
}
