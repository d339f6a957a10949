package referee_test

import (
	"errors"
	"strings"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/game/internal/referee"
	"voidwake/game/internal/wire"
	"voidwake/maps"
)

func TestACommandThatCannotBeReadIsToldWhatWouldDo(t *testing.T) {
	r := referee.New(hosted(must.Read(maps.Starter), 1, false))
	for command, want := range map[string]string{
		`{"Done": true}`:                   "the value cannot take this bool, and needs an object",
		`{"Move": {"unit": 3}}`:            `"unit" cannot take this number, and needs a string`,
		`{"Move": {"unit": "ship"}}`:       `"ship" is not a unit, such as "ship 2"`,
		`{"Move": {"to": "3,4"}}`:          `"3,4" is not a hex, such as "[14, 3]"`,
		`{"Move": {"facing": "n"}}`:        `"n" is not one of e, `,
		`{"Move": {"speed": 1}}`:           `read: unknown field "speed"`,
		`{"Ram": {"ship": 0.5}}`:           "needs a whole number",
		`{"Answer": {"yes": "yes"}}`:       "needs true or false",
		`{"Launch": {"fighters": "fury"}}`: "needs an array",
	} {
		if _, err := r.Read(0, []byte(command)); !errors.Is(err, wire.ErrUnreadable) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", command, err, want)
		}
	}
}
