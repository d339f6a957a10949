package campaign

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/maps"
	"voidwake/rules"
)

// countLosses carries over all that the battle did to the fleet.
func (h homecoming) countLosses() {
	sailed := h.sailed()
	h.logTours(sailed)
	for _, s := range sailed {
		h.Report.Wages += s.Wage()
	}
	var lost []ShipID
	if h.mission.Duel {
		h.afterDuel(sailed)
	} else {
		lost = h.afterBattle(sailed)
	}
	for i := range h.Ships {
		h.Ships[i].Officers = slices.DeleteFunc(h.Ships[i].Officers, func(o Officer) bool { return o == Officer{} })
	}
	h.Squadrons = slices.DeleteFunc(h.Squadrons, func(q Squadron) bool { return q.Left == 0 })
	for _, s := range sailed {
		if s.Crew != nil {
			h.serve(s)
		}
	}
	for _, id := range lost {
		h.strikeOff(id)
	}
	if h.Report.Result == Won {
		h.achieve()
	}
}

// inBattle returns the ships of a position that are those that the fleet sailed, in their order.
func (f *Fleet) inBattle(s *rules.State, side rules.SideID) (fought []*rules.Ship) {
	for i, spec := range f.campaign.battle.Scenario.Setup.Ships {
		if spec.Side == side {
			fought = append(fought, &s.Ships[i])
		}
	}
	return fought[max(len(fought)-len(f.sailed()), 0):]
}

// afterBattle returns the ships that were destroyed or captured.
func (h homecoming) afterBattle(sailed []*Ship) (lost []ShipID) {
	for i, ship := range h.inBattle(h.end, h.station.Side) {
		s, gone := sailed[i], ship.Status == rules.ShipDestroyed || taken(h.end, ship) || h.end.Hostile(ship.Side, h.station.Side)
		switch {
		case ship.Status == rules.ShipDestroyed:
			h.abandon(s)
			h.lose(s, maps.FateDestroyed)
		case gone:
			how := "Captured"
			if ship.Defected {
				how = "Goes over to the enemy"
			}
			h.note(Loss, s.Name, "%s, with its crew.", how)
			s.Crew = nil
			h.lose(s, maps.FateCaptured)
		default:
			h.carryOver(s, ship)
		}
		if gone {
			lost = append(lost, s.ID)
		}
		h.recoverSquadrons(s, ship)
		for n := range s.Officers {
			o := &s.Officers[n]
			if flying := h.leadsAWing(ship, n); !flying && (gone || ship.OfficerAway[n]) {
				h.rescue(s, o)
			}
			if ship.OfficerDown[n] && *o != (Officer{}) {
				h.nurse(s, o)
			}
		}
	}
	return lost
}

// carryOver takes a ship's damage and torpedo stocks. Its crew mends criticals on the way home.
func (h homecoming) carryOver(s *Ship, ship *rules.Ship) {
	var news []string
	damage, salvos, torpedoes := ship.Hull.DamagePoints-ship.DamagePoints, salvosSpent(ship), s.TorpedoesSpent
	if h.Carries(s.ID, rules.TorpedoBomber) {
		left := ship.Stowed + ship.InHold
		for id := range h.end.SquadronsOf(ship, rules.SquadronOut) {
			left += h.end.Squadrons[id].Torpedoes
		}
		torpedoes = max(ship.Hull.BomberTorpedoes()-left, 0)
	}
	if damage != s.Damage {
		news = append(news, fmt.Sprintf("Damage points %d → %d of %d.", s.DamagePoints(), ship.DamagePoints, ship.Hull.DamagePoints))
	}
	if salvos != s.SalvosSpent {
		news = append(news, fmt.Sprintf("%d of %d salvos left.", ship.Hull.Salvos()-salvos, ship.Hull.Salvos()))
	}
	if stock := ship.Hull.BomberTorpedoes(); torpedoes != s.TorpedoesSpent {
		news = append(news, fmt.Sprintf("%d of %d bombers' torpedoes left.", stock-torpedoes, stock))
	}
	switch {
	case damage > s.Damage:
		h.note(Setback, s.Name, "%s", strings.Join(news, " "))
	case len(news) > 0:
		h.note("", s.Name, "%s", strings.Join(news, " "))
	default:
		h.note("", s.Name, "Comes home as it left.")
	}
	s.Damage, s.SalvosSpent, s.TorpedoesSpent = damage, salvos, torpedoes
}

func salvosSpent(ship *rules.Ship) int {
	if ship.Loaded {
		return ship.Hull.Salvos() - ship.Magazine - 1
	}
	return ship.Hull.Salvos() - ship.Magazine
}

// recoverSquadrons is CAMPAIGN-3, for the squadrons that a ship took into the battle.
func (h homecoming) recoverSquadrons(s *Ship, ship *rules.Ship) {
	first := 0
	for _, earlier := range h.end.Ships[:ship.ID] {
		first += len(earlier.Spec.Squadrons)
	}
	roster := h.Aboard(s.ID)
	for _, fought := range h.end.Squadrons[first : first+len(roster)] {
		craft := &h.end.Terms.Craft[fought.Craft]
		i := slices.IndexFunc(roster, func(q *Squadron) bool { return q.Craft == craft.ID && h.Weak(q) == fought.Weak })
		q := roster[i]
		if roster = slices.Delete(roster, i, i+1); fought.Status != rules.SquadronEliminated && fought.LostIn == 0 {
			continue
		}
		roll := h.roll(10, fmt.Sprint("losses ", q.ID))
		how := fmt.Sprintf("Eliminated: d10 %d", roll)
		if craft.Durable {
			how += ", Durable"
		}
		h.loseCraft(s, q, craftLost(craft, roll), how)
	}
}

func (h homecoming) loseCraft(s *Ship, q *Squadron, lost int, how string) {
	craft := h.Type(q)
	lost = min(lost, q.Left)
	q.Left -= lost
	subject := fmt.Sprintf("%s of %s", craft.Name, s.Name)
	switch left := fmt.Sprintf("%s. Loses %d, and has %d of %d", how, lost, q.Left, craft.Size); {
	case q.Left == 0:
		h.note(Loss, subject, "%s. Its last craft are lost.", how)
	case h.Weak(q):
		h.note(Setback, subject, "%s: half strength.", left)
	default:
		h.note(Setback, subject, "%s.", left)
	}
}
