package battle

import (
	"errors"
	"fmt"

	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// A vesselLine is a ship or a contact on a roster.
type vesselLine struct {
	unit   rules.Unit
	side   rules.SideID
	name   string
	status string
	ink    ui.Colour // of the status
	absent bool      // it is not on the board for this side
	lost   bool      // and never will be
}

// vesselsOf lists the ships that a side has or has had, as far as the viewer knows, and its contacts.
// A prize is on its captor's roster and on its old owner's.
func (s *Screen) vesselsOf(side rules.SideID) (lines []vesselLine) {
	for i := range s.drawn.Ships {
		ship := &s.drawn.Ships[i]
		if ship.Side != side && ship.Spec.Side != side || ship.Status == rules.ShipHidden {
			continue
		}
		line := vesselLine{unit: ship.Unit(), side: side, name: ship.Spec.Name, ink: ui.Dim, absent: true}
		switch {
		case ship.Status == rules.ShipDestroyed:
			line.status, line.ink, line.lost = "destroyed", ui.Bad, true
		case ship.Side != side:
			line.status, line.ink, line.lost = "captured", ui.Bad, true
		case ship.Status == rules.ShipWithdrawn || ship.Recalled:
			line.status, line.lost = "withdrew", true
		case ship.Status == rules.ShipEscaped:
			line.status, line.ink = "escaped", ui.Good
		case ship.Status == rules.ShipReserve && ship.Due > 0:
			line.status = fmt.Sprint("round ", ship.Due)
		case ship.Status == rules.ShipReserve:
			line.status = "reserve"
		default:
			line.absent = false
			line.status, line.ink = s.status(ship.Unit())
		}
		lines = append(lines, line)
	}
	for _, contact := range s.drawn.Contacts {
		if contact.Side == side && !contact.Gone {
			status, ink := s.status(contact.Unit())
			lines = append(lines, vesselLine{unit: contact.Unit(), side: side, name: s.contactLabel(&contact), status: status, ink: ink})
		}
	}
	return lines
}

// status says who has yet to move, and where the seated side's ships stand in any other question.
func (s *Screen) status(u rules.Unit) (string, ui.Colour) {
	switch err := s.drawn.CanMove(u); {
	case s.Handed(u):
		return "computer", ui.Dim
	case s.drawn.Phase != rules.PhasePiloting:
	case err == nil:
		return "to move", ui.Gold
	case errors.Is(err, rules.ErrMoved):
		return "moved", ui.Dim
	default:
		return "stays", ui.Dim
	}
	ship := s.drawn.ShipOf(u)
	if ship == nil {
		return "", ui.Dim
	}
	if q := s.View.Next().Question; s.control != nil && ship.Side == s.Seat {
		switch {
		case q == rules.AskOrders && ship.Orders.Special != rules.NoOrder:
			return "order", ui.Gold
		case q == rules.AskTargets && s.charges(ship.ID):
			return "charging", ui.Dim
		case q == rules.AskTargets && s.waiting(u):
			return "to fire", ui.Gold
		case q == rules.AskTargets && ship.Aimed() != 0:
			return "aimed", ui.Dim
		case q == rules.AskFlight && s.waiting(u):
			return "deck", ui.Gold
		}
	}
	return "", ui.Dim
}

// describeVessel draws a line of a roster. A tall one has room to say what the ship is.
func (s *Screen) describeVessel(f *ui.Frame, r ui.Rect, line *vesselLine) {
	tall, ship := r.H >= 50, s.drawn.ShipOf(line.unit)
	fill, edge, ink := ui.Raised, ui.Edge, ui.Ink
	r.CutBottom(r.H / 14)
	switch {
	case line.absent:
		fill, ink = ui.Panel, ui.Dim
	case s.unitControl(f, r, line.name, line.unit):
		edge = ui.Faint
	}
	if s.commanding(line.unit) && !line.absent {
		fill, edge = ui.Key, ui.Gold
	}
	f.Box(r, 5, fill, edge)
	picture := r.CutLeft(min(1.6*r.H, 52)).Inset(4, 4)
	r = ui.Around(r.Centre(), r.W-10, min(r.H-3, 46))
	if ship == nil {
		f.Aligned(picture, "?", ui.Strong, ui.SideColour(line.side), ui.Centre)
	} else {
		art.Portrait(f, art.ShipLook(s.drawn, ship), picture)
	}
	if line.absent {
		f.Fill(picture.Inset(-3, -3), 4, ui.Fade(fill, 0.5))
	} else if ship != nil {
		f.Meter(r.CutBottom(r.H/4).Inset(0, r.H/16), ship.DamagePoints, ship.Hull.DamagePoints, board.HealthColour(ship))
	}
	if ship != nil && tall {
		f.Name(r.CutBottom(r.H*0.45), ship.Hull.Name+rank(ship), ui.Tiny, ui.Dim, ui.Left)
	}
	f.Aligned(r.CutRight(f.Width(line.status, ui.Tiny)+2), line.status, ui.Tiny, line.ink, ui.Right)
	font := ui.Strong
	if !tall || f.Width(line.name, font) > r.W {
		font.Size = 12
	}
	if f.Width(line.name, font) > r.W {
		font = ui.Tiny
	}
	if f.UnitName(r, line.name, font, ink, ui.Left); line.lost {
		f.Fill(ui.Rect{X: r.X - 2, Y: r.Centre().Y, W: min(f.Width(line.name, font)+4, r.W), H: 1}, 0, line.ink)
	}
}

// rank returns what most marks a ship out, to follow its hull's name.
func rank(ship *rules.Ship) string {
	switch {
	case ship.Prize:
		return " · prize"
	case ship.Crippled() && ship.Status != rules.ShipDestroyed:
		return " · crippled"
	case ship.Spec.Flagship:
		return " · flagship"
	case ship.Spec.Leader:
		return " · leader"
	case ship.Spec.Group != "":
		return " · " + ship.Spec.Group
	default:
		return ""
	}
}
