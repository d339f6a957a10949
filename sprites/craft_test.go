package sprites_test

import (
	"fmt"
	"image"
	"testing"

	"voidwake/sprites"
)

func everyCraft() map[string]sprites.CraftLook {
	looks := map[string]sprites.CraftLook{}
	for _, form := range []string{
		"fury", "starhawk-fighter", "starhawk-bomber", "starhawk-torpedo", "typhoon", "shark", "mauler",
		"thunderbolt", "marauder", "firelord", "thunderhawk",
	} {
		looks[form] = sprites.CraftLook{Form: form, Colour: blue}
	}
	for _, faction := range factions {
		for role := sprites.Fighter; role <= sprites.AssaultBoat; role++ {
			looks[fmt.Sprintf("%s role %d", faction, role)] = sprites.CraftLook{Faction: faction, Role: role, Colour: blue}
		}
	}
	return looks
}

func TestEveryCraftHasItsOwnOutlineAndFillsItsSquare(t *testing.T) {
	const size = 120
	pictures := map[string]*image.RGBA{}
	for name, look := range everyCraft() {
		img := sprites.Craft(look, size)
		wantUnclipped(t, name, img)
		if length := extent(img).Dx(); length < 0.75*size {
			t.Errorf("%s is %d pixels long in a square of %d", name, length, size)
		}
		pictures[name] = img
	}
	wantDistinctOutlines(t, pictures)
}

func TestEveryCraftShowsItsSideAtBoardSize(t *testing.T) {
	for name, look := range everyCraft() {
		ours := sprites.Craft(look, 24)
		look.Colour = orange
		if share := changed(ours, sprites.Craft(look, 24)); share < 0.15 {
			t.Errorf("only %.0f%% of %s is in its side's colour", 100*share, name)
		}
	}
}
