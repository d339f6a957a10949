package referee_test

import (
	"errors"
	"regexp"
	"testing"

	"voidwake/docs"
	"voidwake/game/internal/must"
	"voidwake/game/internal/referee"
	"voidwake/game/internal/wire"
	"voidwake/rules"
)

func manual() (page []byte, examples [][][]byte) {
	page = must.Get(docs.Pages.ReadFile("protocol-data.md"))
	return page, regexp.MustCompile("`({\"[^`]*)`").FindAllSubmatch(page, -1)
}

func TestTheManualHasEveryQuestionAndItsCommandsCanBeRead(t *testing.T) {
	r := referee.New(hosted(must.Load("first-blood"), 1, false))
	page, examples := manual()
	for _, example := range examples {
		if _, err := r.Read(0, example[1]); errors.Is(err, wire.ErrUnreadable) {
			t.Errorf("%s: %v", example[1], err)
		}
	}
	if len(examples) < 30 {
		t.Errorf("it has %d examples", len(examples))
	}
	for q := rules.AskNothing; q.String() != ""; q++ {
		if !regexp.MustCompile("`" + q.String() + "`").Match(page) {
			t.Errorf("it lacks the question %q", q)
		}
	}
}
