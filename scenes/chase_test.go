package scenes

import (
	"testing"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

func TestEveryDuelIsFlownToItsEndOnDefaults(t *testing.T) {
	for _, s := range maps.BuiltIn() {
		if s.Setup.Duel == nil {
			continue
		}
		t.Run(s.ID, func(t *testing.T) {
			d := drive(t, windowSizes[0])
			m := d.begin(s.ID, 1, game.Human, game.Human)
			d.acceptUntilResults()
			if m.Next().Kind != rules.Over {
				t.Error("the duel is not over")
			}
		})
	}
}
