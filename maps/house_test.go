package maps_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules/house"
)

func TestEachHouseRuleIsAKeyOfTheFileAndTheSchema(t *testing.T) {
	if read(t, picket(t, "", "[rules]")).Setup.House != (house.Rules{}) {
		t.Error("an empty table changes a figure")
	}
	for _, f := range house.Figures() {
		s := f.Spec()
		for _, n := range []int{s.Least, s.Most} {
			var want house.Rules
			want.Set(f, n)
			if got := read(t, picket(t, "", fmt.Sprintf("[Rules]\n%s = %d", strings.ToUpper(s.Key), n))).Setup.House; got != want {
				t.Errorf("%s = %d gives %v", s.Key, n, got.Table())
			}
		}
		key := maps.FormatSchema().Properties["rules"].Properties[s.Key]
		if *key.Minimum != s.Least || *key.Maximum != s.Most || string(key.Default) != fmt.Sprint(s.Usual) || !strings.Contains(key.Description, s.Meaning) {
			t.Errorf("the schema has %s as %+v", s.Key, key)
		}
	}
}

func TestAMistakeInTheHouseRulesIsOneProblem(t *testing.T) {
	line := strings.Count(picket(t, "", "[rules]"), "\n") + 1
	at := func(column int, text string) string { return fmt.Sprintf("%d:%d: %s", line, column, text) }
	wantOnly(t, map[string]slip{
		"out of range": {"", "[rules]\nsquadron-hits = 0", at(17, `"squadron-hits" is 0, but the limit is from 1 to 6`)},
		"misspelt":     {"", "[rules]\nsorty-bonus = 10", at(1, `there is no key "sorty-bonus"; did you mean "sortie-bonus"`)},
		"quoted":       {"", "[rules]\nbomber-cap = '4'", at(14, `"bomber-cap" should be a whole number`)},
		"no header":    {"", "\nbomber-cap = 4", at(1, `"bomber-cap" belongs under [rules]`)},
	})
}

func TestAMissionHasHouseRulesOfItsOwn(t *testing.T) {
	c, err := maps.ReadCampaign("", strings.NewReader(sample(t, "campaign-1.toml")+"[mission.rules]\nsquadron-hits = 3\n"))
	if err != nil {
		t.Fatal(err)
	}
	for mission, want := range []int{house.SquadronHits.Spec().Usual, 3} {
		s, err := c.Scenario(c.Missions[mission], []maps.Force{{Name: "Ours", Faction: "concord", Ships: c.Fleets[0].Ships}})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Setup.House.Of(house.SquadronHits); got != want {
			t.Errorf("mission %d has %d Hits a squadron", mission+1, got)
		}
	}
}

func TestHouseRulesInADuelAreWarnedOf(t *testing.T) {
	all := maps.BuiltIn()
	duel := all[slices.IndexFunc(all, func(s *maps.Scenario) bool { return s.Setup.Duel != nil })]
	if got := read(t, duel.Source+"[rules]\nbomber-cap = 9\n").Warnings; len(got) != 1 || !strings.Contains(got[0].Message, "in a duel") {
		t.Errorf("a duel is warned of %v", got)
	}
}
