package battle

import (
	"slices"

	"voidwake/game/ai"
	"voidwake/rules"
)

// pick selects a unit that can be commanded, and shows the sheet of any other.
func (s *Screen) pick(u rules.Unit) {
	if s.control != nil && slices.Contains(s.commandable(), u) {
		s.choose(u)
	} else {
		s.inspected = u
	}
}

// commandable lists the units that the prompted side can select.
func (s *Screen) commandable() []rules.Unit {
	v := s.View
	if actor := v.Next().Actor; actor != (rules.Unit{}) {
		return []rules.Unit{actor}
	}
	units := slices.DeleteFunc(v.Actors(nil), func(u rules.Unit) bool {
		switch v.Next().Question {
		case rules.AskContacts:
			return u.Kind != rules.KindContact
		case rules.AskMove:
			return v.CanMove(u) != nil
		case rules.AskTargets:
			return u.Kind != rules.KindShip
		case rules.AskFlight:
			return u.Kind != rules.KindShip && u.Kind != rules.KindWing
		default:
			return u.Kind == rules.KindNone
		}
	})
	if own := slices.DeleteFunc(slices.Clone(units), s.Handed); len(own) > 0 {
		return own
	}
	return units
}

// nextToCommand keeps the selection while it has something left to do, and otherwise moves it on. In
// Gunnery every ship takes its first target before any takes a second.
func (s *Screen) nextToCommand() rules.Unit {
	units := s.commandable()
	kept := slices.Contains(units, s.selected)
	var pressing func(rules.Unit) bool
	switch q := s.View.Next().Question; {
	case q == rules.AskFlight:
		slices.Reverse(units) // wings before decks, and the one just launched first
		pressing = s.hasSortie
	case q == rules.AskTargets && !s.hadAimed && (s.hasAimed(s.selected) || !s.waiting(s.selected)):
		pressing = s.yetToAim
	case kept && s.waiting(s.selected):
		return s.selected
	default:
		pressing = s.waiting
	}
	if i := slices.IndexFunc(units, pressing); i >= 0 {
		return units[i]
	}
	if i := slices.IndexFunc(units, s.waiting); i >= 0 {
		return units[i]
	}
	if kept || len(units) == 0 {
		return s.selected
	}
	return units[0]
}

// waiting reports whether a unit of the prompted side has something left to do.
func (s *Screen) waiting(u rules.Unit) bool {
	v := s.View
	switch ship := v.ShipOf(u); v.Next().Question {
	case rules.AskMove:
		return v.CanMove(u) == nil
	case rules.AskTargets:
		return ship != nil && ai.SuggestFire(v, ship) != nil
	case rules.AskFlight:
		if wing := v.WingOf(u); wing != nil {
			return wing.CanFly() == nil
		}
		return ship != nil && v.DeckBusy(ship) == nil
	default:
		return true
	}
}
