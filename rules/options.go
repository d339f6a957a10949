package rules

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
	if s.prompt.Kind != Decide {
		return dst
	}
	o := offers{state: s, list: dst}
	if actor == (Unit{}) {
		try(&o, Done{})
	}
	s.stack[len(s.stack)-1].(decision).offer(s, actor, &o)
	return o.list
}

// offers collects options.
type offers struct {
	state *State
	list  []Command
}

// try offers c if it is legal.
func try[C Command](o *offers, c C) {
	if c.check(o.state) == nil {
		o.list = append(o.list, c)
	}
}

// add offers a command that is known to be legal.
func (o *offers) add(c Command) { o.list = append(o.list, c) }
