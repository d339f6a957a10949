package chase

import (
	"cmp"
	"maps"
	"slices"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
)

// story is the chase as far as it has been shown. It goes forward event by event, since one input can
// end a chase and begin another, and is put right from the match after each input's last event.
type story struct {
	now     rules.View
	open    bool // the chase has the window
	told    int  // how many events now has been told
	reached int  // the most that it ever has
	// bookmarks are the positions that it was put right to, by the events before them, for watching again.
	bookmarks map[int]*rules.Battle
}

// keepUp puts the story right if every event has been shown, skipped or undone.
func (s *Screen) keepUp() {
	if s.Playing() {
		return
	}
	s.told, s.reached = len(s.Past()), len(s.Past())
	s.Match.Refresh(&s.now, s.View.Side)
	s.open = s.wanted()
	s.bookmark(s.told)
}

// wanted reports whether the position as told is one for this screen.
func (s *Screen) wanted() bool { return s.duel() || s.now.Chase.On && s.watched() }

func (s *Screen) bookmark(told int) {
	const eventsKept = 1000
	maps.DeleteFunc(s.bookmarks, func(at int, _ *rules.Battle) bool { return at < told-eventsKept || at > told })
	if s.open {
		s.bookmarks[told] = cmp.Or(s.bookmarks[told], new(rules.Battle))
		s.now.Sample(s.bookmarks[told])
	}
}

// turnTo takes the story to a bookmark, and reports whether there is one.
func (s *Screen) turnTo(told int) bool {
	position := s.bookmarks[told]
	if position != nil {
		s.now.Update(position, s.View.Side)
	}
	return position != nil
}

// watched reports whether a chase on the board is worth leaving the board for: a person in it has not
// left every chase to the computer, or people are only watching.
func (s *Screen) watched() bool {
	return !slices.Contains(s.Match.Players, game.Human) || slices.ContainsFunc(s.now.Chasers(), func(f rules.Flyer) bool {
		return s.Human(f.Side) && s.Autopilot(f.Side) != table.ForBattle
	})
}

// tell takes the story past the event that is about to be shown.
func (s *Screen) tell(e *rules.Event) {
	at, began := len(s.Past()), e.Kind == rules.EventChaseBegan
	fresh, last := at >= s.reached, at+1 == len(s.Match.History())
	if at < s.told {
		s.open = s.turnTo(at)
	}
	s.told, s.reached = at+1, max(s.reached, at+1)
	if began {
		s.stage, s.effects = stage{}, effects{}
	}
	switch s.open = s.open && s.wanted() && !began; {
	case fresh && (began || last && s.open):
		s.Match.Refresh(&s.now, s.View.Side)
		s.open = s.open || s.wanted()
		s.bookmark(s.told)
	case !fresh && s.turnTo(s.told):
		s.open = s.open || s.wanted()
	case s.open:
		advance(&s.now.State, e)
	}
}

// ofChase reports whether an event is part of a chase, which the board cannot show.
func ofChase(e *rules.Event) bool {
	return e.Actor.Kind == rules.KindFlyer || e.Kind >= rules.EventChaseBegan && e.Kind <= rules.EventShookOff ||
		e.Kind == rules.EventRolled && (e.Test.Purpose == dice.ForThrill || e.Test.Purpose == dice.ForThrillLot)
}

// advance does what an event did to the look of a chase.
func advance(s *rules.State, e *rules.Event) {
	c, actor, target := &s.Chase, s.FlyerOf(e.Actor), s.FlyerOf(e.Target)
	switch e.Kind {
	case rules.EventChaseEnded:
		c.On = false
	case rules.EventStage:
		c.Stage, c.Round = e.Chase.Stage, e.Amount
	case rules.EventThrill:
		c.Thrill = e.Chase.Thrill
	case rules.EventWounded:
		target.HP -= e.Amount
		target.Drain += e.Amount + e.Shielded + e.Armoured
	case rules.EventCascade, rules.EventBurned:
		actor.HP -= e.Amount
	case rules.EventOut:
		actor.Fate = e.Chase.Fate
	case rules.EventLostControl:
		actor.Spinning = true
	case rules.EventDisabled, rules.EventRestarted:
		actor.Disabled[e.Chase.System] = e.Kind == rules.EventDisabled
	case rules.EventDeclared:
		group := &c.Groups[actor.Group]
		group.Declared, group.Declaration.Manoeuvre, group.Declaration.Prey = true, e.Chase.Manoeuvre, rules.NoGroup
		if group.Declaration.Risk = e.Amount; target != nil {
			group.Declaration.Prey = target.Group
		}
	case rules.EventDived, rules.EventClimbedOut:
		c.Groups[actor.Group].InCanyons = e.Kind == rules.EventDived
	case rules.EventRange:
		c.Pair(actor.Group, target.Group).Band = e.Chase.Band
	case rules.EventAdvantage:
		c.Pair(actor.Group, target.Group).Advantage = actor.Group
	case rules.EventAdvantageEnded:
		c.Pair(actor.Group, target.Group).Advantage = rules.NoGroup
	default:
	}
}
