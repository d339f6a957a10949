package api

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"voidwake/game"
	"voidwake/game/host/internal/hall"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
)

func health(w http.ResponseWriter, _ *http.Request) error {
	return send(w, http.StatusOK, map[string]string{"status": "ok"})
}

func (s *server) create(w http.ResponseWriter, r *http.Request) error {
	if err := s.mayCreate(r); err != nil {
		return err
	}
	return upload(s, w, r, func(g remote.NewGame) error {
		created, err := s.hall.Create(r.Context(), g)
		if err != nil {
			return err
		}
		host := s.ownAddress(r)
		created.WatchLink = remote.Link{Host: host, Game: created.ID, Watch: created.Watch}.String()
		for i, seat := range created.Seats {
			created.Seats[i].Link = remote.Link{Host: host, Game: created.ID, Invite: seat.Invite}.String()
		}
		return send(w, http.StatusCreated, created)
	})
}

func (s *server) join(w http.ResponseWriter, r *http.Request) error {
	j, err := read[wire.Join](w, r, mostBodyBytes)
	if err != nil {
		return err
	}
	joined, err := s.hall.Join(r.PathValue("id"), j)
	if err != nil {
		return err
	}
	joined.Link = remote.Link{Host: s.ownAddress(r), Game: r.PathValue("id"), Token: joined.Token}.String()
	return send(w, http.StatusCreated, joined)
}

// A gameRoute is a route that needs one of a game's tokens.
type gameRoute func(http.ResponseWriter, *http.Request, *hall.Visitor) error

func (s *server) forVisitors(answer gameRoute) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		v, err := s.hall.Enter(r.PathValue("id"), bearer(r))
		if err != nil {
			return err
		}
		defer v.Leave()
		return answer(w, r, v)
	}
}

// forSeats refuses a watcher, whatever the body.
func (s *server) forSeats(answer gameRoute) route {
	return s.forVisitors(func(w http.ResponseWriter, r *http.Request, v *hall.Visitor) error {
		if err := v.MayPlay(); err != nil {
			return err
		}
		return answer(w, r, v)
	})
}

// posted makes a route of a visitor's method that takes the body and returns the answer.
func posted[Body, Answer any](method func(*hall.Visitor, Body) (Answer, error)) gameRoute {
	return func(w http.ResponseWriter, r *http.Request, v *hall.Visitor) error {
		body, err := read[Body](w, r, mostBodyBytes)
		if err != nil {
			return err
		}
		answer, err := method(v, body)
		return reply(w, answer, err)
	}
}

func state(w http.ResponseWriter, r *http.Request, v *hall.Visitor) error {
	var q hall.Query
	query := r.URL.Query()
	after, err := strconv.ParseUint(cmp.Or(query.Get("after"), "0"), 10, 31)
	if q.After = int(after); err != nil {
		return hall.Refuse(hall.Mistaken, "after has to be a step, or 0")
	}
	wait, err := strconv.ParseFloat(cmp.Or(query.Get("wait"), "0"), 64)
	if usable := err == nil && wait >= 0; !usable {
		return hall.Refuse(hall.Mistaken, "wait has to be a number of seconds")
	}
	q.Wait = time.Duration(min(wait, hall.LongestWait.Seconds()) * float64(time.Second))
	if query.Has("heard") {
		heard, err := strconv.ParseInt(query.Get("heard"), 10, 64)
		if q.Heard = &heard; err != nil {
			return hall.Refuse(hall.Mistaken, "heard has to be a version of the room, or 0")
		}
	}
	answer, err := v.State(r.Context(), q)
	return reply(w, answer, err)
}

func summary(w http.ResponseWriter, _ *http.Request, v *hall.Visitor) error {
	s, err := v.Summary()
	return reply(w, s, err)
}

func save(w http.ResponseWriter, r *http.Request, v *hall.Visitor) error {
	data, err := v.Save()
	if err == nil {
		w.Header().Set("Content-Disposition", "attachment; filename="+r.PathValue("id")+game.SaveExtension)
		write(w, http.StatusOK, "application/octet-stream", data)
	}
	return err
}

func concede(w http.ResponseWriter, _ *http.Request, v *hall.Visitor) error {
	room, err := v.Concede()
	return reply(w, room, err)
}

func (s *server) bring(w http.ResponseWriter, r *http.Request, v *hall.Visitor) error {
	return upload(s, w, r, func(force remote.Force) error {
		room, err := v.Bring(r.Context(), force)
		return reply(w, room, err)
	})
}
