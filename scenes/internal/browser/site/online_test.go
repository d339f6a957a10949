//go:build chromium

package main

import (
	"net"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/host"
	"voidwake/game/remote"
)

// A native plays a seat from this program, with the default answers.
type native struct {
	t      *testing.T
	client remote.Client
	mirror remote.Mirror
}

// answer gives every command that is asked for now, and returns the round.
func (n *native) answer() int {
	n.t.Helper()
	state, err := n.client.State(n.t.Context(), n.mirror.Step, 0, 0)
	for ; err == nil; state, err = n.client.Do(n.t.Context(), n.mirror.Step, ai.SuggestAnswer(n.mirror.View)) {
		if err = n.mirror.Take(state); err != nil {
			break
		}
		if !state.YourTurn {
			return state.Round
		}
	}
	n.t.Fatal(err)
	return 0
}

// hostGame starts a host and a game for two. It returns the first seat, and the link that invites to the second.
func hostGame(t *testing.T) (*native, string) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	h, err := host.Open(host.Config{Data: t.TempDir(), Web: *web})
	must(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	go func() { _ = h.Serve(listener) }()
	t.Cleanup(func() { must(h.Close()) })

	client := remote.Client{Link: remote.Link{Host: "http://" + listener.Addr().String()}}
	created, err := client.Create(t.Context(), "", remote.NewGame{Scenario: "tutorial-gunnery", Players: []string{game.Human, game.Human}})
	must(err)
	client.Link.Game, client.Link.Invite = created.ID, created.Seats[0].Invite
	joined, err := client.Join(t.Context(), "Ana", "")
	must(err)
	client.Link.Invite, client.Link.Token = "", joined.Token
	return &native{t: t, client: client}, created.Seats[1].Link
}

func TestAnInvitationOpensItsSeat(t *testing.T) {
	ana, invitation := hostGame(t)
	b := open(t, invitation)
	b.waitForText("What do the others call you?")
	b.press("Bo")
	b.waitForText("Bo")
	b.shoot("invited")
	b.click("Take the seat", "To the battle")
	b.waitFor("the second round", func() bool {
		there := ana.answer() == 2
		if !there {
			b.press(" ")
		}
		return there
	})

	b.reload()
	b.waitForText("round 2 of")
	ana.answer()
	b.waitForScript(`document.title.startsWith("Your turn")`)
	b.shoot("online")
	if address := eval[string](b, "location.href"); address != ana.client.Link.Host+"/" {
		t.Errorf("the address bar shows %s", address)
	}

	b.waitFor("the other side's turn", func() bool {
		waiting := eval[string](b, "document.title") == "Voidwake"
		if !waiting {
			b.press(" ")
		}
		return waiting
	})
	b.hide()
	ana.answer()
	b.waitForScript(`document.title.startsWith("Your turn")`)

	for _, address := range eval[[]string](b, `performance.getEntriesByType("resource").map(entry => entry.name)`) {
		if !strings.HasPrefix(address, ana.client.Link.Host+"/") {
			t.Errorf("the page has called %s", address)
		}
	}
}
