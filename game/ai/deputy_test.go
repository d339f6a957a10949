package ai_test

import (
	"reflect"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/rules"
)

func TestADeputyCommandsItsChargesAsACaptainWouldAndNothingElse(t *testing.T) {
	everyone, nobody := func(rules.Unit) bool { return true }, func(rules.Unit) bool { return false }
	for _, id := range []string{"flight-quarters", "ghosts", "prize-money"} {
		captain := must.Get(ai.New("captain"))
		playWith(t, game.New(must.Load(id), []string{"captain", "captain"}, 1), func(v *rules.View) rules.Command {
			if v.Next().Question == rules.AskContacts {
				return rules.Done{}
			}
			want := captain.Choose(t.Context(), v, 7)
			if c := ai.Depute(v, nobody, 7); c != nil {
				t.Fatalf("in %s, a deputy with no ships answers %v with %+v", id, v.Next().Question, c)
			}
			if got := ai.Depute(v, everyone, 7); want != (rules.Done{}) && !reflect.DeepEqual(got, want) {
				t.Fatalf("in %s, a deputy with every ship gives %+v, and a captain %+v", id, got, want)
			}
			return want
		})
	}
}
