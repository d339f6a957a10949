package draft_test

import (
	"slices"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/maps/draft"
)

func withThePack(t *testing.T, more string) draft.Draft {
	source := "packs = [\"lantern-guild\"]\n" + headed + "\n" + more
	s, problems := maps.Inspect("", source)
	if problems.Failed() {
		t.Fatal(problems)
	}
	return draft.New(source).Knowing(draft.FiguresOf(s))
}

func TestAPacksDesignsAreOfferedAndInherited(t *testing.T) {
	d := withThePack(t, "[hull.mine]\nbased-on = \"pharos\"\n")
	for kind, id := range map[string]string{"hull": "pharos", "craft": "moth", "weapon": "lamp", "faction": "lantern"} {
		if choices := d.Choices(&draft.Key{Names: kind}); !slices.Contains(choices, id) {
			t.Errorf("%s is not among %q", id, choices)
		}
	}
	form, _ := d.Shape("mine")
	if art, tubes := d.Art("mine"), d.Usual(path("hull.mine.tubes")); form != "battleship" || art != "lantern-guild:art/pharos.png" || tubes != "0" {
		t.Errorf("it is a %s with the picture %q and %s tubes", form, art, tubes)
	}
}

func TestRenamingAWeaponOrAFactionIsFollowed(t *testing.T) {
	d := withThePack(t, "")
	weapon, faction := d.Add(path("weapon")), d.Add(path("faction"))
	d.Type(path("hull.quick.batteries"), "my-weapon fore, port, lamp fore, My-Weapon dorsal")
	d.Type(faction.To("dorsal-weapon"), weapon[1])
	d.Type(path("side.0.faction"), faction[1])
	d.RenameDesign(weapon, "railgun")
	d.RenameDesign(faction, "ember")
	if _, problems := maps.Inspect("", d.Text()); problems.Failed() || strings.Count(d.Text(), "railgun") != 4 || strings.Count(d.Text(), "ember") != 2 {
		t.Errorf("%v in\n%s", problems, d.Text())
	}
}
