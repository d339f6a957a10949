package battle

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// effects is the words that drift up from units. They outlast the events that raise them.
type effects struct{ floating []floater }

type floater struct {
	at     hex.Hex
	text   string
	colour ui.Colour
	age    float64
}

const floaterLife = 1.5

func (fx *effects) raise(at hex.Hex, text string, colour ui.Colour) {
	fx.floating = append(fx.floating, floater{at: at, text: text, colour: colour})
}

// Begin implements [table.Surface].
func (s *Screen) Begin(e *rules.Event) float64 {
	seconds, text, colour := s.beat(e)
	subject := e.Target
	if subject == (rules.Unit{}) || e.Kind == rules.EventRolled && e.Test.Purpose != dice.ForShot {
		subject = e.Actor
	}
	piece, _ := s.Shown.Piece(subject)
	if piece.Side == rules.NoSide {
		return seconds
	}
	if text != "" {
		s.effects.raise(piece.At, text, colour)
	}
	if seconds > 0.2 {
		s.camera.Show(eventSubject(&s.Shown.State, e))
	}
	return seconds
}

// beat returns how long an event takes to show, and what it says over the board.
func (s *Screen) beat(e *rules.Event) (seconds float64, text string, colour ui.Colour) {
	switch e.Kind {
	case rules.EventRolled:
		return rollBeat(e)
	case rules.EventMoved:
		return 0.21 + 0.055*float64(e.Path.Len()), "", colour
	case rules.EventDamaged:
		switch {
		case e.Amount > 0:
			return 0.32, words.Signed(-e.Amount), ui.Bad
		case e.Shielded > 0:
			return 0.26, "Shields", ui.Good
		}
		return 0.21, "Armour", ui.Dim
	case rules.EventDestroyed:
		return 1.0, "Destroyed", ui.Bad
	case rules.EventExploded, rules.EventRammed:
		return 0.6, "", colour
	case rules.EventCritical:
		return 0.4, "Critical: " + e.Fault.String(), ui.Gold
	case rules.EventCrippled, rules.EventCasualty, rules.EventCaptured, rules.EventArrived, rules.EventWithdrew, rules.EventEscaped:
		return 0.5, words.Label(e.Kind), ui.Gold
	case rules.EventRevealed:
		if e.Target == (rules.Unit{}) {
			return 0.6, "Decoy", ui.Dim
		}
		return 0.6, "Revealed", ui.Gold
	case rules.EventPartiesLost:
		return 0.4, "−" + words.Count(e.Amount, "party"), ui.Bad
	case rules.EventShotDown:
		return 0.45, fmt.Sprint(e.Amount, " shot down"), ui.Bad
	case rules.EventWingHit:
		return 0.3, "−" + words.Count(e.Amount, "Hit"), ui.Bad
	case rules.EventHealed:
		return 0.1, words.Signed(e.Amount), ui.Good
	case rules.EventMines:
		return 0.4, words.Count(e.Amount, "mine"), ui.Bad
	case rules.EventAttacked:
		return 0.8, "", colour
	case rules.EventStruck, rules.EventSalvo, rules.EventLaunched, rules.EventLanded:
		return 0.3, "", colour
	default:
		return 0, "", colour
	}
}

func rollBeat(e *rules.Event) (seconds float64, text string, colour ui.Colour) {
	passed := e.Test.Grade(e.Amount).Passed
	switch purpose := e.Test.Purpose; {
	case purpose == dice.ForBoarding:
		return 0.5, "", colour
	case e.Test.System == dice.SystemTotal:
		return 0, "", colour
	case purpose == dice.ForShot && passed:
		return 0.24, "", colour
	case purpose == dice.ForShot:
		return 0.24, "Miss", ui.Dim
	case words.Routine(purpose):
		return 0, "", colour
	}
	seconds = 0.35
	if passed {
		return seconds, words.Purpose(e.Test.Purpose), ui.Good
	}
	return seconds, words.Purpose(e.Test.Purpose) + " failed", ui.Dim
}

func (s *Screen) paintEffects(p *board.Painter) {
	if e, progress := s.Event(); e != nil {
		s.paintEvent(p, e, progress)
	}
	fx := &s.effects
	for i := range fx.floating {
		f := &fx.floating[i]
		f.age += ui.Tick * s.Speed()
		p.Tag(p.Point(f.at), f.text, ui.Fade(f.colour, 3*(floaterLife-f.age)))
		p.Animate()
	}
	fx.floating = slices.DeleteFunc(fx.floating, func(f floater) bool { return f.age >= floaterLife })
}
