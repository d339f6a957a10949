package skirmish

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

var keySave = ui.Ctrl(ebiten.KeyS)

// builder is the page on which one seat's fleet is put together.
type builder struct {
	*Screen
	seat    int
	ships   []rules.ShipSpec // the fleet's figures
	pilots  []rules.PilotSpec
	craft   []rules.Craft
	forSale []listing
	chosen  int             // ship, or in a duel an entry of pilots
	offer   *rules.ShipSpec // the hull that is pointed at in the yard
	bought  *rules.ShipSpec // the same once it is added, so that the new ship shows instead
	past    []maps.Fleet

	notice string // what the last action did, or why it was refused
	tone   ui.Colour

	dialog    func(*ui.Frame)
	opener    int  // the control that the keyboard's focus goes back to after a dialog
	returning bool // the keyboard has just closed one

	fleetName, shipName                              nameField
	officerNames                                     [rules.MaxOfficers]nameField
	yardScroll, listScroll, sheetScroll, craftScroll ui.Scroll
}

func (s *Screen) showBuilder(seat int) {
	b := &builder{Screen: s, seat: seat}
	b.ships, b.craft, _ = b.fleet().Outfit()
	b.pilots, _, _ = b.fleet().Flight()
	b.stock()
	s.page = b
}

func (b *builder) fleet() *maps.Fleet { return &b.plan.Seats[b.seat].Fleet }

func (b *builder) faction() *maps.Faction { return b.seats[b.seat].faction }

func (b *builder) left() int { return b.plan.Limit(b.seat) - b.spent[b.seat] }

// edit changes the fleet so that it can be undone, unless that would make it one that cannot be.
func (b *builder) edit(change func(*maps.Fleet)) {
	before := *b.fleet()
	after := before
	after.Ships, after.Pilots = slices.Clone(before.Ships), slices.Clone(before.Pilots)
	if change(&after); after.Text() != before.Text() && b.adopt(after) {
		b.past = append(b.past, before)
	}
}

func (b *builder) editShip(change func(*maps.FleetShip)) {
	b.edit(func(fleet *maps.Fleet) { change(&fleet.Ships[b.chosen]) })
}

func (b *builder) adopt(fleet maps.Fleet) bool {
	ships, craft, err := fleet.Outfit()
	if err != nil {
		b.notice, b.tone = shell.Reason(err), ui.Bad
		return false
	}
	if len(ships) != len(b.ships) {
		b.plan.Seats[b.seat].Posts = nil
	}
	restock := fleet.Faction != b.fleet().Faction || fleet.Designs != b.fleet().Designs
	if *b.fleet(), b.ships, b.craft, b.notice = fleet, ships, craft, ""; restock {
		b.stock()
	}
	b.seats[b.seat].own, b.seats[b.seat].unsaved = true, true
	b.pilots, _, _ = fleet.Flight()
	listed := len(ships)
	if b.duel() {
		listed = len(fleet.Pilots)
	}
	b.chosen = max(min(b.chosen, listed-1), 0)
	b.review()
	return true
}

func (b *builder) Update(f *ui.Frame) {
	b.fleetName.listen(f)
	b.shipName.listen(f)
	for i := range b.officerNames {
		b.officerNames[i].listen(f)
	}
	dialog, byKeyboard := b.dialog, len(f.In.Keys) > 0
	if f.Under(dialog, b.panes); dialog == nil && b.dialog != nil && byKeyboard {
		f.FocusOn(0)
	}
	b.returning = byKeyboard && dialog != nil && b.dialog == nil
	choose.DroppedFleet(f, b.host, b.load)
}

