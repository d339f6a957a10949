package rules

import (
	"fmt"
	"strings"

	"voidwake/rules/hex"
)

// Each id is an index into the matching list of the [State], and keeps its meaning all battle.
type (
	// SideID names a side.
	SideID int16
	// ShipID names a ship.
	ShipID int16
	// ContactID names a contact.
	ContactID int16
	// SquadronID names a squadron.
	SquadronID int16
	// CraftID names a craft type of the [Terms].
	CraftID int16
	// WingID names a wing.
	WingID int32
	// SalvoID names a salvo.
	SalvoID int32
)

// The ids that name nothing.
const (
	NoSide  SideID  = -1
	NoShip  ShipID  = -1
	NoCraft CraftID = -1
)

// UnitKind says which list a [Unit] is in.
//
//enum:names Kind
type UnitKind uint8

// The kinds of unit.
const (
	KindNone UnitKind = iota
	KindShip
	KindContact
	KindWing
	KindSalvo
	KindFlyer
)

// Unit names anything that acts or is acted on. The zero Unit is nothing.
type Unit struct {
	Kind  UnitKind
	Index int32
}

// Unit returns the ship as a unit.
func (id ShipID) Unit() Unit { return Unit{KindShip, int32(id)} }

// Unit returns the contact as a unit.
func (id ContactID) Unit() Unit { return Unit{KindContact, int32(id)} }

// Unit returns the wing as a unit.
func (id WingID) Unit() Unit { return Unit{KindWing, int32(id)} }

// Unit returns the salvo as a unit.
func (id SalvoID) Unit() Unit { return Unit{KindSalvo, int32(id)} }

// MarshalText implements [encoding.TextMarshaler].
func (u Unit) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%s %d", u.Kind, u.Index), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (u *Unit) UnmarshalText(text []byte) error {
	kind, index, _ := strings.Cut(string(text), " ")
	if _, err := fmt.Sscan(index, &u.Index); err != nil {
		return fmt.Errorf(`%q is not a unit, such as "ship 2"`, text)
	}
	return u.Kind.UnmarshalText([]byte(kind))
}

// Piece is what every unit on the board has.
type Piece struct {
	Side   SideID
	At     hex.Hex
	Facing hex.Facing
}

// Piece returns where u is, or last was, and whether it is on the board now.
func (s *State) Piece(u Unit) (p Piece, onBoard bool) {
	if ship := s.ShipOf(u); ship != nil {
		return ship.Piece, ship.Status == ShipActive
	}
	if wing := s.WingOf(u); wing != nil {
		return wing.Piece, !wing.Gone
	}
	if salvo := s.SalvoOf(u); salvo != nil {
		return salvo.Piece, salvo.Torpedoes > 0
	}
	if contact := s.ContactOf(u); contact != nil {
		return contact.Piece, !contact.Gone
	}
	if flyer := s.FlyerOf(u); flyer != nil {
		return Piece{Side: flyer.Side}, false
	}
	return Piece{Side: NoSide}, false
}

func (s *State) onBoard(u Unit) bool {
	_, ok := s.Piece(u)
	return ok
}

// ShipOf returns the ship that u names, or nil.
func (s *State) ShipOf(u Unit) *Ship { return find(s.Ships, u, KindShip) }

// WingOf returns the wing that u names, or nil.
func (s *State) WingOf(u Unit) *Wing { return find(s.Wings, u, KindWing) }

// SalvoOf returns the salvo that u names, or nil.
func (s *State) SalvoOf(u Unit) *Salvo { return find(s.Salvos, u, KindSalvo) }

// ContactOf returns the contact that u names, or nil.
func (s *State) ContactOf(u Unit) *Contact { return find(s.Contacts, u, KindContact) }

func find[T any](list []T, u Unit, kind UnitKind) *T {
	if u.Kind != kind || uint(u.Index) >= uint(len(list)) {
		return nil
	}
	return &list[u.Index]
}

// Origin returns the ship that a wing or salvo came from, and any other unit as it is.
func (s *State) Origin(u Unit) Unit {
	if salvo := s.SalvoOf(u); salvo != nil {
		u = salvo.Launcher
	}
	if wing := s.WingOf(u); wing != nil {
		return wing.Carrier.Unit()
	}
	return u
}
