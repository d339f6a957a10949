package game

// Redice gives the match other dice to come.
func (m *Match) Redice(seed uint64) { m.dice = NewDice(seed) }
