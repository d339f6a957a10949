package words_test

import (
	"strings"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestTheLogNamesOfficersWhoRollFallAndComeBack(t *testing.T) {
	s := must.Load("../../maps/testdata/people.toml")
	state := &rules.NewBattle(&s.Setup, nil).State
	ship, narrator := &state.Ships[0], words.Narrator{Scenario: s}
	var got strings.Builder
	for _, entry := range narrator.Narrate(state, 0, rules.Log{
		{Kind: rules.EventRolled, Actor: ship.Unit(), Amount: 9, Test: ship.PilotTest(dice.ForEvade)},
		{Kind: rules.EventRolled, Actor: ship.Unit(), Amount: 70, Test: ship.ReadyTest()},
		{Kind: rules.EventCasualty, Target: ship.Unit(), Amount: 3, Duty: rules.DutyGunner5},
		{Kind: rules.EventRecovered, Actor: ship.Unit(), Amount: 3},
	}) {
		got.WriteString(entry.String() + "\n")
	}
	const want = `  Patience evades: d20 9 +6 against 6 (Adaeze Okoro +6) [CREW-7]
  Patience readies squadrons: d100 70 against 75 (Adaeze Okoro 65, Ease of the task +10) [BAY-4]
  Patience: Ishii (gunner 5) is a casualty [OFFICER-4]
  Patience: Ishii is back [OFFICER-4]
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}
