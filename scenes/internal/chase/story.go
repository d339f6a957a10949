package chase

import (
	"maps"
	"slices"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
)

// story is the chase as far as it has been shown. It goes forward event by event, since one input can
// end a chase and begin another, and is put right from the match whenever it has caught up.
type story struct {
	now     rules.View
	open    bool // the chase has the window
	told    int  // how many events now has been told
	reached int  // the most that it ever has

	// bookmarks are where watching again may take up a chase: at a person's question and at its start.
	bookmarks map[int]*rules.Battle // by the events before them
	asked     int                   // the events before the last question
}

// keepUp puts the story right once every event has been shown.
func (s *Screen) keepUp() {
	if s.Playing() {
		return
	}
	s.catchUp()
	if s.Deciding() && s.asked != s.told {
		maps.DeleteFunc(s.bookmarks, func(at int, _ *rules.Battle) bool { return at < s.asked || at >= s.told })
		s.asked = s.told
		s.bookmark(s.told)
	}
}

func (s *Screen) catchUp() {
	s.Match.Refresh(&s.now, s.View.Side)
	s.told, s.reached = len(s.Match.History()), len(s.Match.History())
	s.open = s.duel() || s.now.Chase.On && s.watched()
}

func (s *Screen) bookmark(at int) {
	if s.open {
		s.bookmarks[at] = new(rules.Battle)
		s.now.Sample(s.bookmarks[at])
	}
}

// goBack takes the story up at a bookmark. With none there, the board has the window.
func (s *Screen) goBack(at int) {
	position := s.bookmarks[at]
	if s.open = position != nil || s.duel(); position != nil {
		s.now.Update(position, s.View.Side)
	}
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
	switch {
	case began && at >= s.reached:
		s.catchUp()
		s.bookmark(at)
	case began, at < s.told:
		s.goBack(at)
	}
	if began {
		s.stage, s.effects = stage{}, effects{}
	}
	if s.open = s.open && (s.now.Chase.On || s.duel()); s.open {
		advance(&s.now.State, e)
	}
	s.told, s.reached = at+1, max(s.reached, at+1)
}

// ofChase reports whether an event is part of a chase, which the board cannot show.
func ofChase(e *rules.Event) bool {
	return e.Actor.Kind == rules.KindFlyer || e.Kind >= rules.EventChaseBegan && e.Kind <= rules.EventShookOff ||
		e.Kind == rules.EventRolled && (e.Test.Purpose == dice.ForThrill || e.Test.Purpose == dice.ForThrillLot)
}

// latestRolls returns the last few rolls of this chase that have been shown, the latest first.
func (s *Screen) latestRolls(most int) (rolls []*rules.Event) {
	history := s.Match.History()
	for i := min(s.told, len(history)) - 1; i >= 0 && len(rolls) < most && history[i].Kind != rules.EventChaseBegan; i-- {
		if history[i].Kind == rules.EventRolled {
			rolls = append(rolls, &history[i])
		}
	}
	return rolls
}

// advance does what an event did to the look of a chase.
func advance(s *rules.State, e *rules.Event) {
	c, actor, target := &s.Chase, s.FlyerOf(e.Actor), s.FlyerOf(e.Target)
	switch e.Kind {
	case rules.EventChaseEnded:
		c.On = false
	case rules.EventArrived:
		actor.Fate = rules.FateFlying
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
