package seat

import (
	"context"
	"testing"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

type speechless struct{}

func (speechless) Choose(context.Context, *rules.View, uint64) rules.Command { return nil }

func TestAComputerPlayerWithNoAnswerKeepsItsSide(t *testing.T) {
	s, err := maps.Load("first-blood")
	if err != nil {
		t.Fatal(err)
	}
	m := game.New(s, []string{"speechless", "cadet"}, 1)
	here := Local(m).(*local)
	here.bots.players[0] = speechless{}
	for m.Next().Kind != rules.Over {
		if news, _ := here.Poll(rules.NoSide); news.Trouble != nil {
			t.Fatal(*news.Trouble)
		}
	}
}
