package main

import (
	"fmt"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
)

type replayCommand struct {
	Save   string `arg:"" help:"A saved battle."`
	Verify bool   `help:"Play its inputs again, and name the first difference."`
	JSON   bool   `help:"Print JSON."`
}

type replayed struct {
	Scenario string        `json:"scenario"`
	Seed     uint64        `json:"seed"`
	DiceHash string        `json:"dice_hash,omitempty"`
	Inputs   int           `json:"inputs"`
	Verified bool          `json:"verified"`
	Log      []words.Entry `json:"log"`
}

func (c *replayCommand) Run() error {
	m, _, err := game.Open(c.Save)
	if err != nil {
		return err
	}
	if c.Verify {
		if err := m.Verify(); err != nil {
			return fmt.Errorf("%s: %w", c.Save, err)
		}
	}
	log := logOf(m)
	if c.JSON {
		return printJSON(replayed{m.Scenario.Name, m.Seed, m.DiceHash(), m.Inputs(), c.Verify, log})
	}
	if hash := m.DiceHash(); hash != "" {
		fmt.Printf("%s, dice hash %s\n", m.Scenario.Name, hash)
	} else {
		fmt.Printf("%s, seed %d\n", m.Scenario.Name, m.Seed)
	}
	for _, entry := range log {
		fmt.Println(entry)
	}
	if c.Verify {
		fmt.Printf("\nVerified: all %d inputs play as recorded.\n", m.Inputs())
	}
	return nil
}

// logOf tells all of a battle that is over, and of any other what all of its people know.
func logOf(m *game.Match) (log []words.Entry) {
	s, narrator := &m.View(rules.NoSide).State, words.Narrator{Scenario: m.Scenario}
	for _, e := range m.History() {
		secret := false
		for side, player := range m.Players {
			secret = secret || player == game.Human && !s.Sees(rules.SideID(side), &e)
		}
		if secret && m.Next().Kind != rules.Over {
			continue
		}
		if entry, _ := narrator.Tell(s, e); entry.Title != "" {
			log = append(log, entry)
		}
	}
	return log
}
