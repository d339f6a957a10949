package skirmish

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/skirmish"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

var keyView = ui.Press(ebiten.KeyZ)

// deployment is the page on which people place their ships.
type deployment struct {
	*Screen
	seat     int
	chosen   int // ship
	zone     *board.Region
	public   *rules.View
	dragging bool

	camera   board.Camera
	backdrop board.Backdrop
	scroll   ui.Scroll
}

func (s *Screen) showDeployment() {
	d := &deployment{Screen: s}
	d.sit(s.people()[0])
	s.page = d
}

func (d *deployment) sit(seat int) {
	d.seat, d.chosen = seat, 0
	d.zone = board.RegionOf(&d.scenario.Setup.Board, slices.Values(d.plan.Zone(seat)))
	if d.posts() == nil {
		d.plan.Seats[seat].Posts = d.plan.Formation(seat)
	}
	d.moved()
}

func (d *deployment) posts() []skirmish.Post { return d.plan.Seats[d.seat].Posts }

func (d *deployment) moved() {
	d.review()
	d.public = d.scenario.Setup.ViewFor(rules.NoSide)
}

// ships returns the seat's ships that can be placed.
func (d *deployment) ships() []rules.ShipSpec {
	all := d.scenario.Setup.Ships
	return all[slices.IndexFunc(all, func(s rules.ShipSpec) bool { return s.Side == sideOf(d.seat) }):][:len(d.posts())]
}

func (d *deployment) shipAt(h hex.Hex) int {
	return slices.IndexFunc(d.posts(), func(p skirmish.Post) bool { return p.At == h })
}

// place puts the chosen ship in a hex of the zone. Any ship that is there takes its old place.
func (d *deployment) place(h hex.Hex) {
	if posts := d.posts(); d.zone.Has(h) {
		if other := d.shipAt(h); other >= 0 {
			posts[other].At = posts[d.chosen].At
		}
		posts[d.chosen].At = h
		d.moved()
	}
}

func (d *deployment) turn(sixths int) {
	post := &d.posts()[d.chosen]
	post.Facing = post.Facing.Turn(sixths)
	d.moved()
}

func (d *deployment) Update(f *ui.Frame) {
	d.useKeys(f)
	body, footer := shell.Page(f, "Deploy", "Drag a ship, or choose one and click a lit hex. By keyboard, Tab chooses and the arrows move.")
	d.list(f, shell.Pane(f, body.CutLeft(300)))
	body.CutLeft(12)
	d.camera.Frame(f, body, &d.scenario.Setup.Board, 2)
	d.useMouse(f, body)
	f.Clip(body, func() { d.paint(f) })
	f.Outline(body, 0, 1, ui.Edge)
	d.buttons(f, footer)
}

// useKeys takes Tab and the arrows before the page can move its focus with them.
func (d *deployment) useKeys(f *ui.Frame) {
	if f.Key(ui.KeyTab) {
		step := 1
		if f.In.Shift {
			step = len(d.posts()) - 1
		}
		d.chosen = (d.chosen + step) % len(d.posts())
	}
	if right, down, pressed := f.Arrow(); pressed {
		d.nudge(right, down)
	}
}

// nudge moves the chosen ship to the next free hex of the zone along a row or a column.
func (d *deployment) nudge(columns, rows int) {
	column, row := d.posts()[d.chosen].At.Offset()
	for steps := 1; steps < len(d.zone.Hexes()); steps++ {
		if h := hex.At(column+steps*columns, row+steps*rows); d.zone.Has(h) && d.shipAt(h) < 0 {
			d.place(h)
			return
		}
	}
}

func (d *deployment) useMouse(f *ui.Frame, area ui.Rect) {
	under := d.camera.Hex(f.In.Cursor)
	if ship := d.shipAt(under); ship >= 0 && f.Clicked(area) {
		d.chosen, d.dragging = ship, true
	}
	if d.camera.Steer(f, area) || d.dragging && f.In.Released && f.Hovered(area) {
		d.place(under)
	}
	d.dragging = d.dragging && f.In.Held
	if f.In.RightPressed && f.Hovered(area) {
		d.turn(-1)
	}
}

func (d *deployment) list(f *ui.Frame, r ui.Rect) {
	fleet := &d.plan.Seats[d.seat].Fleet
	f.Name(r.CutTop(26), fleet.Name, ui.Large, ui.SideColour(sideOf(d.seat)), ui.Left)
	r.CutTop(gap)
	f.Scroll(r, &d.scroll, func(r *ui.Rect) {
		for i, ship := range d.ships() {
			line := fleetLine(&ship, d.seat, i == d.chosen)
			if line.detail = ship.Hull.Name; ship.Hidden {
				line.detail += " · a contact"
			}
			if used, _ := shipRow(f, r.CutTop(shipRowHeight), line); used {
				d.chosen = i
			}
		}
	})
}

func (d *deployment) buttons(f *ui.Frame, footer ui.Rect) {
	if shell.Back(f, &footer) {
		d.showSetUp()
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Turn to port", Key: ui.Press(ebiten.KeyQ)}) {
		d.turn(1)
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Turn to starboard", Key: ui.Press(ebiten.KeyE), Tip: ui.Card{Note: "Or right-click the board."}}) {
		d.turn(-1)
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Line abreast", Key: ui.Press(ebiten.KeyL), Tip: ui.Card{Note: "Put every ship back as it was at first."}}) {
		d.plan.Seats[d.seat].Posts = nil
		d.sit(d.seat)
	}
	if d.camera.Moved() {
		if shell.FooterButton(f, &footer, ui.Button{Label: "Whole board", Key: keyView}) {
			d.camera.Reset()
		}
	} else if shell.FooterButton(f, &footer, ui.Button{Label: "Close up", Key: keyView}) {
		d.camera.CloseUp(d.zone.Hexes())
	}
	if people := d.people(); len(people) > 1 && !d.distant() && shell.FooterButton(f, &footer, ui.Button{Label: "Next fleet", Key: ui.Press(ebiten.KeyN)}) {
		d.camera.Reset()
		d.sit(people[(slices.Index(people, d.seat)+1)%len(people)])
	}
	d.beginButton(f, &footer)
}
