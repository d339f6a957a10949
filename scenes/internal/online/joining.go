package online

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

const longestName = 24

// joining is the page that asks for a name, before an invite is used or a game is watched.
type joining struct {
	desk *Desk
	link remote.Link
	name string
	attempt
}

func (s *joining) Update(f *ui.Frame) {
	title, onward, about := "Join a game", "Take the seat", "An invite works once. The seat is then yours, and the game is listed under Play online."
	if s.link.Invite == "" {
		title, onward, about = "Watch a game", "Watch", "A watcher sees what every side knows, and none of their secrets."
	}
	body, footer := shell.Page(f, title, words.Sentence(s.desk.whereIs(s.link)))
	r := shell.Pane(f, ui.Around(body.Centre(), 560, 240))
	onwardAt := r.CutBottom(40)
	f.Text(r.CutTop(34), "What do the others call you?", ui.Heading, ui.Ink)
	r.CutTop(8)
	f.Field(r.CutTop(ui.ButtonHeight), &s.name, longestName, !s.busy)
	note(f, &r, about)
	s.describeFailure(f, r)
	if shell.Back(f, &footer) {
		s.abandoned = true
		s.desk.ShowGames()
	}
	b, name := ui.Button{Label: onward, Key: ui.KeyEnter, Primary: true}, strings.TrimSpace(s.name)
	if name == "" {
		b.Why = "Give your name first."
	}
	if !s.button(f, onwardAt, b) {
		return
	}
	if s.desk.change(func(l *ledger.Ledger) { l.Name = name }); s.link.Invite == "" {
		s.desk.sit(s.link)
		return
	}
	secret := s.desk.secret()
	s.run(s.desk, func(ctx context.Context) (ledger.Game, error) { return join(ctx, s.link, name, secret) })
}

// secret returns the folder's own, which is stored before it is first used.
func (d *Desk) secret() string {
	if fresh := rand.Text(); d.ledger.Secret == "" {
		d.change(func(l *ledger.Ledger) { l.Secret = cmp.Or(l.Secret, fresh) })
	}
	return d.ledger.Secret
}

// join uses an invite. Its nonce is the same each time, and of no use to any other host.
func join(ctx context.Context, link remote.Link, name, secret string) (ledger.Game, error) {
	nonce := sha256.Sum256([]byte(secret + " " + link.String()))
	joined, err := remote.Client{Link: link}.Join(ctx, name, fmt.Sprintf("%x", nonce[:16]))
	if remote.StatusOf(err) == remote.StatusUnknown {
		err = errors.New("that invite has been used, or its game is gone. If the seat is yours, open its own link, from the Players page on the device that took it")
	}
	if err != nil {
		return ledger.Game{}, err
	}
	return ledger.Game{Link: ledger.Link{Link: remote.Link{Host: link.Host, Game: link.Game, Token: joined.Token}}, Invite: link.Invite}, nil
}
