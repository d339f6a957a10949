package campaign

import (
	"fmt"
	"slices"
	"testing"

	"voidwake/rules"
)

func TestCAMPAIGN7AWoundedOfficerIsScarredOrDiesAndIsRemembered(t *testing.T) {
	first, seen := start(t, 0), map[bool]bool{}
	for seed := range uint64(20) {
		x := first.reseed(seed)
		lives := x.roll(100, fmt.Sprint("wounds ", x.named("Nest").ID, "Ada")) <= 75
		x.fight(func(end *rules.State) { end.Ships[nest].OfficerDown[0] = true })
		officers, fallen := []Officer{{Name: "Ada", Command: 50 - 5 + 2, Pilot: 60 - 5 + 2, BS: 50 - 5 + 2}}, []Fallen(nil)
		if seen[lives] = true; !lives {
			officers, fallen = nil, []Fallen{{"Ada", "Nest", 1, "Died of wounds"}}
		}
		kept := reloaded(t, x.c).Fleets[0]
		if lives {
			want(t, "her record", kept.Ships[nest].Officers[0].Record().Tours[0].Note, "wounded")
			kept.Ships[nest].Officers[0].Career = nil
		}
		if !slices.Equal(kept.Ships[nest].Officers, officers) || !slices.Equal(kept.Fallen, fallen) {
			t.Errorf("seed %d: officers %v, fallen %v", seed, kept.Ships[nest].Officers, kept.Fallen)
		}
	}
	want(t, "outcomes seen", len(seen), 2)
}

func TestOfficersKeepTheirStationsWhereTheirShipHasThem(t *testing.T) {
	x := start(t, 1, `pilot = 60 }`, `pilot = 60, station = "captain", also = "gunner-6" }, { name = "Bram", station = "coordinator" }`)
	stations := func(ship int) string {
		var all []rules.Duty
		for _, o := range x.preview().Ships[ship].Spec.Officers {
			all = append(all, o.Station, o.Also)
		}
		return fmt.Sprintf("%v", all)
	}
	x.fight(nil)
	want(t, "after a battle", stations(nest), "[captain gunner-6 coordinator none]")
	x.force(Appoint{x.named("Nest").ID, 1, rules.DutyGunner6})
	want(t, "after an appointment", stations(nest), "[captain none gunner-6 none]")
	for range 2 {
		x.force(Transfer{From: x.named("Nest").ID, To: x.named("Dart").ID})
	}
	want(t, "aboard a smaller ship", stations(dart), "[captain none none none]")
	want(t, "a station that it lacks", x.Quote(Appoint{x.named("Dart").ID, 1, rules.DutyCoordinator}).Refusal, errUnknown)
	x.force(Appoint{x.named("Dart").ID, 1, rules.DutyCaptain})
	want(t, "with a new captain", stations(dart), "[none none captain none]")
}
