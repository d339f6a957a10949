package words_test

import (
	"testing"

	"voidwake/game/words"
	"voidwake/rules"
)

func TestTheConclusionIsTrueOfTheBattle(t *testing.T) {
	const blue, red, nobody = 0, 1, -1
	for want, c := range map[string]struct {
		why      rules.Ending
		winner   int
		sunk     []rules.SideID
		decisive bool // blue has met its objective
	}{
		"The last round has been played":                           {rules.EndingRoundLimit, red, nil, false},
		"A decisive objective was met":                             {rules.EndingDecisive, blue, nil, true},
		"Rival decisive objectives were met, and points are level": {rules.EndingDecisive, nobody, nil, true},
		"Rival decisive objectives were met, so points decide":     {rules.EndingDecisive, red, nil, true},
		"A decisive objective was met as the last round ended":     {rules.EndingRoundLimit, blue, nil, true},
		"Red conceded":                                                {rules.EndingConcession, blue, nil, false},
		"No rival is left in the fight":                               {rules.EndingLastTeam, blue, []rules.SideID{red}, false},
		"Blue outlasted every rival, but lost on points":              {rules.EndingLastTeam, red, []rules.SideID{red}, false},
		"Blue outlasted every rival, but points are level":            {rules.EndingLastTeam, nobody, []rules.SideID{red}, false},
		"Red outlasted every rival, but lost to a decisive objective": {rules.EndingLastTeam, blue, []rules.SideID{blue}, true},
		"All who were fighting have fallen or left":                   {rules.EndingLastTeam, blue, []rules.SideID{blue, red}, false},
	} {
		scenario, _ := ambush(t, "ships = [\"Lure\"]\ndecisive = true")
		s := &rules.NewBattle(&scenario.Setup, nil).State
		s.Result.Ending, s.Progress[0].Met, s.Sides[red].Conceded = c.why, c.decisive, c.why == rules.EndingConcession
		if c.winner != nobody {
			s.Result.Won[c.winner] = true
		}
		for _, side := range c.sunk {
			for i := range s.Ships {
				if s.Ships[i].Side == side {
					s.Ships[i].Status = rules.ShipDestroyed
				}
			}
		}
		if got := words.Conclusion(s); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
