package api

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"voidwake/game/internal/must"
)

func TestTheOldestUnreadAnswerMakesWayForANewOne(t *testing.T) {
	const fitting = 3
	data := make([]byte, mostSending/fitting-compressorBytes) // more than a connection's buffers take
	server := httptest.NewServer(must.Get(new(outbox).deliver(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		write(w, http.StatusOK, jsonType, data)
	}))))
	defer server.Close()
	server.Client().Transport.(*http.Transport).DisableCompression = true

	var unread []*http.Response
	for range fitting + 1 {
		unread = append(unread, must.Get(server.Client().Get(server.URL)))
	}
	for i, response := range unread {
		if n, err := io.Copy(io.Discard, response.Body); (err != nil) != (i == 0) {
			t.Errorf("answer %d has %d bytes, and ends with %v", i, n, err)
		}
		must.Succeed(t, response.Body.Close())
	}
}
