package campaign

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
)

// namesTaken lists the names of every fleet's ships, so that no battle has two alike.
func (f *Fleet) namesTaken(except *Ship) []string {
	var names []string
	for _, fleet := range f.campaign.Fleets {
		for i := range fleet.Ships {
			if &fleet.Ships[i] != except {
				names = append(names, fleet.Ships[i].Name)
			}
		}
	}
	return names
}

// FirstShips returns those that a fleet starts with. Where the players choose its faction, and that does not
// field one of the hulls, the ship is of its nearest instead.
func FirstShips(plan *maps.Campaign, fleet int, faction *maps.Faction) []maps.CampaignShip {
	start, usual := &plan.Fleets[fleet], &maps.Factions()[0]
	ships := slices.Clone(start.Ships)
	for i := range ships {
		s := &ships[i]
		if n := slices.Index(usual.HullIDs, s.Hull); n >= 0 && start.Faction == "" && s.Faction == "" && !slices.Contains(faction.HullIDs, s.Hull) {
			*s = maps.CampaignShip{Name: s.Name, Hull: skirmish.Counterpart(faction, &usual.Warships[n].Hull), Crew: s.Crew, Missions: s.Missions}
		}
	}
	return ships
}

// commission adds a ship, with its squadrons and officers. One with no name is given one.
func (f *Fleet) commission(from maps.CampaignShip, crewed bool) *Ship {
	taken := f.namesTaken(nil)
	if from.Name == "" {
		named := f.campaign.Plan.FactionByID(f.Faction).Fleet()
		for _, name := range taken {
			named.Ships = append(named.Ships, maps.FleetShip{Name: name})
		}
		for _, change := range cmp.Or(f.Report, &Report{}).Changes { // nor that of a ship just lost
			named.Ships = append(named.Ships, maps.FleetShip{Name: change.Subject})
		}
		for _, gone := range f.Gone { // nor one that the story mourns
			named.Ships = append(named.Ships, maps.FleetShip{Name: gone.Given})
		}
		from.Name = skirmish.ShipName(&named)
	}
	f.LastID++
	s := Ship{
		ID: ShipID(f.LastID), Name: maps.UnusedName(from.Name, taken), Hull: from.Hull, Faction: cmp.Or(from.Faction, f.Faction),
		Wardens: from.Wardens, Warhead: from.Warhead, Damage: from.Damage, SalvosSpent: from.SalvosSpent, Refits: from.Perks, Given: from.Given,
	}
	s.design = f.campaign.Plan.Design(s.Hull, s.Faction)
	if crewed {
		s.Crew = &Crew{Hired: from.Crew, Missions: from.Missions}
	}
	for _, o := range from.Officers {
		usual := s.Rating(from.Crew)
		o.Command, o.Pilot, o.BS = cmp.Or(o.Command, usual), cmp.Or(o.Pilot, usual), cmp.Or(o.BS, usual)
		s.Officers = append(s.Officers, Officer{
			Name: o.Name, Command: o.Command, Pilot: o.Pilot, BS: o.BS, Station: o.Station, Also: o.Also, Ace: o.Ace, Daredevil: o.Daredevil, Robot: o.Robot,
			Portrait: o.Portrait,
		})
	}
	if from.Squadrons == nil {
		from.Squadrons = s.design.Squadrons
	}
	for _, q := range from.Squadrons {
		f.raise(q.Craft, s.ID)
	}
	f.Ships = append(f.Ships, s)
	return &f.Ships[len(f.Ships)-1]
}

func (f *Fleet) raise(craft string, ship ShipID) {
	f.LastID++
	f.Squadrons = append(f.Squadrons, Squadron{SquadronID(f.LastID), craft, f.campaign.Plan.CraftType(craft).Size, ship})
}

// putAshore leaves a ship without a crew. One that has served waits for another ship.
func (f *Fleet) putAshore(s *Ship) {
	if s.Crew != nil && s.Crew.Missions > 0 {
		f.Idle = append(slices.Clone(f.Idle), *s.Crew)
		slices.SortStableFunc(f.Idle, func(a, b Crew) int { return b.Missions - a.Missions })
		f.Idle = f.Idle[:min(len(f.Idle), maps.MaxCampaignShips)]
	}
	s.Crew = nil
}

// strikeOff takes a ship out of the fleet. Its crew and squadrons go ashore, and its officers to the
// first ships with room for them.
func (f *Fleet) strikeOff(id ShipID) {
	f.putAshore(f.Ship(id))
	officers := f.Ship(id).Officers
	for _, q := range f.Aboard(id) {
		q.Ship = Ashore
	}
	f.Ships = slices.DeleteFunc(f.Ships, func(s Ship) bool { return s.ID == id })
	for _, needsBay := range [...]bool{true, false} {
		for i := range f.Ships {
			if s := &f.Ships[i]; !needsBay || s.Design().Berths() > 0 {
				n := min(len(officers), rules.MaxOfficers-len(s.Officers))
				s.Officers, officers = f.seated(s, slices.Concat(s.Officers, officers[:n])), officers[n:]
			}
		}
	}
}

// mostKept bounds the squadrons and the memories that ships with no place leave, since a story may give ships without end.
const mostKept = 1000

// welcome adds a ship, or sells it if it cannot move or the fleet is full.
func (f *Fleet) welcome(ship maps.CampaignShip, crewed bool, how string) {
	had := len(f.Squadrons)
	s := f.commission(ship, crewed)
	if hull := &s.Design().Hull; hull.Station() || len(f.Ships) > maps.MaxCampaignShips {
		f.note(Gain, s.Name, "The fleet has no place for this %s, so it is sold.", strings.ToLower(hull.Name))
		f.earn(scrapPrice(hull, s.DamagePoints()), "Sale of "+s.Name)
		if len(f.Squadrons) > mostKept {
			f.Squadrons = f.Squadrons[:had]
		}
		f.lose(s, maps.FateWithdrawn)
		f.strikeOff(s.ID)
		return
	}
	f.note(Gain, s.Name, "This %s %s.", strings.ToLower(s.Design().Name), how)
}

// makePort sees to it that the fleet can sail again, and reports whether it can (CAMPAIGN-6).
func (f *Fleet) makePort() bool {
	f.Attempts, f.Worth = nil, 0
	if relief := f.campaign.Plan.Fleets[f.index()].Relief; relief != "" && !slices.ContainsFunc(f.Ships, func(s Ship) bool { return s.Crew != nil }) {
		if len(f.Ships) == maps.MaxCampaignShips {
			f.Ships[0].Crew = new(Crew)
			f.note(Gain, f.Ships[0].Name, "A relief crew comes aboard.")
		} else {
			f.note(Gain, f.commission(maps.CampaignShip{Hull: relief}, true).Name, "With no crewed ship left, the fleet is sent this one.")
		}
	}
	var cheapest *Ship
	for i := range f.Ships {
		s := &f.Ships[i]
		if s.Sailed = false; s.Crew == nil {
			continue
		}
		if f.Worth += s.Design().Cost + len(f.Aboard(s.ID))*f.campaign.Plan.SquadronCost; cheapest == nil || s.Wage() < cheapest.Wage() {
			cheapest = s
		}
	}
	if cheapest != nil && !f.canSail() {
		cheapest.Moored = false
		f.earn(max(cheapest.Wage()-f.Credits, 0), "An advance on wages")
	}
	return cheapest != nil
}
