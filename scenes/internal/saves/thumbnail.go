package saves

import (
	"math"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// A thumbnail is a picture of a position. It is drawn from the save, so is sharp at any size.
type thumbnail struct {
	camera   board.Camera
	backdrop board.Backdrop
}

func (t *thumbnail) draw(f *ui.Frame, r ui.Rect, s *rules.State) {
	f.Clip(r, func() {
		if s.Terms.Duel != nil {
			drawDuel(f, r, s)
		} else {
			t.drawBoard(f, r, s)
		}
	})
	f.Outline(r, 0, 1, ui.Edge)
}

func (t *thumbnail) drawBoard(f *ui.Frame, r ui.Rect, s *rules.State) {
	const leastShip = 26 // however far apart the ships are
	var hexes []hex.Hex
	var ships []*rules.Ship
	for i := range s.Ships {
		if ship := &s.Ships[i]; ship.Status == rules.ShipActive || ship.Status == rules.ShipDestroyed {
			ships, hexes = append(ships, ship), append(hexes, ship.At)
		}
	}
	t.camera.Reset()
	t.camera.Frame(f, r, s.Board, 1)
	t.camera.CloseUp(hexes)
	t.backdrop.Draw(f, &t.camera, s.Board)
	p, roomy := board.NewPainter(f, &t.camera), t.camera.Width > leastShip/2
	if roomy {
		p.Mines(s.Board, func(h hex.Hex) bool { return s.TerrainAt(h) == rules.Mine })
		for wing := range s.Flying() {
			p.Wing(s, wing, p.Spot(wing.Piece), 1)
		}
		for _, contact := range s.Contacts {
			if !contact.Gone {
				p.Contact(contact.Side, p.Spot(contact.Piece), 1)
			}
		}
	}
	for _, ship := range ships {
		switch spot := p.Spot(ship.Piece); {
		case !roomy:
			art.Ship(f, art.ShipLook(s, ship), art.Pose{At: spot.At, Size: leastShip, Angle: spot.Angle, Opacity: 1})
		case ship.Status == rules.ShipDestroyed:
			p.Ship(s, ship, spot, 0.7)
		default:
			p.Base(ship.At, ship.Side)
			p.Ship(s, ship, spot, 1)
			p.Plate(ship, spot.At, "")
		}
	}
	p.PlaceLabels()
}

// drawDuel draws a block of craft for each side, the first facing the rest. Those that are out are faint.
func drawDuel(f *ui.Frame, r ui.Rect, s *rules.State) {
	art.Sky(f, r)
	for side, column := range r.Inset(r.W/20, r.H/12).Columns(len(s.Sides), r.W/20) {
		var craft []*rules.Flyer
		for i := range s.Flyers {
			if c := &s.Flyers[i]; int(c.Side) == side && c.Fate != rules.FateReserve {
				craft = append(craft, c)
			}
		}
		rows := max(int(math.Ceil(math.Sqrt(float64(len(craft))))), 1)
		files := max((len(craft)+rows-1)/rows, 1)
		size := math.Floor(min(column.H/float64(rows), column.W/float64(files), 110))
		block := ui.Around(column.Centre(), size*float64(files), size*float64(rows))
		for i, c := range craft {
			at := ui.Point{X: block.X + size*(float64(i/rows)+0.5), Y: block.Y + size*(float64(i%rows)+0.5)}
			pose := art.Pose{At: at, Size: size, Angle: math.Pi * float64(min(side, 1)), Opacity: 1}
			if !c.Flying() {
				pose.Opacity = 0.25
			}
			art.Craft(f, art.FlyerLook(s, c), pose)
		}
	}
}
