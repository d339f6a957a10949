package words

import (
	"fmt"
	"strings"

	"voidwake/rules"
)

// happening tells an event that needs nothing but itself. Those that a roll has already told have no title.
func happening(s *rules.State, e *rules.Event) Entry {
	actor, target := Name(s, e.Actor), Name(s, e.Target)
	say := func(rule, format string, args ...any) Entry {
		return Entry{Title: fmt.Sprintf(format, args...), Rule: rule}
	}
	switch e.Kind {
	case rules.EventMoved:
		return moved(e, actor)
	case rules.EventCrippled:
		return say("HULL-3", "%s is crippled", target)
	case rules.EventCritical:
		return say("HULL-4", "%s: %s", target, Fault(e.Fault))
	case rules.EventCasualty:
		return casualty(s, e.Target, e, "is a casualty")
	case rules.EventRecovered:
		return casualty(s, e.Actor, e, "is back")
	case rules.EventRepaired:
		return say("CREW-7", "%s has dealt with its %s", actor, plain(e.Fault))
	case rules.EventHealed:
		return say("HULL-2", "%s heals %d", actor, e.Amount)
	case rules.EventDestroyed:
		return say("HULL-3", "%s is destroyed", target)
	case rules.EventExploded:
		return say("HULL-3", "%s explodes", actor)
	case rules.EventRammed:
		return say("RAM-4", "%s rams %s", actor, target)
	case rules.EventUngrappled:
		return say("BOARDING-2", "%s lets go of %s", actor, target)
	case rules.EventPartiesLost:
		return say("BOARDING-1", "%s loses %s", target, Count(e.Amount, "party"))
	case rules.EventCaptured:
		return say("BOARDING-3", "%s captures %s", actor, target)
	case rules.EventSalvo:
		return say("TORP-1", "%s launches %s", actor, Count(e.Amount, "torpedo"))
	case rules.EventShotDown:
		if e.Target.Kind == rules.KindSalvo {
			return say("TORP-3", "%s loses %s", target, Count(e.Amount, "torpedo"))
		}
		return say("PCT-9", "%s loses %s", target, Count(e.Amount, "squadron"))
	case rules.EventLostAboard:
		return say("DECK-1", "%s loses the %s aboard", target, strings.TrimPrefix(Count(e.Amount, "squadron"), "1 "))
	case rules.EventOfficerLost:
		return say("DECK-2", "%s is lost with %s", officer(s.ShipOf(e.Actor), e.Amount), target)
	case rules.EventBayShut:
		return say("PBS-1", "%s has a bay closed for %s", actor, Count(e.Amount, "round"))
	case rules.EventWingHit:
		return say("PBS-8", "%s loses %s", target, Count(e.Amount, "Hit"))
	case rules.EventStruck:
		return say("HULL-1", "%s scores %s on %s", actor, Count(e.Amount, "hit"), target)
	case rules.EventMines:
		return say("BOARD-4", "%s sets off %s", target, Count(e.Amount, "mine"))
	case rules.EventSpent:
		return say("TORP-2", "%s is spent", actor)
	case rules.EventArrived:
		return say("WIN-1", "%s arrives", actor)
	case rules.EventWithdrew:
		return say("BOARD-3", "%s withdraws", actor)
	case rules.EventEscaped:
		return say("WIN-3", "%s escapes", actor)
	case rules.EventRevealed:
		if target == "" {
			target = "a decoy"
		}
		return say("CONTACT-2", "%s is %s", actor, target)
	case rules.EventLaunched:
		return say("DECK-1", "%s launches %s", actor, target).with(Label(e.Mission) + ": " + Count(e.Amount, "squadron"))
	case rules.EventAttacked:
		return say("CRAFT-4", "%s attacks %s", actor, target)
	case rules.EventDetached:
		return say("PBS-8", "%s leaves %s", target, actor)
	case rules.EventReturning:
		return say("CRAFT-5", "%s turns for home", actor)
	case rules.EventLanded:
		return say("BAY-3", "%s lands %s on %s", actor, Count(e.Amount, "squadron"), target)
	case rules.EventRestored:
		return say("PCT-9", "%s has %s back", actor, Count(e.Amount, "squadron"))
	default:
		return chaseHappening(s, e)
	}
}

func moved(e *rules.Event, actor string) Entry {
	entry := Entry{Title: fmt.Sprintf("%s moves %d VU", actor, e.Path.Len()), Rule: "MOVE-1"}
	switch {
	case e.Actor.Kind == rules.KindSalvo:
		entry.Rule = "TORP-2"
	case e.Actor.Kind == rules.KindWing:
		entry.Rule = "CRAFT-4"
	case e.Path.Len() == 0:
		entry.Title = actor + " holds its place"
	}
	entry.Detail = fmt.Sprintf("to %s, facing %s", e.Path.From(e.At), Facing(e.Facing))
	return entry
}
