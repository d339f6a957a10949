package table

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/rules"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/ui"
)

// Span is how long a person lets the computer fly their chases.
type Span uint8

// The spans.
const (
	ByHand Span = iota
	ForRound
	ForChase
	ForBattle
)

// A chaseRound is one round of one chase, which is known by its first craft.
type chaseRound struct {
	chase rules.FlyerID
	round int
}

func (t *Table) chaseRound() chaseRound { return chaseRound{t.View.Chase.First, t.View.Chase.Round} }

// An autopilot is a span, and when it began.
type autopilot struct {
	span Span
	from chaseRound
}

// autopilots are each side's, and the computer player that answers for them.
type autopilots struct {
	spans [rules.MaxSides]autopilot
	pilot seat.Thinker
	// regrouped has the sides that have switched [Table.AsAFlight] from how it starts.
	regrouped [rules.MaxSides]bool
}

// LetFly has the computer answer the seated side's questions in chases, for a span from now.
func (t *Table) LetFly(span Span) {
	t.pilot.Stop() // or its answer would be taken for the next question
	t.spans[t.Seat] = autopilot{span, t.chaseRound()}
}

// Autopilot returns the span for which the computer is flying for a person's side now.
func (t *Table) Autopilot(side rules.SideID) Span {
	a, now := t.spans[side], t.chaseRound()
	if a.span != ForBattle && (!t.View.Chase.On || a.from.chase != now.chase || a.span == ForRound && a.from != now) {
		return ByHand
	}
	return a.span
}

// delegated reports whether the question being asked is one that a person has left to the computer.
func (t *Table) delegated() bool {
	p := t.View.Next()
	return p.Question.InChase() && t.Autopilot(p.Side) != ByHand || p.Question == rules.AskBrace && (!t.Host.Settings().AskToBrace || t.View.Chase.On)
}

// flyAutopilot answers a question that was left to the computer, and reports whether it has.
func (t *Table) flyAutopilot() bool {
	if !t.asked() || !t.delegated() {
		return false
	}
	if !t.pilot.Busy() {
		if own := t.askedView(); t.pilot.Ask(ai.Default, own, uint64(len(t.events))) != nil {
			t.spans[own.Side] = autopilot{}
			return false
		}
	}
	c, ready := t.pilot.Answer()
	if ready {
		t.send(c, false)
	}
	return ready
}

// takeControls returns the action that ends the seated side's autopilot, if it has one.
func (t *Table) takeControls() []Action {
	if t.Autopilot(t.Seat) == ByHand || t.Finished() {
		return nil
	}
	return []Action{{Button: ui.Button{Label: "Fly by hand", Key: ui.Press(ebiten.KeyH)}, Do: func() { t.LetFly(ByHand) }}}
}

// askedView returns a copy of the position for a computer player, which answers for the side that is asked.
func (t *Table) askedView() *rules.View {
	own := new(rules.View)
	copyView(own, t.View)
	own.Side = own.Next().Side
	return own
}
