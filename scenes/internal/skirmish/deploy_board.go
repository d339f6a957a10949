package skirmish

import (
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// paint draws the board as everyone knows it, with the seat's own ships over it.
func (d *deployment) paint(f *ui.Frame) {
	setup, colour := &d.scenario.Setup, ui.SideColour(sideOf(d.seat))
	p := board.NewPainter(f, &d.camera)
	d.backdrop.Draw(f, &d.camera, &setup.Board)
	p.Mines(&setup.Board, func(hex.Hex) bool { return true })
	p.Objectives(setup.Objectives)
	p.Region(d.zone, ui.Fade(colour, 0.14), ui.Fade(colour, 0.7))
	for ship := range d.public.Fleet() {
		if d.shipAt(ship.At) < 0 && !d.awaited(int(ship.Side)) {
			p.Base(ship.At, ship.Side)
			p.Ship(&d.public.State, ship, p.Spot(ship.Piece), 1)
		}
	}
	for _, contact := range d.public.Contacts {
		if d.shipAt(contact.At) < 0 {
			p.Contact(contact.Side, p.Spot(contact.Piece), 1)
		}
	}
	ships := d.ships()
	chosen := ships[d.chosen]
	const course = 3
	tip := p.Point(chosen.At.Ahead(chosen.Facing, course))
	f.Dashes(p.Point(chosen.At), tip, 1.5, 5, 4, ui.Gold)
	p.Chevron(tip, board.Angle(chosen.Facing), 8, ui.Gold)
	for _, ship := range ships {
		p.Base(ship.At, ship.Side)
	}
	p.Ring(chosen.At, 2, ui.Gold)
	for _, ship := range ships {
		d.paintShip(p, &ship, ship.At, 1)
	}
	if under := d.camera.Hex(f.In.Cursor); f.Hovered(d.camera.Bounds) && d.zone.Has(under) {
		if p.Ring(under, 1.5, ui.White); d.shipAt(under) < 0 {
			d.paintShip(p, &chosen, under, 0.45)
		}
	}
	p.PlaceLabels()
}

func (d *deployment) paintShip(p *board.Painter, ship *rules.ShipSpec, at hex.Hex, opacity float64) {
	p.Hull(art.HullLook(&ship.Hull, ship.Faction, ship.Side), p.Spot(rules.Piece{At: at, Facing: ship.Facing}), opacity)
}
