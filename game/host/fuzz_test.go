package host_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/remote"
	"voidwake/game/skirmish"
)

// FuzzNewGame wants any body either refused as a mistake, or made into a game that can be watched.
func FuzzNewGame(f *testing.F) {
	battle := skirmish.Random(3, 200)
	f.Add(string(must.Get(json.Marshal(offer(&battle, twoPeople...)))))
	for _, terms := range []string{
		`"scenario": "first-blood", "mode": "chase", "clock": 30, "pace": "slow"`,
		`"skirmish": {"seed": "7", "points": 200, "mission": "clash", "rules": {}, "seats": [{"team": 0}, {"team": 1}]}`,
		`"skirmish": {"seed": "7", "points": 200, "duel": {"range": "long", "ambusher": 1, "target": "frigate"}, "seats": [{"team": 0}, {"team": 1}]}`,
	} {
		f.Add(`{"players": ["human", "cadet"], ` + terms + `}`)
	}
	h := direct(f, host.Config{})
	f.Fuzz(func(t *testing.T, body string) {
		h.t = t
		defer func() { h.t = f }()
		switch a := must.Get(h.try(t.Context(), call{path: "/v1/games", body: body})); a.status {
		case http.StatusCreated:
			created := as[remote.Created](a)
			seat{h.line, created.ID, created.Watch}.room()
		case http.StatusBadRequest, http.StatusRequestEntityTooLarge:
		default:
			t.Errorf("status %d: %s", a.status, a.body)
		}
	})
}
