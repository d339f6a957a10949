package words_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/house"
)

func TestEffectsFollowTheHouseRules(t *testing.T) {
	for figure, keyword := range map[house.Figure]fmt.Stringer{
		house.FlagshipLeadership: dice.Flagship, house.FullAheadSpeed: rules.FullAhead, house.FullAheadCover: rules.FullAhead,
		house.HardTurnAim: rules.HardTurn, house.RetrosAim: rules.Retros,
		house.HardTurnTurns: rules.HardTurn, house.LockOnAim: rules.LockOn, house.LockOnDamage: rules.LockOn, house.ChargeDamage: dice.Charged,
	} {
		var terms rules.Terms
		most := figure.Spec().Most
		terms.House.Set(figure, most)
		if text := words.Effect(&terms, keyword); text == words.Effect(nil, keyword) || !strings.Contains(text, fmt.Sprint(most)) {
			t.Errorf("with %s = %d: %s", figure.Spec().Key, most, text)
		}
	}
}

func TestOnlyChangedFiguresAreToldAndByTopic(t *testing.T) {
	var h house.Rules
	if told := words.HouseRules(&h); told != nil {
		t.Errorf("the usual figures are told as %q", told)
	}
	h.Set(house.SquadronHits, 3)
	h.Set(house.SortieBonus, -10)
	h.Set(house.FlagshipLeadership, 0)
	want := []string{"Leadership: Flagship +0 (usually +2).", "Pilot/BS mode: Sortie bonus −10 (usually +30), Hits a squadron 3 (usually 2)."}
	if told := words.HouseRules(&h); !slices.Equal(told, want) {
		t.Errorf("they are told as %q", told)
	}
}
