package rules

import "voidwake/rules/internal/draw"

// Actors appends the units that the prompted side might give a command to, and the zero Unit,
// which stands for the side as a whole.
func (s *State) Actors(dst []Unit) []Unit {
	if s.prompt.Kind != Decide {
		return dst
	}
	dst = append(dst, Unit{})
	if s.prompt.Actor != (Unit{}) {
		return dst
	}
	side := s.prompt.Side
	for ship := range s.ShipsOf(side) {
		dst = append(dst, ship.Unit())
	}
	for contact := range s.contactsOf(side) {
		dst = append(dst, contact.Unit())
	}
	if s.prompt.Question == AskFlight {
		for wing := range s.WingsOf(side) {
			dst = append(dst, wing.Unit())
		}
	}
	return dst
}

// Options appends legal commands for one of the [State.Actors]; never [Concede]. Where a command
// has several independent settings, such as a [Plan], each option changes one of them.
func (s *State) Options(dst []Command, actor Unit) []Command {
	o := offers{state: s, list: dst}
	o.collect(actor)
	return o.list
}

// AnyOption returns one of the [State.Options], each as likely as the next over all values of luck, or
// nil if there are none. It is much quicker than listing them.
func (s *State) AnyOption(actor Unit, luck uint64) Command {
	o := offers{state: s, drawing: true, lot: draw.New(luck)}
	o.collect(actor)
	return o.drawn
}

// offers collects options, or if drawing keeps only one.
type offers struct {
	state *State
	list  []Command

	drawing bool
	lot     draw.Lot
	drawn   Command
}

func (o *offers) collect(actor Unit) {
	s := o.state
	if s.prompt.Kind != Decide {
		return
	}
	if actor == (Unit{}) && s.prompt.Question != AskChoice { // where Done would be the first choice again
		try(o, Done{})
	}
	s.top().(decision).offer(s, actor, o)
}

// wants counts one more candidate, and reports whether it is worth making and checking.
func (o *offers) wants() bool { return !o.drawing || o.lot.Next() }

// keep offers the candidate that was last wanted.
func (o *offers) keep(c Command) {
	if o.drawing {
		o.lot.Keep()
		o.drawn = c
	} else {
		o.list = append(o.list, c)
	}
}

// try offers c if it is legal.
func try[C Command](o *offers, c C) {
	if o.wants() && c.check(o.state) == nil {
		o.keep(c)
	}
}

// add offers a command that is known to be legal.
func add[C Command](o *offers, c C) {
	if o.wants() {
		o.keep(c)
	}
}

// addEach offers n legal commands, and makes only those that it keeps.
func (o *offers) addEach(n int, option func(i int) Command) {
	if !o.drawing {
		for i := range n {
			o.keep(option(i))
		}
	} else if i, leads := o.lot.KeepAny(n); leads {
		o.drawn = option(i)
	}
}
