// Package story groups a battle's events into attacks and other episodes, and keeps the score as they
// go. The outcome cards, the log, the round's summary and the results all read it. It needs no display.
package story

import (
	"slices"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// Story is a battle as far as it has been told, as one side knows it.
type Story struct {
	// Episodes are in the order in which they began. Those of a chase on the board give way to one
	// for the whole chase when it ends.
	Episodes []*Episode
	// Standings has the points at the start, and after each event that changed them.
	Standings []Standing

	narrator words.Narrator
	position *rules.View // after the events told
	names    *rules.State
	told     int
	starts   []int // the first event of each round, from round 1

	open       *Episode // which the next event may continue
	checks     *Episode // this round's
	chase      *Episode // under way on the board
	ramPending bool     // the open episode's rammer is on its way
}

// New returns the story of a battle before any event, for the side whose view of its opening that is.
func New(opening *rules.View) *Story {
	var copied rules.Battle
	opening.Sample(&copied)
	s := &Story{position: &rules.View{State: copied.State, Side: opening.Side}}
	s.Standings = []Standing{{Points: s.points()}}
	return s
}

// Told returns how many events have been told.
func (s *Story) Told() int { return s.told }

// Side returns whose knowledge the story has.
func (s *Story) Side() rules.SideID { return s.position.Side }

// Round returns the round that the story has reached, or 0 before the first.
func (s *Story) Round() int { return len(s.starts) }

// Tell goes on to the end of a history that starts with the events already told. Later is the side's
// view after those events, or at any time since.
func (s *Story) Tell(scenario *maps.Scenario, later *rules.State, history rules.Log) {
	for s.narrator.Scenario, s.names = scenario, later; s.told < len(history); s.told++ {
		if later.Sees(s.Side(), &history[s.told]) {
			s.tell(history[s.told])
		}
	}
}

func (s *Story) tell(recorded rules.Event) {
	entry, e := s.narrator.Tell(s.names, recorded)
	line := Line{Entry: entry, Event: s.told, landing: e.Kind == rules.EventLanded, units: s.withOrigins(e.Actor, e.Target)}
	line.Failed = e.Kind == rules.EventRolled && failed(&e)
	episode := s.place(&e, entry.Title != "" && !entry.Heading)
	s.position.Show(&e, s.names)
	if episode != nil {
		if episode.add(line); episode.Kind.Harmful() {
			s.account(episode, &e)
		}
		s.word(episode, &e)
	}
	if s.chase != nil && s.chase != episode {
		if s.chase.add(line); e.Target.Kind == rules.KindShip {
			s.account(s.chase, &e)
		}
	}
	if s.score(episode, &e); entry.Heading {
		s.starts, s.checks = append(s.starts, s.told), nil
	}
}

func (s *Story) withOrigins(actor, target rules.Unit) [4]rules.Unit {
	return [...]rules.Unit{actor, target, s.names.Origin(actor), s.names.Origin(target)}
}

// Outcome returns the attack that was told last, if nothing has followed it and it has an outcome to show.
// So does a duel's contest that changed anything. A chase on the board has one outcome, when it ends.
func (s *Story) Outcome() *Episode {
	if s.open == nil || s.ramPending || s.chase != nil || !s.open.Notable() && (s.open.Kind != Contest || s.open.Result == "") {
		return nil
	}
	return s.open
}

// Ends reports whether there is a [Story.Outcome], and the next event would be no part of it.
func (s *Story) Ends(next *rules.Event) bool {
	return s.Outcome() != nil && !s.continues(next) && !interjects(next)
}

// Outdated reports whether a unit that suffered in an episode has suffered again in the latest.
func (s *Story) Outdated(e *Episode) bool {
	return s.open != nil && s.open.First > e.Last && slices.ContainsFunc(s.open.Tolls, func(again Toll) bool {
		return slices.ContainsFunc(e.Tolls, func(t Toll) bool { return t.Unit == again.Unit })
	})
}
