package remote_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"voidwake/game/internal/wire"
	"voidwake/game/remote"
)

func TestAClientTellsAHostsRefusalFromAnAnswerThatIsNoHosts(t *testing.T) {
	for name, c := range map[string]struct {
		host, passing bool
		status        int
		body, want    string
	}{
		"a refusal":         {true, false, 422, `{"error": "too far"}`, "too far"},
		"a full host":       {true, true, 503, `{"error": "full"}`, "full"},
		"no sentence":       {true, false, 400, `<p>`, "the host answers with status 400"},
		"a proxy alone":     {false, true, 502, `<p>`, "the host cannot be reached: something else answers there, with status 502"},
		"another site":      {false, true, 200, `{}`, "the host cannot be reached: something else answers there, with status 200"},
		"a redirect's host": {true, false, 307, ``, "the host answers with status 307"},
	} {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Path != "/v1/games/g/summary" || r.Header.Get("Authorization") != "Bearer token" {
					t.Errorf("the request is for %s, with %v", r.URL, r.Header)
				}
				if c.host {
					w.Header().Set(wire.VersionHeader, wire.Version())
				}
				w.Header().Set("Location", "/elsewhere")
				w.Header().Set("Retry-After", "7")
				w.WriteHeader(c.status)
				_, _ = w.Write([]byte(c.body))
			}))
			defer server.Close()
			_, err := remote.Client{Link: remote.Link{Host: server.URL, Game: "g", Token: "token"}}.Summary(t.Context())
			if err == nil || err.Error() != c.want || remote.Passing(err) != c.passing {
				t.Fatalf("the error is %v, and passing: %v", err, remote.Passing(err))
			}
			if refusal, answered := errors.AsType[*remote.HostError](err); answered != c.host || answered && refusal.RetryAfter != 7*time.Second {
				t.Errorf("the refusal is %+v", refusal)
			}
		})
	}
}
