package saves

import (
	"fmt"
	"strings"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
)

// An entry is a save in the list. Its file is read only once it is in view.
type entry struct {
	game.SaveEntry
	*contents // nil until then
	thumbnail thumbnail
}

// contents is what the screen says about a save, all of it public.
type contents struct {
	problem  string // why it does not open; then there is nothing else
	scenario string
	players  []string
	dice     string
	state    *rules.State
}

func read(path string) *contents {
	m, _, err := game.Resume(path)
	if err != nil {
		return &contents{problem: words.Sentence(strings.TrimPrefix(err.Error(), path+": ")) + "."}
	}
	dice := fmt.Sprint("seed ", m.Seed)
	if m.DiceHash() != "" {
		dice = "played online"
	}
	return &contents{scenario: m.Scenario.Name, players: m.Players, dice: dice, state: &m.View(rules.NoSide).State}
}

func (c *contents) over() bool { return c.state != nil && c.state.Next().Kind == rules.Over }

// progress says how far the battle has got.
func (c *contents) progress() string {
	if c.over() {
		return words.Verdict(c.state)
	}
	return fmt.Sprintf("Round %d of %d", max(c.state.Round, 1), c.state.Terms.Rounds)
}

// ready reports whether an entry has been read, and otherwise sees that it will be.
func (s *Screen) ready(e *entry) bool {
	if e.contents == nil && s.reader.Idle() {
		s.reader.Do(func() func() {
			c := read(e.Path)
			return func() { e.contents = c }
		})
	}
	return e.contents != nil
}
