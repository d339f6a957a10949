package story

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
)

// Points are victory points, by side. Allies have the same.
type Points [rules.MaxSides]int

// Standing is the points after an event.
type Standing struct {
	Event, Round int
	Points       Points
}

func (s *Story) points() (p Points) {
	for side := range s.position.Sides {
		p[side] = s.position.Points(rules.SideID(side))
	}
	return p
}

// PointsAfter returns the points at the end of a round, or as far as it has gone.
func (s *Story) PointsAfter(round int) Points {
	later, _ := slices.BinarySearchFunc(s.Standings[1:], round+1, func(at Standing, round int) int { return at.Round - round })
	return s.Standings[later].Points
}

// When returns how many rounds had gone by at an event: 2.5 for the middle of round 3.
func (s *Story) When(event int) float64 {
	begun, _ := slices.BinarySearch(s.starts, event+1)
	if begun == 0 {
		return 0
	}
	start, end := s.starts[begun-1], s.told
	if begun < len(s.starts) {
		end = s.starts[begun]
	}
	return float64(begun-1) + float64(event-start)/float64(end-start)
}

// Teams returns the first side of each team.
func (s *Story) Teams() (teams []rules.SideID) {
	for side, terms := range s.position.Terms.Sides {
		if terms.Team == rules.SideID(side) {
			teams = append(teams, terms.Team)
		}
	}
	return teams
}

// TeamName returns the names of a side and its allies.
func (s *Story) TeamName(team rules.SideID) (name string) {
	for side, terms := range s.position.Terms.Sides {
		if !s.position.Hostile(team, rules.SideID(side)) {
			name = join(" and ", name, terms.Name)
		}
	}
	return name
}

// leader returns the team that is alone in front, or NoSide.
func (s *Story) leader(p Points) rules.SideID {
	teams := s.Teams()
	slices.SortStableFunc(teams, func(a, b rules.SideID) int { return p[b] - p[a] })
	if len(teams) > 1 && p[teams[0]] == p[teams[1]] {
		return rules.NoSide
	}
	return teams[0]
}

// score records any points that an event won, and how much it counts toward a turning point.
func (s *Story) score(episode *Episode, e *rules.Event) {
	if e.Kind == rules.EventRolled || e.Kind == rules.EventMoved {
		return
	}
	before, after := s.Standings[len(s.Standings)-1].Points, s.points()
	if after != before {
		s.Standings = append(s.Standings, Standing{s.told, s.Round(), after})
	}
	if episode == nil || e.Kind == rules.EventEnded {
		return
	}
	swing := 0
	for side := range after {
		episode.Gain[side] += after[side] - before[side]
		swing = max(swing, after[side]-before[side], before[side]-after[side])
	}
	if leader := s.leader(after); leader != s.leader(before) {
		episode.leader = leader
	}
	if e.Kind != rules.EventObjective || s.position.Terms.Objectives[e.Amount].Goal == rules.GoalHold {
		episode.weight += swing + s.stake(e) // other objectives count with the deeds that meet them
	}
}

// stake returns what an event is worth beyond the points that it scores at once: the share of a
// unit's worth that damage took, or its share of the objectives that its fate decides.
func (s *Story) stake(e *rules.Event) int {
	u := cmp.Or(e.Target, e.Actor)
	ship, craft := s.position.ShipOf(u), s.position.FlyerOf(u)
	switch {
	case e.Kind == rules.EventDamaged && ship != nil:
		return ship.Spec.Cost * e.Amount / max(ship.Hull.DamagePoints, 1)
	case e.Kind == rules.EventWounded && craft != nil && s.position.Terms.Duel != nil:
		return craft.Worth() * min(e.Amount, craft.Profile.HP) / max(craft.Profile.HP, 1)
	case e.Kind == rules.EventShotDown:
		return e.Amount
	case e.Kind != rules.EventDestroyed && e.Kind != rules.EventCaptured && e.Kind != rules.EventEscaped && e.Kind != rules.EventOut:
		return 0
	}
	stake := 0
	for _, o := range s.position.Terms.Objectives {
		if ship != nil && slices.Contains(o.Ships, ship.ID) || craft != nil && slices.Contains(o.Pilots, craft.ID) {
			if stake += o.Points / max(o.Count, 1); o.Decisive {
				stake += s.dearest()
			}
		}
	}
	return stake
}

// dearest returns the worth of the dearest unit in the battle.
func (s *Story) dearest() (worth int) {
	for i := range s.position.Ships {
		worth = max(worth, s.position.Ships[i].Spec.Cost)
	}
	for i := range s.position.Flyers {
		worth = max(worth, s.position.Flyers[i].Worth())
	}
	return worth
}

// TurningPoints returns the three episodes that did most to decide the battle, in order, or as many as
// did anything. One that changed the lead counts half as much again.
func (s *Story) TurningPoints() []*Episode {
	const most = 3
	weight := func(e *Episode) int {
		if e.leader != rules.NoSide {
			return 3 * e.weight
		}
		return 2 * e.weight
	}
	turns := slices.DeleteFunc(slices.Clone(s.Episodes), func(e *Episode) bool { return e.weight == 0 })
	slices.SortStableFunc(turns, func(a, b *Episode) int { return weight(b) - weight(a) })
	turns = turns[:min(len(turns), most)]
	slices.SortFunc(turns, func(a, b *Episode) int { return a.First - b.First })
	return turns
}

// Swing says what an episode did to the score: "Concord +120, and the lead".
func (s *Story) Swing(e *Episode) (text string) {
	for _, team := range s.Teams() {
		if e.Gain[team] == 0 {
			continue
		}
		gain := fmt.Sprint(s.TeamName(team), " ", words.Signed(e.Gain[team]))
		if team == e.leader {
			gain += ", and the lead"
		}
		text = join(" · ", text, gain)
	}
	return text
}
