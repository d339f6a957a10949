// Package draw picks one of a stream of things, each as likely as the next, without knowing how many will come.
package draw

import "math/bits"

// A Lot is one such pick. It holds no generator: the same luck always picks the same.
type Lot struct {
	luck uint64 // a fraction, used up a little by each choice
	seen uint64
}

// New returns a lot that has seen nothing.
func New(luck uint64) Lot { return Lot{luck: luck} }

// Among counts n more things, and returns which of them replaces the one picked so far, if any does.
func (l *Lot) Among(n int) (which int, picked bool) {
	const stir = 0x9e3779b97f4a7c15
	l.seen += uint64(n)
	place, rest := bits.Mul64(l.luck, l.seen)
	l.luck = (rest ^ rest>>32 + 1) * stir
	return int(place), place < uint64(n)
}
