package hall

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/rules"
)

// Say adds a line to the chat.
func (v *Visitor) Say(s wire.Say) (*remote.Room, error) {
	text, badText := oneLine("a line of chat", s.Text, mostLineRunes)
	name, badName := oneLine("a name", s.Name, mostNameRunes)
	if err := cmp.Or(badText, badName); err != nil {
		return nil, err
	}
	if text == "" {
		return nil, Refuse(Mistaken, `the body needs some "text"`)
	}
	line := ledger.Line{Line: remote.Line{Number: 1, From: cmp.Or(name, "A watcher"), Text: text}}
	if s.ID != "" {
		line.Request = ledger.DigestOf(fmt.Sprint(v.side, " ", s.ID))
	}
	return v.inRoom(func(t *table) error {
		lines, err := t.lines()
		if err != nil || s.ID != "" && slices.ContainsFunc(lines, func(l ledger.Line) bool { return l.Request == line.Request }) {
			return err
		}
		if v.side != rules.NoSide {
			seat := &t.header.Seats[v.side]
			line.From, line.Side = playerName(seat), seat.Side
		}
		if len(lines) > 0 {
			line.Number += lines[len(lines)-1].Number
		}
		lines = append(lines, line)
		t.chat = lines[max(len(lines)-ledger.KeptLines, 0):]
		return t.writeRoom(ledger.Change{Line: &line})
	})
}

func (t *table) lines() ([]ledger.Line, error) {
	if t.chat == nil {
		lines, err := t.hall.ledger.Chat(t.id)
		if err != nil {
			return nil, err
		}
		t.chat = append([]ledger.Line{}, lines...)
	}
	return t.chat, nil
}

// oneLine returns what a person has typed as one line.
func oneLine(what, text string, most int) (string, error) {
	if utf8.RuneCountInString(text) > most {
		return "", Refuse(Mistaken, "%s has a limit of %d characters", what, most)
	}
	return strings.TrimSpace(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")), nil
}
