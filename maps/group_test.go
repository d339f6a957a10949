package maps_test

import (
	"fmt"
	"strings"
	"testing"

	"voidwake/maps"
)

// consort returns one more ship for the picket's last side, whose keys start on its sixth line.
func consort(name string, row int, keys string) string {
	return fmt.Sprintf("\n[[side.ship]]\nname = %q\nhull = 'frigate'\nat = [20, %d]\nfacing = 'w'\n%s", name, row, keys)
}

func TestAGroupIsSpeltAsByItsFirstShip(t *testing.T) {
	s, err := maps.Read("", strings.NewReader(picket(t, "", "group = 'Wolf Pack'"+consort("Cub", 2, "group = 'wolf_pack'")+consort("Stray", 4, ""))))
	if err != nil || len(s.Warnings) > 0 {
		t.Fatal(err, s)
	}
	for i, want := range []string{"", "Wolf Pack", "Wolf Pack", ""} {
		if got := s.Setup.Ships[i].Group; got != want {
			t.Errorf("ship %d is in %q, not %q", i, got, want)
		}
	}
}

func TestMistakesInGroups(t *testing.T) {
	wantOnly(t, map[string]slip{
		"alone":       {"", "group = 'pack'", `26:9: warning: no other ship of its side is in the group "pack"`},
		"two leaders": {"", "group = 'pack'\nleader = true" + consort("Cub", 2, "group = 'pack'\nleader = true"), `34:10: the group "pack" already has a leader`},
	})
}

func TestAFleetKeepsItsGroups(t *testing.T) {
	const file = "format = 1\nname = 'Pack'\n[[ship]]\nname = 'Wolf'\nhull = 'frigate'\ngroup = 'Pack'\nleader = true\n[[ship]]\nname = 'Cub'\nhull = 'scout'\n"
	for keys, want := range map[string]string{"group = 'park'": "Wolf leads nobody", "group = 'pack'\nleader = true": "already has a leader, Wolf"} {
		if _, err := maps.ReadFleet("", strings.NewReader(file+keys)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s: %v", keys, err)
		}
	}
	fleet, err := maps.ReadFleet("", strings.NewReader(file+"group = 'pack'"))
	if err != nil {
		t.Fatal(err)
	}
	battle, err := maps.Load("first-blood")
	if err == nil {
		battle, err = battle.WithFleet(0, fleet)
	}
	if err != nil {
		t.Fatal(err)
	}
	if wolf, cub := battle.Setup.Ships[0], battle.Setup.Ships[1]; wolf.Group != "Pack" || cub.Group != "Pack" || !wolf.Leader || cub.Leader {
		t.Errorf("the ships are %+v and %+v", wolf, cub)
	}
}
