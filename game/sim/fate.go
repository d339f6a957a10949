package sim

import (
	"fmt"

	"voidwake/rules"
)

// A fate is how a ship, or a craft in a duel, ended a game.
type fate uint8

const (
	intact fate = iota
	crippled
	destroyed
	captured
	withdrawn
	escaped
	defected
	absent // it never arrived
	fateKinds
)

var fateNames = [fateKinds]string{"intact", "crippled", "destroyed", "captured", "withdrawn", "escaped", "defected", "absent"}

func shipFate(s *rules.State, ship *rules.Ship) fate {
	switch {
	case ship.Status == rules.ShipDestroyed:
		return destroyed
	case s.Hostile(ship.Side, ship.Spec.Side):
		return captured
	case ship.Status == rules.ShipWithdrawn || ship.Recalled:
		return withdrawn
	case ship.Status == rules.ShipEscaped:
		return escaped
	case ship.Status == rules.ShipReserve:
		return absent
	case ship.Defected:
		return defected
	case ship.Crippled():
		return crippled
	}
	return intact
}

func flyerFate(f *rules.Flyer) fate {
	switch {
	case f.Fate.Out():
		return destroyed
	case f.Fate == rules.FateEscaped:
		return escaped
	case f.Fate == rules.FateReserve:
		return absent
	case f.HP <= 0:
		return crippled
	}
	return intact
}

func pilotName(p *rules.PilotSpec) string {
	if p.Number > 0 {
		return fmt.Sprint(p.Name, " ", p.Number)
	}
	return p.Name
}
