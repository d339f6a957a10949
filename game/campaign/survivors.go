package campaign

import (
	"fmt"

	"voidwake/game/words"
	"voidwake/rules"
)

// abandon tests whether the crew of a destroyed ship reaches the boats.
func (h homecoming) abandon(s *Ship) {
	const routine = 30
	roll, target := h.roll(100, fmt.Sprint("boats ", s.ID)), s.Rating(s.Crew.Quality())+routine
	if percentile(target).Grade(roll).Passed {
		h.note(Loss, s.Name, "Destroyed. Its crew reaches the boats: d100 %d against %d.", roll, target)
		return
	}
	h.note(Loss, s.Name, "Destroyed, with its crew: d100 %d against %d.", roll, target)
	s.Crew = nil
}

func (h homecoming) leadsAWing(ship *rules.Ship, officer int) bool {
	for wing := range h.end.Flying() {
		if wing.Carrier == ship.ID && wing.Officer == officer+1 {
			return true
		}
	}
	return false
}

// rescue tests the Pilot rating of an officer who is adrift.
func (h homecoming) rescue(s *Ship, o *Officer) {
	roll := h.roll(100, fmt.Sprint("rescue ", s.ID, o.Name))
	if o.mention("adrift"); h.lucky(o) {
		h.note(Setback, o.Name, "Adrift, and picked up, with their usual luck.")
		return
	}
	if percentile(o.Pilot).Grade(roll).Passed {
		h.note(Setback, o.Name, "Adrift, and picked up: d100 %d against Pilot %d.", roll, o.Pilot)
		return
	}
	h.note(Loss, o.Name, "Adrift, and never found: d100 %d against Pilot %d.", roll, o.Pilot)
	h.mourn(s, o, "Adrift, and never found")
}

// nurse tests whether an officer who ended the battle as a casualty lives (CAMPAIGN-7).
func (h homecoming) nurse(s *Ship, o *Officer) {
	const usualChance, scar = 75, 5
	lives := usualChance
	if o.mention("wounded"); h.lucky(o) {
		lives = 100
	}
	roll := h.roll(100, fmt.Sprint("wounds ", s.ID, o.Name))
	if !percentile(lives).Grade(roll).Passed {
		h.note(Loss, o.Name, "Dies of wounds: d100 %d against %d.", roll, lives)
		h.mourn(s, o, "Died of wounds")
		return
	}
	o.Command, o.Pilot, o.BS = max(o.Command-scar, 1), max(o.Pilot-scar, 1), max(o.BS-scar, 1)
	h.note(Setback, o.Name, "Wounded, and lives: d100 %d against %d. Loses %d from each rating.", roll, lives, scar)
}

// mourn adds an officer to the fleet's fallen, and blanks them.
func (h homecoming) mourn(s *Ship, o *Officer, fate string) {
	h.Fallen = append(h.Fallen, Fallen{o.Name, s.Name, len(h.campaign.Record) + 1, fate})
	*o = Officer{}
}

// serve counts the mission for a crew that came home (CAMPAIGN-2). Its officers learn from a victory.
func (h homecoming) serve(s *Ship) {
	const lesson, mostLearned = 2, 80
	before := s.Crew.Quality()
	if s.Crew.Missions++; s.Crew.Quality() != before {
		h.note(Gain, s.Name, "After %s its crew is %s, at the same wage.", words.Count(s.Crew.Missions, "mission"), s.Crew.Quality())
	}
	for i := range s.Officers {
		o, was := &s.Officers[i], s.Officers[i]
		for _, rating := range [...]*int{&o.Command, &o.Pilot, &o.BS} {
			if h.Report.Result == Won && *rating < mostLearned {
				*rating = min(*rating+lesson, mostLearned)
			}
		}
		if *o != was {
			h.note(Gain, o.Name, "Learns from the victory: Command %d, Pilot %d, BS %d.", o.Command, o.Pilot, o.BS)
		}
		if h.TraitsOffered(o) != nil {
			h.note(Gain, o.Name, "Has a trait to choose, after %s.", words.Count(len(o.Career.Tours), "mission"))
		}
	}
}
