package chase

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// perform sets an event's effects going, and returns how many seconds to wait for them.
func (s *Screen) perform(e *rules.Event) float64 {
	state, fx := &s.now.State, &s.effects
	switch e.Kind {
	case rules.EventChaseBegan:
		if e.Target.Kind == rules.KindShip {
			return fx.announce("The run", fmt.Sprintf("%s goes in on %s", words.Name(&s.View.State, e.Actor), words.Name(&s.View.State, e.Target)))
		}
		return fx.announce("A chase", fmt.Sprintf("%s sets on %s", words.Name(&s.View.State, e.Actor), words.Name(&s.View.State, e.Target)))
	case rules.EventChaseEnded:
		if state.RunTarget() != nil {
			return fx.announce("The run is over", words.Count(e.Amount, "squadron")+" lost")
		}
		return fx.announce("The chase is over", words.Count(e.Amount, "squadron")+" lost")
	case rules.EventThrill:
		if name, effect := words.Thrill(e.Chase.Thrill); e.Chase.Thrill != rules.ThrillNone {
			return fx.announce(name, words.Sentence(effect))
		}
	case rules.EventArrived:
		return 0.3
	case rules.EventRolled:
		if s.lookAt(e); e.Test.Purpose == dice.ForStealth {
			return fx.announce("An ambush", words.Side(state, e.Side)+" lies in wait: stealth against sensors")
		}
		if craft := state.FlyerOf(e.Target); e.Test.Purpose == dice.ForFlak && craft != nil {
			s.throwFlak(craft.Group)
		}
		return suspense(e)
	case rules.EventAmbush:
		if state.Hostile(e.Side, state.Terms.Duel.Ambush) {
			return fx.announce("The ambush is spotted", fmt.Sprintf("%s sees it coming, by %d", words.Name(state, e.Actor), e.Amount))
		}
		return fx.announce("The ambush is sprung", fmt.Sprintf("%s goes unseen, by %d", words.Name(state, e.Actor), e.Amount))
	default:
	}
	s.lookAt(e)
	actor, staged := s.spotOf(e.Actor)
	target, aimed := s.spotOf(e.Target)
	switch {
	case aimed && target.craft == nil && e.Kind != rules.EventDeclared && e.Kind != rules.EventDodged:
		return s.performRun(actor, target, e)
	case e.Kind == rules.EventWounded && aimed:
		s.featured = target.craft.ID
		return fx.wound(target, e)
	case e.Kind == rules.EventShotAt && staged && aimed:
		return fx.attack(actor, target, e)
	case !staged || actor.craft == nil:
		return 0
	}
	fx.act(actor, art.FlyerLook(state, actor.craft), e)
	seconds, text, colour := caption(e)
	if text != "" {
		fx.tag(actor, text, colour)
	}
	return seconds
}

// lookAt scrolls to the craft that an event befalls. Effects that would be left in the wrong place end.
func (s *Screen) lookAt(e *rules.Event) {
	state, g := &s.now.State, &s.stage
	groups := [...]rules.GroupID{rules.NoGroup, rules.NoGroup}
	for i, u := range [...]rules.Unit{e.Actor, e.Target} {
		if craft := state.FlyerOf(u); craft != nil && craft.Flying() {
			groups[i] = craft.Group
		}
	}
	if e.Actor.Kind == rules.KindShip || e.Kind == rules.EventShotAt || e.Kind == rules.EventWounded || e.Kind == rules.EventRolled && e.Test.System == dice.SystemTotal {
		slices.Reverse(groups[:])
	}
	if e.Kind != rules.EventOut && g.reveal(groups[0], groups[1]) {
		g.poses, s.effects = nil, effects{}
		g.lay(state)
		g.arrange(state)
	}
}

// caption returns how long an event of one craft takes to show, and what it says over that craft.
func caption(e *rules.Event) (seconds float64, text string, colour ui.Colour) {
	switch e.Kind {
	case rules.EventDeclared, rules.EventSplit:
		return 0.35, "", colour
	case rules.EventDived, rules.EventSkirted, rules.EventClimbedOut, rules.EventShookOff, rules.EventRerolled, rules.EventDodged:
		return 0.55, words.Label(e.Kind), ui.Good
	case rules.EventStunt:
		return 0.7, "Stunt " + words.Signed(e.Amount), ui.Good
	case rules.EventGreyedOut, rules.EventLostControl, rules.EventIgnited:
		return 0.6, words.Label(e.Kind), ui.Bad
	case rules.EventJammed:
		return 0.25, "Jamming", ui.Good
	case rules.EventMissileJammed:
		return 0.7, "Missile jammed", ui.Good
	case rules.EventRestarted:
		return 0.6, words.Label(e.Chase.System) + " restarted", ui.Good
	case rules.EventDisabled:
		return 0.7, words.Label(e.Chase.System) + " hit", ui.Gold
	case rules.EventCascade, rules.EventBurned:
		if e.Cause == rules.CauseEvent {
			return 0.5, words.Signed(-e.Amount), ui.Bad
		}
		return 0.5, words.Label(e.Kind) + " " + words.Signed(-e.Amount), ui.Bad
	case rules.EventOut:
		return 1, words.Label(e.Chase.Fate), ui.Gold
	case rules.EventContest:
		if e.Amount == 0 {
			return 0.5, "Tied", ui.Dim
		}
		return 0.7, fmt.Sprint("Wins by ", e.Amount), ui.Ink
	case rules.EventAdvantageEnded:
		return 0.4, "Advantage lost", ui.Dim
	case rules.EventAdvantage, rules.EventRange:
		return 0.45, "", colour
	default:
		return 0, "", colour
	}
}
