package rules

import (
	"cmp"

	"voidwake/rules/dice"
	"voidwake/rules/internal/fleet"
)

// Ratings are a crew's or a person's percentile skills (CREW-3).
type Ratings struct{ Command, Pilot, BS int }

// For returns the rating that a duty is rolled on (OFFICER-2).
func (r Ratings) For(d Duty) int {
	switch {
	case d == DutyPilot:
		return r.Pilot
	case d >= DutyGunner1:
		return r.BS
	default:
		return r.Command
	}
}

func (r Ratings) or(usual Ratings) Ratings {
	return Ratings{cmp.Or(r.Command, usual.Command), cmp.Or(r.Pilot, usual.Pilot), cmp.Or(r.BS, usual.BS)}
}

// RatingsOf returns the ratings of an officer, counted from 1, or with [NoOfficer] the crew's.
func (s *ShipSpec) RatingsOf(officer int) Ratings {
	usual := fleet.CrewRating(fleet.CrewLevel(s.Hull.Class, int(s.Quality)))
	crew := s.Ratings.or(Ratings{usual, usual, usual})
	if officer == NoOfficer {
		return crew
	}
	o := &s.Officers[officer-1]
	return Ratings{o.Command, o.Pilot, o.BS}.or(crew)
}

func (s *ShipSpec) nameOf(officer int) string {
	if officer == NoOfficer {
		return ""
	}
	return s.Officers[officer-1].Name
}

// Skill is a rating that is about to be rolled on.
type Skill struct {
	Rating int
	Of     string // the officer whose it is, or "" for the crew
}

// Level is what the skill adds to a station check (CREW-3).
func (k Skill) Level() int { return fleet.RatingLevel(k.Rating) }

func (k Skill) test(p dice.Purpose) dice.Test { return k.own(dice.Percentile(p, k.Rating)) }

// own marks a test as rolled on the skill.
func (k Skill) own(t dice.Test) dice.Test {
	t.By = k.Of
	return t
}

// SkillAt returns what the ship rolls on for a duty (OFFICER-2). The captain's Command serves the
// flight deck and the boarders where they have no officer of their own.
func (s *Ship) SkillAt(d Duty) Skill {
	officer := s.OfficerAt(d)
	if officer == NoOfficer && (d == DutyCoordinator || d == DutyBoarders) {
		officer = s.OfficerAt(DutyCaptain)
	}
	return s.skillOf(officer, d)
}

func (s *Ship) skillOf(officer int, d Duty) Skill {
	return Skill{s.Spec.RatingsOf(officer).For(d), s.Spec.nameOf(officer)}
}

// crewBS is what turrets and tubes fire on.
func (s *Ship) crewBS() int { return s.Spec.RatingsOf(NoOfficer).BS }

// wingSkill is what a wing rolls on as a pilot or a gunner would: its officer's rating, or its
// carrier's crew's.
func (s *State) wingSkill(w *Wing, as Duty) Skill { return s.Ships[w.Carrier].skillOf(w.Officer, as) }

// wingCommand is that of the officer who leads a wing, or else of its carrier's flight deck (DECK-2).
func (s *State) wingCommand(w *Wing) Skill {
	if w.Officer != NoOfficer {
		return s.wingSkill(w, DutyCoordinator)
	}
	return s.Ships[w.Carrier].SkillAt(DutyCoordinator)
}

// boardersCommand is the carrier's: an officer who pilots a boat cannot lead its boarders (DECK-2).
func (s *State) boardersCommand(w *Wing) Skill { return s.Ships[w.Carrier].SkillAt(DutyBoarders) }
