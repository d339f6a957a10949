package game

import "slices"

// Redice gives the match other dice to come.
func (m *Match) Redice(seed uint64) { m.dice = NewDice(seed) }

// Prolong lengthens the history with events that are all unlike, as no battle does in a test's time.
func (m *Match) Prolong(events int) {
	m.history = slices.Grow(m.history, events)
	for e := m.history[len(m.history)-1]; len(m.history) < events; e.Shielded++ {
		m.history = append(m.history, e)
	}
}
