package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"voidwake/game/host/internal/hall"
	"voidwake/game/internal/wire"
)

const jsonType = "application/json"

// reply sends an answer, unless there is an error in its place.
func reply[Answer any](w http.ResponseWriter, answer Answer, err error) error {
	if err != nil {
		return err
	}
	return send(w, http.StatusOK, answer)
}

func send[Answer any](w http.ResponseWriter, status int, answer Answer) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // so that a link can be copied from it
	err := encoder.Encode(answer)
	if err == nil {
		write(w, status, jsonType, data.Bytes())
	}
	return err
}

func write(w http.ResponseWriter, status int, contentType string, data []byte) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(data)))
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(data) // a client that has gone will ask again
}

// statusError is a request that is turned down before it reaches a game.
type statusError struct {
	status int
	reason string
}

func (e *statusError) Error() string { return e.reason }

var statuses = [...]int{
	hall.Mistaken:  http.StatusBadRequest,
	hall.TooLarge:  http.StatusRequestEntityTooLarge,
	hall.Stranger:  http.StatusUnauthorized,
	hall.Forbidden: http.StatusForbidden,
	hall.Untimely:  http.StatusConflict,
	hall.Illegal:   http.StatusUnprocessableEntity,
	hall.Busy:      http.StatusServiceUnavailable,
}

func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	status, reason := http.StatusInternalServerError, "the host has met a fault of its own, which its log describes"
	if refusal, ok := errors.AsType[*hall.Refusal](err); ok {
		status, reason = statuses[refusal.Kind], refusal.Reason
	} else if early, ok := errors.AsType[*statusError](err); ok {
		status, reason = early.status, early.reason
	} else if r.Context().Err() == nil {
		s.Log.Error("a request has failed", "route", r.Pattern, "game", r.PathValue("id"), "error", err)
	}
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	_ = send(w, status, wire.Failure{Sentence: reason})
}
