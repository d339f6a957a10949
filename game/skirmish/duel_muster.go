package skirmish

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"voidwake/maps"
	"voidwake/rules"
)

// PilotName returns a call sign in the style of a fleet's faction that none of its pilots has.
func PilotName(fleet *maps.Fleet) string {
	var signs []string
	if faction := fleet.OwnFaction(); faction != nil {
		signs = faction.CallSigns
	}
	return callSign(signs, 0, fleet.Pilots)
}

func callSign(signs []string, from int, others []maps.FleetPilot) string {
	var taken []string
	for _, pilot := range others {
		taken = append(taken, pilot.Name)
	}
	for i := range signs {
		if name := signs[(from+i)%len(signs)]; maps.UnusedName(name, taken) == name {
			return name
		}
	}
	return maps.UnusedName("Pilot", taken)
}

// A recruit is an entry of pilots being trained.
type recruit struct {
	rules.Aviator
	count int
}

// A flightSchool spends a limit on recruits.
type flightSchool struct {
	source   *rand.Rand
	craft    []rules.Craft
	limit    int
	recruits []recruit
}

// musterPilots builds a seat's pilots to its limit: a leader, and with more points a wingman and flights of mooks.
func (p *Plan) musterPilots(seat int, faction *maps.Faction) maps.Fleet {
	source := stream(p.Seed, forFleets+use(seat))
	fleet := newFleet(faction, source)
	school := flightSchool{source: source, limit: p.Limit(seat)}
	_, school.craft, _ = fleet.Flight()
	if p.Duel.Target != "" && p.campOf(seat) == besiegers {
		school.enrol(pick(source, faction.Bombers), rules.Aviator{}, min(max(school.limit/60, 1), 4))
	}
	school.enrolFighters(faction.Fighters)
	school.train()
	var others []maps.FleetPilot
	for i := range p.Seats {
		if i != seat {
			others = append(others, p.Seats[i].Fleet.Pilots...)
		}
	}
	for _, r := range school.recruits {
		name := callSign(faction.CallSigns, source.IntN(len(faction.CallSigns)), slices.Concat(others, fleet.Pilots))
		fleet.Pilots = append(fleet.Pilots, r.entry(name, school.craft))
	}
	return fleet
}

func (s *flightSchool) spent() (points, craft int) {
	for i := range s.recruits {
		r := &s.recruits[i]
		points, craft = points+r.count*pilotPrice(&r.Aviator, &s.craft[r.Craft]), craft+r.count
	}
	return points, craft
}

// enrol adds raw pilots, if there are the points and the room for them.
func (s *flightSchool) enrol(craft string, a rules.Aviator, count int) {
	const raw = 11
	a.Pilot, a.Gunnery, a.Craft = raw, raw, rules.CraftID(slices.IndexFunc(s.craft, func(c rules.Craft) bool { return c.ID == craft }))
	s.recruits = append(s.recruits, recruit{a, count})
	if points, flying := s.spent(); points > s.limit || flying > maps.MostFleetPilots {
		s.recruits = s.recruits[:len(s.recruits)-1]
	}
}

// enrolFighters adds entries until a fair part of the limit is gone, and leaves the rest for training.
func (s *flightSchool) enrolFighters(types []string) {
	const tries = 12
	enough := s.limit * (25 + s.source.IntN(25)) / 100
	for i := range tries {
		if points, _ := s.spent(); points >= enough {
			return
		}
		switch {
		case i == 0 && s.source.IntN(3) == 0:
			s.enrol(pick(s.source, types), rules.Aviator{Ace: true}, 1)
		case len(s.recruits) == 0 || s.source.IntN(2) == 0:
			s.enrol(pick(s.source, types), rules.Aviator{}, 1)
		default:
			s.enrol(types[0], rules.Aviator{Mook: true}, 2+s.source.IntN(2))
		}
	}
}

// train tries one small improvement after another, and keeps those that can be paid for.
func (s *flightSchool) train() {
	const tries, best, bestMook = 1000, 18, 14
	for i := 0; i < tries && len(s.recruits) > 0; i++ {
		r := &s.recruits[s.source.IntN(len(s.recruits))]
		before, most := *r, best
		if r.Mook {
			most = bestMook
		}
		switch lesson := s.source.IntN(11); {
		case lesson < 8 && r.Pilot <= r.Gunnery+lesson%3:
			r.Pilot = min(r.Pilot+1, most)
		case lesson < 8:
			r.Gunnery = min(r.Gunnery+1, most)
		case r.count > 1:
		case lesson == 8:
			r.Daredevil = r.Pilot >= 13
		case lesson == 9:
			r.Robot = min(max(r.Robot+1, 12), r.Pilot+1)
		default:
			r.BasicSpeed = min(cmp.Or(r.BasicSpeed, rules.UsualBasicSpeed)+1, rules.UsualBasicSpeed+r.Pilot/2)
		}
		if points, _ := s.spent(); points > s.limit {
			*r = before
		}
	}
}

func (r *recruit) entry(name string, craft []rules.Craft) maps.FleetPilot {
	pilot := maps.FleetPilot{
		Name: name, Craft: craft[r.Craft].ID, Pilot: r.Pilot, Gunnery: r.Gunnery, Mook: r.Mook, Robot: r.Robot, BasicSpeed: float64(r.BasicSpeed) / 4,
	}
	if r.count > 1 {
		pilot.Count = r.count
	}
	if r.Ace {
		pilot.Traits = append(pilot.Traits, "ace")
	}
	if r.Daredevil {
		pilot.Traits = append(pilot.Traits, "daredevil")
	}
	return pilot
}