func (b *builder) panes(f *ui.Frame) {
	how, yard, roster, sheet := "Click a hull to add it, and a ship to fit it out.", b.yard, b.roster, b.sheet
	if b.duel() {
		how, yard, roster, sheet = "Click a craft to add it, and a pilot to train them.", b.flightLine, b.pilotRoster, b.pilotSheet
	}
	body, footer := shell.Page(f, fmt.Sprintf("Seat %d's %s", b.seat+1, b.force()), how)
	if b.returning {
		f.FocusOn(b.opener)
	}
	yard(f, shell.Pane(f, body.CutLeft(310)))
	body.CutLeft(12)
	roster(f, shell.Pane(f, body.CutLeft(body.W*0.47)))
	body.CutLeft(12)
	sheet(f, shell.Pane(f, body))
	b.buttons(f, footer)
}

// open shows a dialog for the control that was just described, which gets the focus back afterwards.
func (b *builder) open(f *ui.Frame, dialog func(*ui.Frame)) {
	b.dialog, b.opener = dialog, len(f.Controls)-1
}

func (b *builder) close() { b.dialog = nil }

func (b *builder) buttons(f *ui.Frame, footer ui.Rect) {
	if shell.FooterButton(f, &footer, ui.Button{Label: "Build one for me", Key: ui.Press(ebiten.KeyB), Tip: ui.Card{Note: "A different " + b.force() + " each time, built to the limit."}}) {
		drawn := b.plan
		drawn.Seed = choose.FreshSeed()
		b.edit(func(fleet *maps.Fleet) {
			built := drawn.Muster(b.seat)
			fleet.Name = built.Name
			b.refill(fleet, &built)
		})
	}
	empty := ui.Unless(b.units[b.seat] > 0, "The "+b.force()+" is empty.")
	if shell.FooterButton(f, &footer, ui.Button{Label: "Clear", Key: ui.Press(ebiten.KeyC), Why: empty}) {
		b.edit(func(fleet *maps.Fleet) { b.refill(fleet, new(maps.Fleet)) })
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Undo", Key: ui.Ctrl(ebiten.KeyZ), Why: ui.Unless(len(b.past) > 0, "Nothing has changed yet.")}) {
		b.adopt(b.past[len(b.past)-1])
		b.past = b.past[:len(b.past)-1]
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Load", Key: ui.Ctrl(ebiten.KeyO)}) {
		b.open(f, choose.Fleets(b.host, "Load a fleet", "", b.load, b.close))
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Save", Key: keySave, Why: empty, Tip: ui.Card{Note: "Keep it in a file, under its name."}}) {
		b.save(false)
	}
	if f.Button(footer.CutRight(160), ui.Button{Label: "Done", Key: ui.KeySpace, Primary: true}) || f.Key(ui.KeyEscape) {
		b.showSetUp()
	}
	footer = footer.Inset(gap, 0)
	footer.CutTop((footer.H - f.Height(b.notice, ui.Compact, footer.W)) / 2)
	f.Paragraph(&footer, b.notice, ui.Compact, b.tone)
}

// refill takes another fleet's ships, or in a duel its pilots, and leaves the rest of a fleet as it is.
func (b *builder) refill(fleet, from *maps.Fleet) {
	if b.duel() {
		fleet.Pilots = from.Pilots
	} else {
		fleet.Ships = from.Ships
	}
}

func (b *builder) add(hull string) {
	b.edit(func(fleet *maps.Fleet) {
		fleet.Ships = append(fleet.Ships, maps.FleetShip{Name: skirmish.ShipName(fleet), Hull: hull, Flagship: len(fleet.Ships) == 0})
	})
	b.chosen, b.listScroll.Offset, b.sheetScroll.Offset = len(b.ships)-1, float64(len(b.ships)*shipRowHeight), 0
}

func (b *builder) remove(ship int) {
	b.edit(func(fleet *maps.Fleet) {
		flagship := fleet.Ships[ship].Flagship
		if fleet.Ships = slices.Delete(fleet.Ships, ship, ship+1); flagship && len(fleet.Ships) > 0 {
			fleet.Ships[0].Flagship = true
		}
		demoteLoneLeaders(fleet)
	})
}
