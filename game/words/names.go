// Package words says in English what the rules mean: names, refusals, rolls and the log.
package words

import (
	"fmt"
	"strings"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// Label makes a heading of a keyword: "full-ahead" becomes "Full ahead".
func Label(keyword fmt.Stringer) string { return Keyword(keyword.String()) }

// Keyword is [Label] for an id or a key of a scenario file.
func Keyword(id string) string { return Sentence(strings.ReplaceAll(id, "-", " ")) }

func plain(keyword fmt.Stringer) string { return strings.ReplaceAll(keyword.String(), "-", " ") }

// Sentence gives our own text a capital letter.
func Sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Side returns a side's name.
func Side(s *rules.State, side rules.SideID) string { return s.Terms.Sides[side].Name }

// Name returns what a unit is called, as far as s knows.
func Name(s *rules.State, u rules.Unit) string {
	switch u.Kind {
	case rules.KindShip:
		if ship := s.ShipOf(u); ship.Status != rules.ShipUnknown {
			return ship.Spec.Name
		}
		return unseenShip
	case rules.KindContact:
		return fmt.Sprintf("Contact %d", u.Index+1)
	case rules.KindWing:
		marque, _, _ := strings.Cut(s.Terms.Craft[s.WingOf(u).Lead].Name, " ")
		return fmt.Sprintf("%s %s %d", marque, Wing(s), u.Index+1)
	case rules.KindSalvo:
		return fmt.Sprintf("Salvo %d", u.Index+1)
	case rules.KindFlyer:
		return Flyer(s, s.FlyerOf(u))
	default:
		return ""
	}
}

// Wing returns the mode's word for squadrons that fly together.
func Wing(s *rules.State) string {
	if s.Waves() {
		return "wave"
	}
	return "wing"
}

// Squadrons returns "3 Starhawk bomber, 1 Fury".
func Squadrons(s *rules.State, ids []rules.SquadronID) string {
	counts := make([]int, len(s.Terms.Craft))
	for _, id := range ids {
		if craft := s.Squadrons[id].Craft; craft != rules.NoCraft {
			counts[craft]++
		}
	}
	var parts []string
	for craft, n := range counts {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, s.Terms.Craft[craft].Name))
		}
	}
	return strings.Join(parts, ", ")
}

// Mode returns a dogfight mode's name.
func Mode(m rules.Mode) string {
	if m == rules.ModePilotBS {
		return "Pilot/BS"
	}
	return Label(m)
}

// Facing returns a facing spelled out.
func Facing(f hex.Facing) string {
	return [...]string{"east", "north-east", "north-west", "west", "south-west", "south-east"}[f]
}

// Role returns "Pilot" or "Gunner 2".
func Role(r rules.Role) string { return strings.Replace(Label(r), "Gunner", "Gunner ", 1) }

// System names what aimed fire is for: "guns", or for FaultNone "hull".
func System(f rules.Fault) string {
	switch f {
	case rules.FaultBattery:
		return "guns"
	case rules.FaultEngines:
		return "engines"
	case rules.FaultBay:
		return "bays"
	default:
		return "hull"
	}
}

// Fault returns what a critical does.
func Fault(f rules.Fault) string {
	return map[rules.Fault]string{
		rules.FaultFire:      "a fire, 1 damage a round",
		rules.FaultThrusters: "thrusters out, no turns",
		rules.FaultSensors:   "sensors out, −4 to gunnery",
		rules.FaultShields:   "shields down",
		rules.FaultEngines:   "engines hit, half speed",
		rules.FaultBattery:   "a battery is out",
		rules.FaultTubes:     "the tubes are out",
		rules.FaultBay:       "a bay is out",
		rules.FaultHold:      "the hold is breached",
	}[f]
}
