package board

import (
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// Stack is the units that stand in one hex. All of it is drawn inside the hex, so that nothing hides
// a neighbour, and each side in it has a token of its own, so that nothing hides an enemy.
type Stack struct {
	Hex    hex.Hex
	Units  []rules.Unit // ships and contacts first
	Tokens []Token
}

// Token is the picture of a ship or contact, or of all the craft that one side has in a hex.
type Token struct {
	Units []rules.Unit
	Side  rules.SideID
	Spot
	room, beam float64 // in pixels
}

// Crowded reports whether the stack has more than one unit, and so can be fanned out.
func (k *Stack) Crowded() bool { return len(k.Units) > 1 }

// Shift moves the pictures of a stack off their places.
func (k *Stack) Shift(by ui.Point) {
	for i := range k.Tokens {
		k.Tokens[i].At = k.Tokens[i].At.Add(by)
	}
}

func large(u rules.Unit) bool { return u.Kind == rules.KindShip || u.Kind == rules.KindContact }

// Stacks arranges every unit on the board. One that is moving is a stack by itself, and the last.
func (c *Camera) Stacks(s *rules.State, moving rules.Unit, at Spot) []Stack {
	var stacks, last []Stack
	index := map[hex.Hex]int{}
	add := func(u rules.Unit, piece rules.Piece) {
		token := Token{[]rules.Unit{u}, piece.Side, c.Spot(piece), c.Width, widestBeam * c.Width}
		if u == moving {
			token.Spot = at
			last = []Stack{{piece.At, token.Units, []Token{token}}}
			return
		}
		if _, listed := index[piece.At]; !listed {
			index[piece.At], stacks = len(stacks), append(stacks, Stack{Hex: piece.At})
		}
		stacks[index[piece.At]].add(token)
	}
	for ship := range s.Fleet() {
		add(ship.Unit(), ship.Piece)
	}
	for _, contact := range s.Contacts {
		if !contact.Gone {
			add(contact.Unit(), contact.Piece)
		}
	}
	for wing := range s.Flying() {
		add(wing.Unit(), Standing(s, wing.Unit()))
	}
	for salvo := range s.Running() {
		add(salvo.Unit(), salvo.Piece)
	}
	for i := range stacks {
		stacks[i].arrange(c.Width)
	}
	return append(stacks, last...)
}

// Standing returns where a unit is drawn: a wing that guards a ship is with it.
func Standing(s *rules.State, u rules.Unit) rules.Piece {
	piece, _ := s.Piece(u)
	if wing := s.WingOf(u); wing != nil && wing.OnStation() {
		if guarded, onBoard := s.Piece(wing.Guard.Unit()); onBoard {
			piece.At = guarded.At
		}
	}
	return piece
}

func (k *Stack) add(t Token) {
	u := t.Units[0]
	k.Units = append(k.Units, u)
	if i := slices.IndexFunc(k.Tokens, func(o Token) bool { return o.Side == t.Side && !large(o.Units[0]) }); i >= 0 && !large(u) {
		k.Tokens[i].Units = append(k.Tokens[i].Units, u)
	} else {
		k.Tokens = append(k.Tokens, t)
	}
}

// arrange shares the hex out: along the flanks of a ship, or else in a ring.
func (k *Stack) arrange(width float64) {
	centre, n := k.Tokens[0].Spot, len(k.Tokens)
	switch {
	case n == 1:
	case large(k.Units[0]):
		const beam = 0.4
		k.Tokens[0].beam = beam * width
		perFlank := float64(n / 2)
		room := min(0.35, 0.52/perFlank)
		for i := range n - 1 {
			place := ui.Point{X: (float64(i/2) - (perFlank-1)/2) * room, Y: float64(i%2*2-1) * (beam + room) / 2}
			k.Tokens[i+1].At, k.Tokens[i+1].room = centre.offset(place, width), room*width
		}
	default:
		sine := math.Sin(math.Pi / float64(n))
		room := sine / (1 + sine)
		for i := range n {
			k.Tokens[i].At, k.Tokens[i].room = centre.At.Add(ui.Polar(Above+2*math.Pi*float64(i)/float64(n), (1-room)/2*width)), room*width
		}
	}
}

// Stack draws a stack, and has its craft counted on badges unless it is fanned out.
func (p *Painter) Stack(s *rules.State, k *Stack, fanned bool) {
	for _, t := range k.Tokens {
		if !p.Shows(t.At) {
			continue
		}
		switch u := t.Units[0]; {
		case u.Kind == rules.KindShip:
			p.hull(t.Units, art.ShipLook(s, s.ShipOf(u)), t.Spot, min(t.beam, t.room), t.room, 1)
		case u.Kind == rules.KindContact:
			p.contact(t.Units, t.Side, t.Spot, min(t.room, t.beam/0.76), 1)
		case len(k.Units) == 1:
			p.craft(s, u, t.Spot, t.room, 1)
			p.occupy(Body{t.Units, t.Spot, craftRoom * t.room, craftRoom * t.room})
		default:
			p.counter(s, t)
		}
		if toward := Below / 2; !fanned {
			if len(k.Tokens) > 1 {
				toward = t.At.Sub(p.Point(k.Hex)).Angle()
			}
			p.badge(s, t.At, toward, t.Side, t.Units)
		}
	}
}

// counter draws craft that share a hex as a disc with a sign. A double rim means more than one unit.
func (p *Painter) counter(s *rules.State, t Token) {
	c, across := ui.SideColour(t.Side), min(t.room, craftRoom*p.Camera.Width)
	disc := ui.Around(t.At, across, across)
	p.Box(disc, across/2, ui.Blend(ui.Space, c, 0.2), c)
	if len(t.Units) > 1 {
		p.Outline(disc.Inset(2.5, 2.5), across/2-2.5, 1, c)
	}
	art.DrawSign(p.Frame, SignOf(s, t.Units[0]), ui.Blend(c, ui.White, 0.4), art.Pose{At: t.At, Size: 0.6 * across, Angle: t.Angle, Opacity: 1})
	p.occupy(Body{t.Units, t.Spot, across, across})
}
