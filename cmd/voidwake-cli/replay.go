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
	narrator := words.Narrator{Scenario: m.Scenario}
	log := narrator.Narrate(&m.View(rules.NoSide).State, rules.NoSide, m.History())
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
