package rules

// Wait is how a trigger stands, for its author.
type Wait struct {
	Fired bool
	Last  int  // the round in which it last fired, if it has an id or may fire again
	Never bool // it cannot fire, or not again
	Unmet []Unmet
}

// Unmet is a premise that does not hold.
type Unmet struct {
	Premise int // its place in the trigger's If
	Have    int // the value of its flag, or how many of its ships are as it asks
	Never   bool
}

// Waits returns how each trigger stands. It is for playtests and checks, and gives away every secret.
func (b *Battle) Waits() []Wait { return b.waits() }

// Waits returns how each trigger stands before the battle begins.
func (s *Setup) Waits() []Wait { return new(deploy(s)).waits() }

func (s *State) waits() []Wait {
	f := s.forcesAtHand()
	p, waits := s.outlook(&f), make([]Wait, len(s.firings))
	for i, f := range s.firings {
		waits[i] = Wait{Fired: f.fired, Last: int(f.last), Never: !p.live[i]}
		for k := range s.script.Triggers[i].If {
			if premise := &s.script.Triggers[i].If[k]; !s.holds(premise) {
				waits[i].Unmet = append(waits[i].Unmet, Unmet{k, s.measure(premise), !p.may(premise, true, span{s.Round, s.Terms.Rounds})})
			}
		}
	}
	return waits
}
