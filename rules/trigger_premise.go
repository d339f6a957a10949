package rules

import "voidwake/rules/hex"

// Premise is one condition of a trigger (EVENT-2). Its Kind says which other fields it uses.
type Premise struct {
	Kind        PremiseKind
	Index       int       `json:",omitzero"` // of a flag, an objective or a trigger
	Rounds      int       `json:",omitzero"`
	Least, Most int       `json:",omitzero"`
	Ships       []ShipID  `json:",omitempty"`
	Pilots      []FlyerID `json:",omitempty"` // in a duel, in place of Ships
	Are         Plight    `json:",omitzero"`
	In          *hex.Zone `json:",omitempty"`
	Of          []Premise `json:",omitempty"`
}

// PremiseKind says what a premise asks.
type PremiseKind uint8

// The kinds of premise.
const (
	IfRound  PremiseKind = iota // it is round Rounds, or later
	IfFlag                      // flag Index is from Least to Most
	IfShips                     // from Least to Most of Ships Are so, In a zone if there is one
	IfMet                       // objective Index is met
	IfFailed                    // objective Index no longer can be
	IfAfter                     // trigger Index first fired at least Rounds ago
	IfAny                       // any Of these holds
	IfNot                       // none Of these does
)

// Plight is what a premise may ask of a ship or a duellist.
//
//enum:names Plight
type Plight uint8

// The plights.
const (
	PlightPresent Plight = iota // on the board, if only as a contact
	PlightDamaged               // like crippled and captured, never true of a wreck
	PlightCrippled
	PlightDestroyed
	PlightCaptured
	PlightEscaped
	PlightWithdrawn
	PlightRevealed // it has been on the board, and not as a contact
)

func (s *State) allHold(premises []Premise) bool {
	for i := range premises {
		if !s.holds(&premises[i]) {
			return false
		}
	}
	return true
}

func (s *State) holds(p *Premise) bool {
	switch p.Kind {
	case IfRound:
		return s.Round >= p.Rounds
	case IfFlag:
		return p.Least <= s.flags[p.Index] && s.flags[p.Index] <= p.Most
	case IfShips:
		return s.enoughShips(p)
	case IfMet:
		return s.Progress[p.Index].Met
	case IfFailed:
		return !s.Terms.Objectives[p.Index].Cancelled && s.Headway(p.Index).Failed
	case IfAfter:
		f := s.firings[p.Index]
		return f.fired && s.Round >= int(f.first)+p.Rounds
	default:
		for i := range p.Of {
			if s.holds(&p.Of[i]) {
				return p.Kind == IfAny
			}
		}
		return p.Kind == IfNot
	}
}

// enoughShips reports whether a premise about ships holds. It counts no further than it takes to know.
func (s *State) enoughShips(p *Premise) bool {
	n, left := s.countPilots(p), len(p.Ships)
	for ; left > 0 && n <= p.Most && n+left >= p.Least && (n < p.Least || n+left > p.Most); left-- {
		if s.fits(&s.Ships[p.Ships[left-1]], p) {
			n++
		}
	}
	return p.Least <= n && n <= p.Most
}

// measure returns the value of a premise's flag, or how many of its ships are as it asks.
func (s *State) measure(p *Premise) (n int) {
	if p.Kind == IfFlag {
		return s.flags[p.Index]
	}
	for _, id := range p.Ships {
		if s.fits(&s.Ships[id], p) {
			n++
		}
	}
	return n + s.countPilots(p)
}

func (s *State) countPilots(p *Premise) (n int) {
	for _, id := range p.Pilots {
		if s.Flyers[id].is(p.Are) {
			n++
		}
	}
	return n
}

func (s *State) fits(ship *Ship, p *Premise) bool {
	return s.is(ship, p.Are) && (p.In == nil || p.In.Contains(s.whereabouts(ship)))
}

func (s *State) is(ship *Ship, p Plight) bool {
	afloat := ship.Status != ShipReserve && ship.Status != ShipDestroyed
	switch p {
	case PlightPresent:
		return ship.active() || ship.Status == ShipHidden
	case PlightDamaged:
		return afloat && ship.DamagePoints < ship.Hull.DamagePoints
	case PlightCrippled:
		return afloat && ship.Crippled()
	case PlightDestroyed:
		return ship.Status == ShipDestroyed
	case PlightCaptured:
		return afloat && s.captured(ship)
	case PlightEscaped:
		return ship.Status == ShipEscaped
	case PlightWithdrawn:
		return ship.Status == ShipWithdrawn || ship.Recalled
	default:
		return !ship.Status.unseen()
	}
}

func (f *Flyer) is(p Plight) bool {
	switch p {
	case PlightPresent:
		return f.Flying()
	case PlightDamaged:
		return !f.Fate.Out() && f.HP < f.Profile.HP
	case PlightCrippled:
		return !f.Fate.Out() && 2*f.HP <= f.Profile.HP
	case PlightDestroyed:
		return f.Fate.Out()
	case PlightEscaped, PlightWithdrawn:
		return f.Fate == FateEscaped
	case PlightRevealed:
		return f.Fate != FateReserve
	default:
		return false
	}
}
