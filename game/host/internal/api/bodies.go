package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"voidwake/game/host/internal/hall"
	"voidwake/game/remote"
)

const (
	mostBodyBytes   = 64 << 10
	mostUploadBytes = 4 * hall.MostSourceBytes // of a body with a file's text in it, which JSON makes longer
	mostUploading   = 16 * mostUploadBytes

	jsonType = "application/json"
)

// upload is read for a body that may be large. Only so many bytes of those are taken in at once.
func upload[Body any](s *server, w http.ResponseWriter, r *http.Request, use func(Body) error) error {
	if size := r.ContentLength; size < 0 || size > mostBodyBytes && size <= mostUploadBytes {
		if size < 0 {
			size = mostUploadBytes
		}
		if !s.uploads.TryAcquire(size) {
			return hall.Refuse(hall.Busy, "the host is taking in too many large requests; try again shortly")
		}
		defer s.uploads.Release(size)
	}
	body, err := read[Body](w, r, mostUploadBytes)
	if err != nil {
		return err
	}
	return use(body)
}

// read returns a request's body, whatever type it claims to have.
func read[Body any](w http.ResponseWriter, r *http.Request, most int64) (body Body, err error) {
	var data []byte
	if r.ContentLength <= most {
		data, err = io.ReadAll(http.MaxBytesReader(w, r.Body, most))
	}
	if _, cut := errors.AsType[*http.MaxBytesError](err); cut || r.ContentLength > most {
		return body, hall.Refuse(hall.TooLarge, "the body is over the limit of %d KiB", most>>10)
	}
	if err == nil {
		err = decode(bytes.TrimPrefix(data, []byte("\ufeff")), &body)
	}
	if err != nil {
		return body, hall.Refuse(hall.Mistaken, "the body cannot be read: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return body, nil
}

func decode[Body any](data []byte, body *Body) error {
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return errors.New("it has to be a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(body)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return errors.New(strconv.Quote(wrong.Field) + " cannot take this " + wrong.Value)
	}
	if err == nil && len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return errors.New("there is more after the object")
	}
	return err
}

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
	_ = send(w, status, remote.Failure{Sentence: reason})
}
