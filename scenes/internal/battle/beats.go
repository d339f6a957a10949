package battle

import (
	"fmt"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// A beat is how an event is played out on the board. The zero beat takes no time.
type beat struct {
	seconds float64
	draw    func(flash)
	text    string // stays for a moment beside the unit that the event befalls
	colour  ui.Colour

	// climax is how far through the board turns to the position after the event; with 0, at its end.
	climax float64
	// headline makes it a spectacle: the camera closes in, and from the climax is jolted.
	headline string
	// jostle returns how far the actor and the target are thrown from their hexes.
	jostle func(flash) (actor, target ui.Point)
}

// beatOf has no default, so that the linter asks for a beat for each new kind of event.
func beatOf(s *rules.State, e *rules.Event) (b beat) {
	switch e.Kind {
	case rules.EventRolled:
		return rollBeat(e)
	case rules.EventMoved:
		return beat{seconds: 0.21 + 0.055*float64(e.Path.Len())}
	case rules.EventDamaged:
		return damageBeat(e)
	case rules.EventDestroyed:
		return kill(words.Name(s, e.Target), e.Side)
	case rules.EventRammed:
		return ram(words.Name(s, e.Actor), words.Name(s, e.Target))
	case rules.EventCaptured:
		return capture(words.Name(s, e.Target), e.Side)
	case rules.EventExploded:
		return beat{seconds: 0.8, draw: flash.reactor, text: "Reactor explodes", colour: ui.Bad}
	case rules.EventCritical:
		return beat{seconds: 0.4, text: "Critical: " + e.Fault.String(), colour: ui.Gold}
	case rules.EventCrippled, rules.EventCasualty:
		return beat{seconds: 0.5, text: words.Label(e.Kind), colour: ui.Gold}
	case rules.EventOfficerLost:
		return beat{seconds: 0.5, text: "Officer lost", colour: ui.Bad}
	case rules.EventBayShut:
		return beat{seconds: 0.4, text: "Bay closed", colour: ui.Bad}
	case rules.EventDefected:
		return beat{seconds: 0.8, draw: flash.ripple, text: "Changes side", colour: ui.Gold, climax: 0.4}
	case rules.EventTerrain:
		return beat{seconds: 0.9, text: words.Label(e.Terrain), colour: ui.Gold, climax: 0.1}
	case rules.EventGrappled:
		return beat{seconds: 0.4, text: "Grappled", colour: ui.Gold, climax: 0.3}
	case rules.EventArrived, rules.EventWithdrew, rules.EventEscaped:
		return beat{seconds: 0.5, draw: flash.ripple, text: words.Label(e.Kind), colour: ui.Gold, climax: 0.4}
	case rules.EventRevealed:
		if e.Target == (rules.Unit{}) {
			return beat{seconds: 0.6, draw: flash.ripple, text: "Decoy", colour: ui.Dim, climax: 0.4}
		}
		return beat{seconds: 0.6, draw: flash.ripple, text: "Revealed", colour: ui.Gold, climax: 0.4}
	case rules.EventPartiesLost:
		return beat{seconds: 0.4, text: "−" + words.Count(e.Amount, "party"), colour: ui.Bad}
	case rules.EventShotDown:
		return beat{seconds: 0.45, draw: flash.peppered, text: fmt.Sprint(e.Amount, " shot down"), colour: ui.Bad}
	case rules.EventWingHit:
		return beat{seconds: 0.3, draw: flash.peppered, text: "−" + words.Count(e.Amount, "Hit"), colour: ui.Bad}
	case rules.EventMines:
		return beat{seconds: 0.4, draw: flash.peppered, text: words.Count(e.Amount, "mine"), colour: ui.Bad}
	case rules.EventHealed:
		return beat{seconds: 0.1, text: words.Signed(e.Amount), colour: ui.Good}
	case rules.EventAttacked:
		if wing := s.WingOf(e.Actor); wing != nil {
			return beat{seconds: 0.8, draw: func(fx flash) { fx.attackRun(art.WingLook(s, wing)) }}
		}
	case rules.EventStruck:
		return beat{seconds: 0.3, draw: func(fx flash) { fx.tracers(min(e.Amount, 4), fx.to, ui.Gold) }}
	case rules.EventSalvo, rules.EventLaunched, rules.EventLanded:
		return beat{seconds: 0.3, draw: flash.ripple}

	case rules.EventPhase, rules.EventRecovered, rules.EventRepaired, rules.EventUngrappled, rules.EventSpent,
		rules.EventDetached, rules.EventReturning, rules.EventRestored, rules.EventSquadronLost, rules.EventLostAboard,
		rules.EventObjective, rules.EventTriggered, rules.EventConceded, rules.EventEnded,
		rules.EventChose, rules.EventOrdered, rules.EventOpened, rules.EventCancelled, rules.EventTerrainLaid, rules.EventRefitted, rules.EventRentPaid:
		// The panels and the log tell of these.
	case rules.EventChaseBegan, rules.EventChaseEnded, rules.EventStage, rules.EventThrill, rules.EventDived,
		rules.EventSkirted, rules.EventClimbedOut, rules.EventSplit, rules.EventDeclared, rules.EventStunt,
		rules.EventRerolled, rules.EventGreyedOut, rules.EventLostControl, rules.EventRestarted, rules.EventJammed,
		rules.EventShotAt, rules.EventDodged, rules.EventWounded, rules.EventCascade, rules.EventDisabled,
		rules.EventIgnited, rules.EventBurned, rules.EventOut, rules.EventContest, rules.EventAdvantage,
		rules.EventAdvantageEnded, rules.EventRange, rules.EventShookOff, rules.EventAmbush, rules.EventMissileJammed,
		rules.EventRanIn, rules.EventReleased, rules.EventGotOut, rules.EventSilenced:
		// The chase has a screen of its own.
	}
	return b
}

func damageBeat(e *rules.Event) beat {
	b := beat{seconds: 0.21, draw: flash.impact, text: "Armour", colour: ui.Dim, climax: 0.2}
	switch {
	case e.Amount > 0:
		b.seconds, b.text, b.colour = 0.32, words.Signed(-e.Amount), ui.Bad
	case e.Shielded > 0:
		b.seconds, b.text, b.colour = 0.26, "Shields", ui.Good
	}
	return b
}

func rollBeat(e *rules.Event) beat {
	passed := e.Test.Grade(e.Amount).Passed
	switch purpose := e.Test.Purpose; {
	case purpose == dice.ForBoarding:
		return beat{seconds: 0.5, draw: flash.roll}
	case e.Test.System == dice.SystemTotal || words.Routine(purpose):
		return beat{}
	case purpose == dice.ForShot && passed:
		return beat{seconds: 0.24, draw: flash.roll}
	case purpose == dice.ForShot:
		return beat{seconds: 0.24, draw: flash.roll, text: "Miss", colour: ui.Dim}
	case passed:
		return beat{seconds: 0.35, draw: flash.roll, text: words.Purpose(purpose), colour: ui.Good}
	default:
		return beat{seconds: 0.35, draw: flash.roll, text: words.Purpose(purpose) + " failed", colour: ui.Dim}
	}
}
