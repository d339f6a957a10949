package ai_test

import (
	"fmt"
	"testing"

	"voidwake/rules"
)

func TestTheCaptainPutsOfficersWhereTheyAddMost(t *testing.T) {
	const gunner, leader, duffer = `{name="G",bs=70}`, `{name="L",command=70}`, `{name="D",command=20,pilot=20,bs=20}`
	for name, c := range map[string]struct{ hull, officers, want string }{
		"a dorsal gun, the chair, and nowhere": {"frigate", gunner + "," + leader + "," + duffer, "[gunner-3 captain none]"},
		"two are kept to lead wings":           {"carrier", gunner + "," + gunner + "," + leader, "[none none coordinator]"},
		"a station that was given stays":       {"frigate", `{name="G",bs=70,station="medic"}`, "[medic]"},
	} {
		s := exercise{[]string{"A " + c.hull + " 3 10 e officer=[" + c.officers + "]"}, []string{"X frigate 27 10 w"}, "", 1}.scenario()
		ship := flown(t, s, 1, "captain", "captain").View(0).Ships[0]
		if got := fmt.Sprintf("%v", ship.Duties[:len(ship.Spec.Officers)]); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheCaptainHasANamedCaptainLeadOneRole(t *testing.T) {
	s := exercise{[]string{`A frigate 3 10 e officer=[{name="C",bs=70,station="captain"}]`}, []string{"X frigate 27 10 w"}, "", 1}.scenario()
	ship := flown(t, s, 1, "captain", "captain").View(0).Ships[0]
	if ship.Leads[rules.RoleGunner3] != rules.LeadCaptain || ship.Doubled(rules.RoleGunner3) {
		t.Errorf("the leads are %v", ship.Leads)
	}
}
