package skirmish

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/ui"
)

// factionButton draws a seat's faction, and reports whether it was used.
func (s *Screen) factionButton(f *ui.Frame, r ui.Rect, seat int) bool {
	faction := s.seats[seat].faction
	return f.Button(r, ui.Button{Caption: "Faction", Label: faction.Name, Named: true, Tip: ui.Card{Title: faction.Name, Note: faction.Summary}})
}

// changeFaction asks for a seat's new faction, and has its fleet follow.
func (s *Screen) changeFaction(i int) {
	s.offerFactions(i, func(faction *maps.Faction) {
		fleet := &s.plan.Seats[i].Fleet
		*fleet, s.seats[i].pinned, s.seats[i].unsaved = inFaction(*fleet, faction), true, s.seats[i].own
		s.replan()
	})
}

// offerFactions opens the dialog of those that a seat may change to.
func (s *Screen) offerFactions(seat int, take func(*maps.Faction)) {
	now := s.seats[seat].faction
	d := &choose.Factions{Title: fmt.Sprintf("Seat %d's faction", seat+1), Among: maps.AllFactions(), Chosen: now.ID, Side: sideOf(seat)}
	if s.guest != nil {
		d.Note = "The host takes a pack's faction if it comes with the game, or the battle's maker uses it."
	} else if s.seats[seat].own {
		d.Note = "A ship that the new faction does not field becomes its nearest."
	}
	if !slices.ContainsFunc(d.Among, func(f maps.Faction) bool { return f.ID == now.ID }) {
		d.Among = append(d.Among, *now)
	}
	d.Close, d.Take = func() { s.choosing = nil }, func(picked *maps.Faction) {
		if picked.ID != now.ID {
			take(picked)
		}
	}
	s.choosing = d.Describe
}

// inFaction returns a fleet as one of another faction, or of a newer edition of its own. Its name follows,
// if that begins with the faction's.
func inFaction(fleet maps.Fleet, to *maps.Faction) maps.Fleet {
	from := fleet.OwnFaction()
	ships, _, _ := fleet.Outfit()
	if rest, named := strings.CutPrefix(fleet.Name, from.Name+" "); named {
		fleet.Name = fmt.Sprintf("%.50s %.45s", to.Name, rest)
	}
	if fleet.Faction = to.ID; from.Designs == "" && to.Designs == "" {
		return fleet
	}
	both, agree := joined(fleet.Designs, to.Designs)
	if fleet.Designs = to.Designs; from.Designs == "" && agree {
		fleet.Designs = both
	}
	fleet.Ships, fleet.Pilots = slices.Clone(fleet.Ships), slices.Clone(fleet.Pilots)
	for i := range ships {
		if s := &fleet.Ships[i]; !couldHave(fleet, []maps.FleetShip{{Name: s.Name, Hull: s.Hull}}, nil) {
			s.Hull = skirmish.Counterpart(to, &ships[i].Hull)
		}
		if s := &fleet.Ships[i]; !couldHave(fleet, []maps.FleetShip{ungrouped(*s)}, nil) {
			*s = maps.FleetShip{Name: s.Name, Hull: s.Hull, Crew: s.Crew, Flagship: s.Flagship, Group: s.Group, Leader: s.Leader}
		}
	}
	for i := range fleet.Pilots {
		if !couldHave(fleet, nil, fleet.Pilots[i:i+1]) {
			fleet.Pilots[i].Craft = to.Fighters[0]
		}
	}
	return fleet
}

func ungrouped(ship maps.FleetShip) maps.FleetShip {
	ship.Group, ship.Leader = "", false
	return ship
}

// couldHave reports whether a fleet could have some ships and pilots in place of its own.
func couldHave(fleet maps.Fleet, ships []maps.FleetShip, pilots []maps.FleetPilot) bool {
	fleet.Ships, fleet.Pilots = ships, pilots
	_, _, err := fleet.Outfit()
	return err == nil
}
