package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"voidwake/game/host/internal/hall"
	"voidwake/game/internal/plainjson"
)

const (
	mostBodyBytes   = 64 << 10
	mostUploadBytes = 4 * hall.MostSourceBytes // of a body with a file's text in it, which JSON makes longer
	mostTokens      = 10_000                   // keys, values and brackets, each of which may take a hundred bytes once it is decoded
	mostUploading   = 16 * mostUploadBytes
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
	if data = bytes.TrimPrefix(data, []byte("\ufeff")); tooManyTokens(data) {
		return body, hall.Refuse(hall.TooLarge, "the body is over the limit of %d keys, values and brackets", mostTokens)
	}
	if err == nil {
		err = decode(data, &body)
	}
	if err != nil {
		return body, hall.Refuse(hall.Mistaken, "the body cannot be read: %s", plainjson.Mistake(err))
	}
	return body, nil
}

// tooManyTokens leaves any mistake in the JSON for decode to report.
func tooManyTokens(data []byte) bool {
	if len(data) <= mostTokens {
		return false
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // or a number that no float holds would end the count
	for range mostTokens + 1 {
		if _, err := decoder.Token(); err != nil {
			return false
		}
	}
	return true
}

func decode[Body any](data []byte, body *Body) error {
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return errors.New("it has to be a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(body)
	if err == nil && len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return errors.New("there is more after the object")
	}
	return err
}

// hearOut discards the rest of a large body after it has been refused. Many clients read no answer until
// they have sent it all, and would see only a broken connection.
func hearOut(answer http.Handler) http.Handler {
	const mostBytes, patience = 256 << 20, 5 * time.Second
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer.ServeHTTP(w, r)
		if r.ContentLength >= 0 && r.ContentLength <= mostBodyBytes {
			return
		}
		if c := http.NewResponseController(w); c.Flush() == nil && c.SetReadDeadline(time.Now().Add(patience)) == nil {
			_, _ = io.CopyN(io.Discard, r.Body, mostBytes)
		}
	})
}
