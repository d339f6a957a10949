package host_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
)

func newGame(token string, header map[string]string) call {
	return call{path: "/v1/games", token: token, header: header, body: remote.NewGame{Scenario: "first-blood", Players: twoPeople}}
}

func TestAKeyIsNeededOnlyToStartAGame(t *testing.T) {
	h := direct(t, host.Config{Key: "open sesame"})
	h.want(http.StatusUnauthorized, newGame("", nil), "key")
	h.want(http.StatusUnauthorized, newGame("open", nil), "key")
	g := table{line: h.line, Created: as[remote.Created](h.want(http.StatusCreated, newGame("open sesame", nil)))}
	g.join("Ada").state()
	h.want(http.StatusUnauthorized, seat{game: g.ID, token: "open sesame"}.call("", nil))
}

func TestNoSecretIsStoredOrLogged(t *testing.T) {
	h := direct(t, host.Config{})
	g := h.firstBlood()
	asked, _ := g.turn()
	asked.accept()
	h.want(http.StatusUnauthorized, seat{game: asked.token, token: g.Watch}.call("", nil))
	h.stop()
	written := h.log.String()
	for _, file := range must.Get(filepath.Glob(filepath.Join(h.config.Data, "*"))) {
		written += string(must.Get(os.ReadFile(file)))
	}
	if strings.Count(written, g.ID) < 2 {
		t.Fatal("the game is not in the log and the database")
	}
	for _, secret := range []string{g.Watch, g.Seats[0].Invite, g.Seats[1].Invite, g.seats[0].token, g.seats[1].token} {
		if len(secret)*5 < 128 || strings.Contains(written, secret) {
			t.Errorf("%s is too short, or has been written down", secret)
		}
	}
}

func TestOtherSitesPagesAreRefused(t *testing.T) {
	h := direct(t, host.Config{})
	h.want(http.StatusForbidden, newGame("", map[string]string{"Origin": "https://other.example"}))
	h.want(http.StatusForbidden, newGame("", map[string]string{"Sec-Fetch-Site": "cross-site"}))
	h.want(http.StatusCreated, newGame("", map[string]string{"Origin": "http://127.0.0.1:7410", "Sec-Fetch-Site": "same-origin"}))

	byName := map[string]string{"Host": "other.example", "Origin": "http://other.example"}
	h.want(http.StatusForbidden, newGame("", byName))
	direct(t, host.Config{Open: true}).want(http.StatusCreated, newGame("", byName))
}

func TestAClientOfAnotherProtocolIsToldWhatToGet(t *testing.T) {
	h := direct(t, host.Config{Release: "Voidwake 9.9"})
	a := h.want(http.StatusUpgradeRequired, newGame("", map[string]string{wire.VersionHeader: "0.1"}), "get Voidwake 9.9")
	h.want(http.StatusCreated, newGame("", map[string]string{wire.VersionHeader: a.header.Get(wire.VersionHeader)}))
}

func TestAnAddressIsHeldToTheRate(t *testing.T) {
	from := func(addresses string) call {
		return call{path: "/healthz", header: map[string]string{"X-Forwarded-For": addresses}}
	}
	synctest.Test(t, func(t *testing.T) {
		h := direct(t, host.Config{Rate: 5})
		for _, allowed := range []int{10, 5, 5, 5, 5, 5, 5} {
			for range allowed {
				h.want(http.StatusOK, call{path: "/healthz"})
			}
			if h.want(http.StatusTooManyRequests, from("192.0.2.1")).header.Get("Retry-After") != "1" {
				t.Error("there is no Retry-After")
			}
			time.Sleep(time.Second)
		}

		proxied := direct(t, host.Config{Rate: 1, Proxied: true})
		proxied.want(http.StatusOK, from("2001:db8::1"))
		proxied.want(http.StatusOK, from("2001:db8::2"))
		proxied.want(http.StatusTooManyRequests, from("192.0.2.1, 2001:db8::3"))
		proxied.want(http.StatusOK, from("192.0.2.1"))
	})
}

func TestOnlyAProxyIsBelievedAboutTLS(t *testing.T) {
	request := newGame("", map[string]string{"Host": "play.example", "X-Forwarded-Proto": "https"})
	direct(t, host.Config{Proxied: true}).want(http.StatusCreated, request, "https://play.example/#")
	direct(t, host.Config{}).want(http.StatusCreated, request, "http://play.example/#")
}

func TestAFullHostTakesAGameOnceAnOldOneIsCleared(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := direct(t, host.Config{MostGames: 2})
		h.want(http.StatusBadRequest, call{path: "/v1/games", body: "{}"})
		finished, ongoing := h.firstBlood(), h.firstBlood()
		asked, _ := finished.turn()
		asked.ok("/concede", "{}")
		asked.until(over)

		const day = 24 * time.Hour
		h.after(29 * day)
		asked.ok("/save", nil)
		if h.want(http.StatusServiceUnavailable, newGame("", nil), "2 games").header.Get("Retry-After") == "" {
			t.Error("there is no Retry-After")
		}
		h.after(2 * day)
		h.want(http.StatusUnauthorized, asked.call("", nil))
		h.want(http.StatusCreated, newGame("", nil))
		h.after(58 * day)
		ongoing.watcher.state()
		h.after(2 * day)
		h.want(http.StatusUnauthorized, ongoing.watcher.call("", nil))
	})
}

// after starts a host again after some false time, and lets it do its chores.
func (h *testHost) after(down time.Duration) {
	h.stop()
	time.Sleep(down)
	h.open()
	time.Sleep(11 * time.Second)
}

func TestAFolderHasOneHostAtATime(t *testing.T) {
	t.Parallel()
	h := direct(t, host.Config{})
	if _, err := host.Open(h.config); err == nil || !strings.Contains(err.Error(), "another host") {
		t.Errorf("a second host opens with %v", err)
	}
	h.firstBlood()
}
