package table

import (
	"slices"

	"voidwake/rules"
)

// playback is how far through the history the screen has got.
type playback struct {
	cursor   int // the event being shown; those before it have been
	mark     int // where the events since a person's last command start
	seen     int // the events before this have been shown at least once
	begun    bool
	elapsed  float64
	duration float64
	skipping bool
}

// Playing reports whether events are still to be shown.
func (t *Table) Playing() bool { return t.cursor < len(t.Match.History()) }

// Event returns the event being shown, or nil, and how far through it is from 0 to 1. With
// reduced motion an event is at its end for all of its time.
func (t *Table) Event() (e *rules.Event, progress float64) {
	if !t.Playing() || !t.begun {
		return nil, 0
	}
	if t.Host.Settings().ReducedMotion {
		return &t.Match.History()[t.cursor], 1
	}
	return &t.Match.History()[t.cursor], min(t.elapsed/t.duration, 1)
}

// Speed is how many times faster than usual events play out.
func (t *Table) Speed() float64 { return float64(t.Host.Settings().Speed) / 100 }

// playOut moves past the events whose time is up, and reports whether none is left.
func (t *Table) playOut(surface Surface) bool {
	for t.Playing() {
		e := &t.Match.History()[t.cursor]
		if !t.begun {
			t.begun, t.elapsed, t.duration = true, 0, 0
			if !t.skipping && t.View.Sees(t.View.Side, e) {
				t.rewind()
				t.duration = surface.Begin(e)
				t.Host.Sound(t.Shown, e)
			}
		}
		if t.elapsed < t.duration && !t.skipping {
			return false
		}
		t.cursor, t.begun = t.cursor+1, false
		if t.cursor > t.seen {
			if t.seen = t.cursor; t.announce(e) {
				return false
			}
		}
	}
	return true
}

func (t *Table) watchAgain() { t.cursor, t.seen = t.mark, max(t.seen, t.cursor) }

// rewind makes Shown from View, by taking back what the events still to be shown did.
func (t *Table) rewind() {
	t.Match.Refresh(t.Shown, t.View.Side)
	if !t.Playing() {
		return
	}
	history := t.Match.History()
	for _, e := range slices.Backward(history[t.cursor:]) {
		takeBack(&t.Shown.State, &e)
	}
	for _, e := range slices.Backward(history[:t.cursor+1]) {
		if e.Kind == rules.EventPhase {
			t.Shown.Phase, t.Shown.Round = e.Phase, e.Amount
			break
		}
	}
}

// takeBack undoes what an event did to the look of the board.
func takeBack(s *rules.State, e *rules.Event) {
	switch actor, target := s.ShipOf(e.Actor), s.ShipOf(e.Target); e.Kind {
	case rules.EventMoved:
		unmove(s, e)
	case rules.EventDamaged:
		target.DamagePoints += e.Amount
		target.Shields = min(target.Shields+e.Shielded, 2*target.Hull.Shields)
	case rules.EventHealed:
		actor.DamagePoints -= e.Amount
	case rules.EventPartiesLost:
		target.Parties += e.Amount
	case rules.EventCaptured:
		target.Side, target.Prize = target.Spec.Side, false
	case rules.EventGrappled:
		actor.Grappling = rules.NoShip
	case rules.EventUngrappled:
		actor.Grappling = target.ID
	case rules.EventDestroyed:
		show(s, e.Target, true)
	case rules.EventWithdrew, rules.EventEscaped, rules.EventSpent:
		show(s, e.Actor, true)
	case rules.EventShotDown:
		restore(s, e.Target, e.Amount)
	case rules.EventLanded:
		restore(s, e.Actor, e.Amount)
	case rules.EventStruck:
		if e.Actor.Kind == rules.KindSalvo {
			restore(s, e.Actor, e.Amount)
		}
	case rules.EventSalvo, rules.EventLaunched, rules.EventDetached:
		show(s, e.Target, false)
	case rules.EventArrived:
		show(s, e.Actor, false)
	case rules.EventRevealed:
		show(s, e.Actor, true)
		show(s, e.Target, false)
	default:
	}
}

func unmove(s *rules.State, e *rules.Event) {
	var piece *rules.Piece
	switch e.Actor.Kind {
	case rules.KindShip:
		piece = &s.ShipOf(e.Actor).Piece
	case rules.KindContact:
		piece = &s.ContactOf(e.Actor).Piece
	case rules.KindWing:
		piece = &s.WingOf(e.Actor).Piece
	default:
		piece = &s.SalvoOf(e.Actor).Piece
	}
	if piece.At = e.At; e.Path.Len() > 0 {
		piece.Facing = e.Path.At(0)
	}
}

func show(s *rules.State, u rules.Unit, shown bool) {
	switch u.Kind {
	case rules.KindShip:
		if s.ShipOf(u).Status = rules.ShipReserve; shown {
			s.ShipOf(u).Status = rules.ShipActive
		}
	case rules.KindContact:
		s.ContactOf(u).Gone = !shown
	case rules.KindWing:
		s.WingOf(u).Gone = !shown
	case rules.KindSalvo:
		if s.SalvoOf(u).Torpedoes = 0; shown {
			s.SalvoOf(u).Torpedoes = 1
		}
	default:
	}
}

// restore gives a salvo torpedoes back, or a wing squadrons of the type that it is named after.
func restore(s *rules.State, u rules.Unit, n int) {
	w := s.WingOf(u)
	if w == nil {
		s.SalvoOf(u).Torpedoes += n
		return
	}
	like := slices.IndexFunc(s.Squadrons, func(q rules.Squadron) bool { return q.Craft == w.Lead })
	w.Squadrons, w.Gone = slices.Concat(w.Squadrons, slices.Repeat([]rules.SquadronID{rules.SquadronID(like)}, n)), false
}

// Past returns the events that have been shown.
func (t *Table) Past() rules.Log { return t.Match.History()[:t.cursor] }
