package words

import (
	"fmt"
	"strings"

	"voidwake/rules"
)

// chaseHappening is [happening] for the events of a chase.
func chaseHappening(s *rules.State, e *rules.Event) Entry {
	actor, target, d := Name(s, e.Actor), Name(s, e.Target), e.Chase
	say := func(rule int, format string, args ...any) Entry {
		return Entry{Title: fmt.Sprintf(format, args...), Rule: fmt.Sprint("CHASE-", rule)}
	}
	switch e.Kind {
	case rules.EventChaseBegan:
		if e.Target.Kind == rules.KindShip {
			return say(25, "%s begins its run on %s", actor, target)
		}
		return say(19, "%s and %s close for a chase", actor, target)
	case rules.EventChaseEnded:
		return say(19, "The chase ends with %s lost", Count(e.Amount, "squadron"))
	case rules.EventStage:
		if s.Terms.Duel == nil && (d.Stage == rules.StageThrills || d.Stage == rules.StageDeclare && e.Amount == 1) {
			return say(19, "Chase round %d", e.Amount)
		}
	case rules.EventThrill:
		name, effect := Thrill(d.Thrill)
		if actor != "" {
			name += fmt.Sprintf(" for %s and %s", actor, target)
		}
		return say(10, "%s", name).with(effect)
	case rules.EventDived:
		return say(10, "%s dives into the canyons", actor)
	case rules.EventSkirted:
		return say(10, "%s evades the asteroid", actor)
	case rules.EventClimbedOut:
		return say(10, "%s climbs out of the canyons", actor)
	case rules.EventSplit:
		return say(4, "%s breaks away from %s", actor, target).with(fmt.Sprint("a group of ", e.Amount))
	case rules.EventDeclared:
		how := Manoeuvre(d.Manoeuvre)
		if e.Amount > 0 {
			how += " at " + Signed(-e.Amount)
		}
		if e.Target.Kind == rules.KindShip {
			return say(22, "%s runs in on %s", actor, target).with(strings.Replace(how, Manoeuvre(d.Manoeuvre), RunManoeuvre(d.Manoeuvre), 1))
		}
		if target == "" {
			return say(6, "%s flees", actor).with(how)
		}
		return say(6, "%s pursues %s", actor, target).with(how)
	case rules.EventStunt:
		return say(6, "%s pulls off a stunt for %s", actor, Signed(e.Amount))
	case rules.EventRerolled:
		return say(18, "%s, a Daredevil, tries again", actor)
	case rules.EventLostControl:
		return say(11, "%s loses control", actor)
	case rules.EventRestarted:
		return say(18, "%s has its %s back", actor, d.System)
	case rules.EventShotAt:
		return shotAt(e, actor, target)
	case rules.EventDodged:
		if d.Means == rules.ByGuns {
			return say(14, "%s dodges %s", actor, Count(e.Amount, "hit"))
		}
		return say(14, "%s dodges the %s", actor, map[rules.Means]string{rules.ByMissile: "missile", rules.ByForce: "shove", rules.ByFlak: "flak"}[d.Means])
	case rules.EventCascade:
		if e.Cause == rules.CauseEvent {
			return Entry{Title: fmt.Sprintf("%s loses %d HP", actor, e.Amount), Rule: "EVENT-4"}
		}
		return say(16, "A cascade costs %s %d more HP", actor, e.Amount)
	case rules.EventDisabled:
		return say(16, "%s: %s", actor, fault(d.System))
	case rules.EventBurned:
		return say(17, "%s burns for %d HP", actor, e.Amount)
	case rules.EventOut:
		return out(actor, d.Fate)
	case rules.EventContest:
		if e.Amount == 0 {
			return say(7, "%s and %s tie", actor, target)
		}
		return say(7, "%s outflies %s by %d", actor, target, e.Amount)
	case rules.EventAdvantage:
		return say(7, "%s takes Advantage over %s", actor, target)
	case rules.EventAdvantageEnded:
		return say(7, "%s loses Advantage over %s", actor, target)
	case rules.EventRange:
		if e.Amount < 0 {
			return say(7, "%s and %s close to %s", actor, target, Label(d.Band))
		}
		return say(7, "%s and %s open to %s", actor, target, Label(d.Band))
	case rules.EventShookOff:
		return say(8, "%s shakes off %s", actor, target)
	case rules.EventAmbush:
		if f := s.FlyerOf(e.Actor); f != nil && s.Terms.Duel != nil && !s.Hostile(f.Side, s.Terms.Duel.Ambush) {
			return say(20, "%s springs the ambush on %s, by %d", actor, target, e.Amount)
		}
		return say(20, "%s spots %s lying in wait, by %d", actor, target, e.Amount)
	case rules.EventRanIn:
		return say(22, "%s is at %s range from %s", actor, Label(d.Band), target)
	case rules.EventReleased:
		return say(24, "%s goes for the %s of %s", actor, d.Aim, target)
	case rules.EventGotOut:
		return say(25, "%s gets clear of %s", actor, target)
	case rules.EventSilenced:
		return say(24, "The turrets of %s fall silent", target)
	case rules.EventMissileJammed:
		return say(21, "%s jams the missile from %s", actor, target)
	default:
	}
	return Entry{}
}

func shotAt(e *rules.Event, actor, target string) Entry {
	p := [...]purpose{
		rules.ByGuns:    {rule: "CHASE-12", passed: "%[1]s scores " + Count(e.Amount, "hit") + " on %[2]s", failed: "%[1]s misses %[2]s"},
		rules.ByMissile: {rule: "CHASE-13", passed: "%[1]s puts a missile on %[2]s", failed: "%[1]s misses %[2]s with a missile"},
		rules.ByForce:   {rule: "CHASE-6", passed: "%[1]s crowds %[2]s", failed: "%[1]s fails to force %[2]s"},
	}[e.Chase.Means]
	if e.Amount == 0 {
		return Entry{Title: fill(p.failed, actor, target), Rule: p.rule}
	}
	return Entry{Title: fill(p.passed, actor, target), Rule: p.rule}
}

func out(actor string, fate rules.Fate) Entry {
	text := map[rules.Fate][2]string{
		rules.FateEscaped:   {" escapes", "CHASE-8"},
		rules.FateShotDown:  {" is shot down", "CHASE-17"},
		rules.FateEjected:   {" ejects", "CHASE-17"},
		rules.FateDestroyed: {" is destroyed", "CHASE-17"},
		rules.FateCrashed:   {" crashes", "CHASE-11"},
	}[fate]
	return Entry{Title: actor + text[0], Rule: text[1]}
}
