package rules

import (
	"fmt"
	"reflect"

	"voidwake/rules/hex"
)

// checkIDs returns an error if anything in a stored value names a unit that s does not have, or a
// hex that is not on or beside its board. An id may name nothing only where its tag allows.
func checkIDs[T any](s *State, stored T) error { return s.checkValue(reflect.ValueOf(stored), false) }

func (s *State) checkValue(v reflect.Value, noneAllowed bool) error {
	if !v.IsValid() {
		return nil
	}
	if !s.inRange(v, noneAllowed) {
		return fmt.Errorf("there is no %s %v in this battle", v.Type().Name(), v)
	}
	switch v.Kind() {
	case reflect.Pointer:
		return s.checkValue(v.Elem(), false)
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			if err := s.checkValue(v.Index(i), noneAllowed); err != nil {
				return err
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if s.checkValue(v.Field(i), false) == nil { // tags are slow to read, and a history is long
				continue
			}
			if err := s.checkValue(v.Field(i), v.Type().Field(i).Tag.Get("none") != ""); err != nil {
				return err
			}
		}
	default:
	}
	return nil
}

func (s *State) inRange(v reflect.Value, noneAllowed bool) bool {
	below := func(n int) bool { return v.Int() < int64(n) && (v.Int() >= 0 || v.Int() == -1 && noneAllowed) }
	switch v.Type() {
	case reflect.TypeFor[SideID]():
		return below(len(s.Sides))
	case reflect.TypeFor[ShipID]():
		return below(len(s.Ships))
	case reflect.TypeFor[SquadronID]():
		return below(len(s.Squadrons))
	case reflect.TypeFor[CraftID]():
		return below(len(s.Terms.Craft))
	case reflect.TypeFor[WingID]():
		return below(len(s.Wings))
	case reflect.TypeFor[SalvoID]():
		return below(len(s.Salvos))
	case reflect.TypeFor[FlyerID]():
		return below(len(s.Flyers))
	case reflect.TypeFor[GroupID]():
		return below(len(s.Chase.Groups))
	case reflect.TypeFor[triggerID]():
		return below(len(s.firings))
	case reflect.TypeFor[Unit]():
		u := Unit{UnitKind(v.Field(0).Uint()), int32(v.Field(1).Int())}
		piece, _ := s.Piece(u)
		return u == Unit{} || piece.Side != NoSide
	case reflect.TypeFor[hex.Hex]():
		column, row := hex.Hex{Q: int(v.Field(0).Int()), R: int(v.Field(1).Int())}.Offset()
		return column >= -1 && column <= s.Board.Columns && row >= -1 && row <= s.Board.Rows
	default:
		return true
	}
}

func (s *State) checkHistory(history Log) error {
	officers := s.officerNames()
	for i, e := range history {
		err := checkIDs(s, storedEvent(e))
		if !s.hasSubject(&e) {
			err = fmt.Errorf("there is no %s %d in this battle", e.Kind, e.Amount)
		}
		if !officers[e.Test.By] {
			err = fmt.Errorf("there is no officer %.100q in this battle", e.Test.By)
		}
		if err != nil {
			return fmt.Errorf("event %d of the history: %w", i+1, err)
		}
	}
	return nil
}

// hasSubject reports whether s has the thing that an event's Amount names, if it names one.
func (s *State) hasSubject(e *Event) bool {
	switch e.Kind {
	case EventObjective, EventOpened, EventCancelled:
		return uint(e.Amount) < uint(len(s.Progress)) && !s.Terms.Objectives[e.Amount].Sealed
	case EventTriggered, EventChose:
		return uint(e.Amount) < uint(len(s.firings)) || s.script == noScript
	case EventSquadronLost:
		return uint(e.Amount) < uint(len(s.Squadrons))
	case EventOfficerLost:
		return s.hasOfficer(e.Actor, e.Amount)
	case EventCasualty:
		return e.Amount == NoOfficer || s.hasOfficer(e.Target, e.Amount)
	case EventRecovered:
		return e.Amount == NoOfficer || s.hasOfficer(e.Actor, e.Amount)
	default:
		return true
	}
}

func (s *State) hasOfficer(aboard Unit, officer int) bool {
	ship := s.ShipOf(aboard)
	return ship != nil && uint(officer-1) < uint(len(ship.Spec.Officers))
}

// officerNames returns the names that a test may be rolled by. "" is among them.
func (s *State) officerNames() map[string]bool {
	names := map[string]bool{"": true}
	for i := range s.Ships {
		for _, o := range s.Ships[i].Spec.Officers {
			names[o.Name] = true
		}
	}
	return names
}
