package battle

import (
	"cmp"
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// moveCamera moves the camera on by a tick, in the part of the window that the board has.
func (s *Screen) moveCamera(f *ui.Frame, space ui.Rect) {
	const leastHex, pace = 8, 0.55
	if s.camera.Pace = pace / s.Speed(); s.Host.Settings().ReducedMotion {
		s.camera.Pace = 0
	}
	open := space
	open.CutBottom(s.barOverhang)
	jumped := s.Replay() && s.framedFor != s.Version
	if s.control == nil && !s.Playing() && (s.camera.Width == 0 || s.Finished() || jumped) {
		s.framedFor = s.Version
		s.camera.Show(fleetsSubject(s.drawn))
	}
	s.camera.FrameWithin(f, space, open, s.View.Board, leastHex)
}

// placesOf returns where some units are, leaving out any that is not on the board for the viewer.
func placesOf(s *rules.State, units ...rules.Unit) (hexes []hex.Hex) {
	for _, u := range units {
		if _, onBoard := s.Piece(u); onBoard {
			hexes = append(hexes, board.Standing(s, u).At)
		}
	}
	return hexes
}

// vessels returns every ship and contact on the board.
func vessels(s *rules.State) (pieces []rules.Piece) {
	for ship := range s.Fleet() {
		pieces = append(pieces, ship.Piece)
	}
	for _, contact := range s.Contacts {
		if !contact.Gone {
			pieces = append(pieces, contact.Piece)
		}
	}
	return pieces
}

func fleetsSubject(s *rules.State) (subject board.Subject) {
	for _, piece := range vessels(s) {
		subject.Hexes = append(subject.Hexes, piece.At)
	}
	return subject
}

// surroundings returns where the ships and contacts around a piece are: its nearest enemy first, and
// then the nearest of any side.
func surroundings(s *rules.State, of rules.Piece) (hexes []hex.Hex) {
	pieces := vessels(s)
	slices.SortStableFunc(pieces, func(a, b rules.Piece) int { return cmp.Compare(a.At.Distance(of.At), b.At.Distance(of.At)) })
	if i := slices.IndexFunc(pieces, func(p rules.Piece) bool { return s.Hostile(of.Side, p.Side) }); i >= 0 {
		hexes = append(hexes, pieces[i].At)
	}
	for _, piece := range pieces {
		hexes = append(hexes, piece.At)
	}
	return hexes
}

// choiceSubject is the selected unit, and whatever can be clicked to give it an order.
func choiceSubject(v *rules.View, u rules.Unit) board.Subject {
	s := &v.State
	piece, onBoard := v.Piece(u)
	if !onBoard {
		return fleetsSubject(s)
	}
	subject := board.Subject{Hexes: placesOf(s, u, v.Next().Target), Context: surroundings(s, piece)}
	include := func(hexes ...hex.Hex) { subject.Hexes = append(subject.Hexes, hexes...) }
	switch ship, wing := v.ShipOf(u), v.WingOf(u); v.Next().Question {
	case rules.AskContacts:
		for _, friend := range vessels(s) {
			if friend.Side == piece.Side {
				include(friend.At)
			}
		}
	case rules.AskMove:
		for _, r := range v.Routes(nil, u) {
			include(r.To)
		}
		for enemy := range v.EnemiesOf(piece.Side) {
			if ship != nil && v.CanRam(ship, enemy.ID) == nil {
				include(enemy.At)
			}
		}
	case rules.AskTargets:
		for target := range v.Targets(piece.Side) {
			if _, err := v.Allocate(ship, target); err == nil {
				include(placesOf(s, target)...)
			}
		}
	case rules.AskFlight:
		if wing != nil && wing.CanFly() == nil {
			include(flightSubject(v, wing)...)
		}
	default:
	}
	return subject
}

// flightSubject is what a wing can attack, or with nothing to attack, where it can fly.
func flightSubject(v *rules.View, w *rules.Wing) (hexes []hex.Hex) {
	for target := range v.Targets(w.Side) {
		if v.Check(rules.Attack{Wing: w.ID, Target: target}) == nil {
			hexes = append(hexes, placesOf(&v.State, target)...)
		}
	}
	if len(hexes) == 0 {
		for _, r := range v.Flights(nil, w) {
			hexes = append(hexes, r.To)
		}
	}
	return hexes
}

// eventSubject is who takes part in an event. It is empty for a secret, and for torpedoes that pass no ship.
func eventSubject(s *rules.State, e *rules.Event, b beat) board.Subject {
	hexes := placesOf(s, e.Actor, e.Target)
	switch {
	case e.Secret:
		return board.Subject{}
	case b.headline != "" && len(hexes) > 0:
		const blast = 2 // hexes
		return board.Subject{Hexes: slices.AppendSeq(hexes, hexes[len(hexes)-1].Within(blast))}
	case e.Kind == rules.EventArrived || e.Kind == rules.EventExploded || e.Kind == rules.EventTerrain:
		hexes = append(hexes, e.At)
	case e.Kind == rules.EventMoved && len(hexes) > 0:
		to := e.Path.From(e.At)
		if e.Actor.Kind == rules.KindSalvo && !slices.ContainsFunc(vessels(s), func(p rules.Piece) bool { return p.At.Distance(to) <= 1 }) {
			return board.Subject{}
		}
		hexes = append(hexes, to)
	case len(hexes) == 0:
		return board.Subject{}
	}
	return board.Subject{Hexes: hexes, Context: surroundings(s, rules.Piece{Side: e.Side, At: hexes[len(hexes)-1]}), Passing: true}
}
