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
