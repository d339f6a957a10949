// Package words says in English what the rules mean: names, refusals, rolls and the log.
package words

import (
	"fmt"
	"math/big"
	"strings"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// Label makes a heading of a keyword: "full-ahead" becomes "Full ahead".
func Label(keyword fmt.Stringer) string { return Sentence(plain(keyword)) }

func plain(keyword fmt.Stringer) string { return strings.ReplaceAll(keyword.String(), "-", " ") }

// Sentence gives our own text a capital letter.
func Sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Signed returns "+2" or "−4".
func Signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

// Percent rounds a chance, but never to a certainty that it is not.
func Percent(chance *big.Rat) string {
	percent := new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(0)
	switch {
	case percent == "0" && chance.Sign() > 0:
		return "<1%"
	case percent == "100" && !chance.IsInt():
		return ">99%"
	}
	return percent + "%"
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
