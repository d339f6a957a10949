// Package game is a match: the true state of a battle, its dice, its record, undo and saves.
package game

import (
	"encoding/json"
	"errors"
	"slices"

	"voidwake/game/internal/files"
	"voidwake/game/internal/suggest"
	"voidwake/maps"
	"voidwake/rules"
)

// Human is the name of a seat that a person plays.
const Human = "human"

// ErrOtherSidesGo refuses a command from a side that is not being asked.
var ErrOtherSidesGo = errors.New("it is another side's go")

// Match is a battle in play. It is not safe for concurrent use; give other goroutines a view.
type Match struct {
	Scenario *maps.Scenario
	Seed     uint64   // 0 if it is hosted: see [Match.DiceHash]
	Players  []string // by side: Human, or a computer player's name

	battle  *rules.Battle
	dice    Dice
	history rules.Log
	undo    undoStack
	hosted  *hosting // nil unless it is played at a distance

	// The record is the inputs that a save held, as stored, and then those played since.
	revision int // of the rules that the record began under
	dropped  int // inputs at its start that a save had no room for
	loaded   []json.RawMessage
	inputs   []rules.Input

	file    string      // the save that it was opened from, or its autosave
	stamp   files.Stamp // of that file, then
	changed bool        // since it was as that file has it
}

// New starts a match with one player for each side.
func New(s *maps.Scenario, players []string, seed uint64) *Match {
	m := &Match{Scenario: s, Seed: seed, Players: slices.Clone(players), dice: NewDice(seed), revision: rules.Revision}
	const usualEvents, usualInputs, most = 96, 64, 24 // for each ship, which spares growing the lists many times
	ships := min(len(s.Setup.Ships), most)
	m.history, m.inputs = make(rules.Log, 0, usualEvents*ships), make([]rules.Input, 0, usualInputs*ships)
	m.battle = rules.NewBattle(&s.Setup, &m.history)
	return m
}

// Next returns what the battle is waiting for.
func (m *Match) Next() rules.Prompt { return m.battle.Next() }

// View returns what a side knows, or with [rules.NoSide] what everyone does.
func (m *Match) View(side rules.SideID) *rules.View { return m.battle.ViewFor(side) }

// Refresh is [Match.View] into the storage that v already has.
func (m *Match) Refresh(v *rules.View, side rules.SideID) { v.Update(m.battle, side) }

// History returns everything that has happened, secrets included: filter it with [rules.State.Sees].
// It is good until the next input or undo.
func (m *Match) History() rules.Log { return m.history }

// Inputs counts the decisions and rolls so far.
func (m *Match) Inputs() int { return m.dropped + len(m.loaded) + len(m.inputs) }

// Whim returns a seed for a computer player's own randomness at this prompt. It does not touch the
// dice, and is the same after loading a save.
func (m *Match) Whim() uint64 {
	if m.hosted != nil {
		return m.hosted.whim(m.Next().Side)
	}
	return mix(mix(m.Seed) ^ uint64(m.Inputs()))
}

// Do answers the decision that the battle is waiting for. A refused command changes nothing. Nil
// stands for the default answer, so that a bot can play on through a question that it does not know.
func (m *Match) Do(c rules.Command) error {
	asked, before := m.Next(), undoPoint{events: len(m.history), inputs: len(m.inputs)}
	side := asked.Side
	if c == nil && asked.Kind == rules.Decide {
		c = suggest.Answer(m.View(side))
	}
	if side != rules.NoSide && m.Players[side] == Human {
		before.battle = new(rules.Battle)
		before.battle.CopyFrom(m.battle)
	}
	if m.hosted != nil {
		before.given = m.hosted.given
	}
	if err := m.obey(c); err != nil {
		return err
	}
	m.changed = true
	err := m.followStandingOrders()
	m.noteForUndo(asked, before)
	return err
}

// obey plays a command and records it.
func (m *Match) obey(c rules.Command) error {
	side := m.Next().Side
	if err := m.battle.Do(c, &m.history); err != nil {
		return err
	}
	if m.inputs = append(m.inputs, rules.Input{Command: c}); m.hosted != nil {
		m.hosted.given[side]++
	}
	return nil
}

// DoAs is [Match.Do] for a command that one side gave. It is refused unless that side is being asked.
func (m *Match) DoAs(side rules.SideID, c rules.Command) error {
	if p := m.Next(); p.Kind == rules.Decide && p.Side != side {
		return ErrOtherSidesGo
	}
	return m.Do(c)
}

// Roll throws the dice that the battle is waiting for, and reports whether it was.
func (m *Match) Roll() bool { return m.throw() && m.followStandingOrders() == nil }

func (m *Match) throw() bool {
	p := m.Next()
	if p.Kind != rules.Roll {
		return false
	}
	roll := m.dice.Throw(p.Test.Dice)
	m.inputs, m.changed = append(m.inputs, rules.Input{Roll: roll}), true
	m.undo.bar(ErrRolled)
	return m.battle.Supply(roll, &m.history) == nil
}

// Flags returns the flags of the scenario's events, by name. Like [Match.Waits], it is no side's to know.
func (m *Match) Flags() map[string]int { return m.battle.Flags() }

// Waits returns how each of the scenario's triggers stands, for its author.
func (m *Match) Waits() []rules.Wait { return m.battle.Waits() }
