// Package draw picks one of a stream of things, each as likely as the next, without knowing how many will come.
package draw

// A Lot is one such pick. Each thing gets a ticket and the highest wins, so only the few that would take the
// lead have to be looked at. It holds no generator: the same luck always picks the same.
type Lot struct{ ticket, best uint64 }

// New returns a lot that has seen nothing.
func New(luck uint64) Lot {
	luck = (luck ^ luck>>32) * 0x9e3779b97f4a7c15
	return Lot{ticket: luck ^ luck>>29}
}

// Next gives one more thing its ticket, and reports whether that would take the lead.
func (l *Lot) Next() bool {
	l.ticket = l.ticket*6364136223846793005 + 1442695040888963407
	return l.ticket >= l.best
}

// Keep gives the lead to the last thing, once Next has said that it would take it.
func (l *Lot) Keep() { l.best = l.ticket }

// KeepAny gives n more things their tickets, and returns which of them takes the lead, if one does.
func (l *Lot) KeepAny(n int) (leader int, leads bool) {
	for i := range n {
		if l.Next() {
			l.Keep()
			leader, leads = i, true
		}
	}
	return leader, leads
}
