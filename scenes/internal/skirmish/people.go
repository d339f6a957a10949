package skirmish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

const peopleWidth, personHeight = 1190, 40

// people is the sheet's line on a ship's officers, which opens their dialog.
func (b *builder) people(f *ui.Frame, r *ui.Rect, ship *rules.ShipSpec) {
	line := r.CutTop(30)
	r.CutTop(5)
	f.Text(line.CutLeft(76), "People", ui.Compact, ui.Dim)
	if f.Button(line.CutRight(120), ui.Button{Label: "Officers", Centred: true, Tip: ui.Card{Note: "Named officers, and the crew's own ratings.", Rule: "OFFICER-1"}}) {
		b.notice = ""
		b.open(f, b.peopleDialog)
	}
	var names []string
	for _, o := range ship.Officers {
		names = append(names, o.Name)
	}
	line.CutRight(gap)
	f.Name(line, cmp.Or(strings.Join(names, ", "), words.Crew(ship), "No officers"), ui.Compact, ui.Ink, ui.Left)
}

// personCells are the columns of the dialog.
type personCells struct {
	name, station, also, flying, price, remove ui.Rect
	ratings                                    []ui.Rect
}

func cellsOf(line ui.Rect) (c personCells) {
	cell := func(w float64) ui.Rect { defer line.CutLeft(gap); return line.CutLeft(w) }
	c.name = cell(220)
	c.ratings = cell(400).Inset(gap, 0).Columns(3, 3*gap)
	c.station, c.also, c.flying, c.price, c.remove = cell(170), cell(170), cell(100), cell(48), cell(34)
	return c
}

// peopleDialog edits the chosen ship's crew and officers, a line each.
func (b *builder) peopleDialog(f *ui.Frame) {
	ship := b.ships[b.chosen]
	r, footer := f.DialogWithFooter("People aboard "+ship.Name, peopleWidth, 24+(rules.MaxOfficers+1)*personHeight)
	head := cellsOf(r.CutTop(24))
	for i, title := range [...]string{"Command", "Pilot", "BS"} {
		f.Aligned(head.ratings[i], title, ui.Small, ui.Dim, ui.Centre)
	}
	f.Aligned(head.station, "Station", ui.Small, ui.Dim, ui.Centre)
	f.Aligned(head.price, "Price", ui.Small, ui.Dim, ui.Right)
	next := func() personCells { return cellsOf(r.CutTop(personHeight).Inset(0, 3)) }

	b.crewLine(f, next(), &ship)
	for i := range ship.Officers {
		b.officerLine(f, next(), &ship, i)
	}
	if len(ship.Officers) < rules.MaxOfficers && f.Button(next().name, ui.Button{Label: "Add an officer", Centred: true}) {
		b.addOfficer(&ship)
	}
	if f.Buttons(footer.CutRight(120), ui.Button{Label: "Close", Key: ui.KeyEscape, Primary: true}) == 0 {
		b.close()
	}
	balance, colour := b.balance()
	if balance = fmt.Sprintf("The ship costs %d, and the fleet has %s.", skirmish.Price(&ship), balance); b.notice != "" {
		balance, colour = b.notice, b.tone
	}
	f.Name(footer, balance, ui.Body, colour, ui.Left)
}

// ratingSteppers draws three ratings, and returns which one was changed and to what, or -1.
func ratingSteppers(f *ui.Frame, cells []ui.Rect, r rules.Ratings) (changed, to int) {
	const step, most = 5, 100
	changed = -1
	for i, now := range [...]int{r.Command, r.Pilot, r.BS} {
		switch next := f.Stepper(cells[i], now, step, most, fmt.Sprint(now)); {
		case next > now:
			changed, to = i, now/step*step+step
		case next < now:
			changed, to = i, next/step*step
		}
	}
	return changed, to
}

func (b *builder) crewLine(f *ui.Frame, c personCells, ship *rules.ShipSpec) {
	plain := rules.ShipSpec{Hull: ship.Hull, Cost: ship.Cost, Quality: ship.Quality}
	f.Text(c.name.Inset(12, 0), "The crew", ui.Strong, ui.Ink)
	if i, to := ratingSteppers(f, c.ratings, ship.RatingsOf(rules.NoOfficer)); i >= 0 {
		if to == plain.RatingsOf(rules.NoOfficer).Command {
			to = 0 // so that it follows the crew's quality again
		}
		b.editShip(func(s *maps.FleetShip) { *[...]*int{&s.CrewCommand, &s.CrewPilot, &s.CrewBS}[i] = to })
	}
	kinds, now := ui.Rect{X: c.station.X, Y: c.station.Y, W: c.also.Right() - c.station.X, H: c.station.H}, 0
	if ship.Mechanical {
		now = 1
	}
	if f.Choice(kinds, []string{"Living", "Mechanical"}, now) != now {
		b.editShip(func(s *maps.FleetShip) { s.Mechanical = !s.Mechanical })
	}
	f.Tip(kinds, ui.Card{Note: words.CrewEffects(&rules.ShipSpec{Mechanical: true}), Rule: "CREW-8"})
	unnamed := *ship
	unnamed.Officers = nil
	f.Aligned(c.price, fmt.Sprint(skirmish.Price(&unnamed)-ship.Cost), ui.Strong, ui.Gold, ui.Right)
}

func (b *builder) officerLine(f *ui.Frame, c personCells, ship *rules.ShipSpec, n int) {
	o := ship.Officers[n]
	b.officerNames[n].draw(f, c.name, o.Name, func(name string) {
		b.editOfficers(func(all []maps.FleetOfficer) { all[n].Name = name })
	})
	if i, to := ratingSteppers(f, c.ratings, ship.RatingsOf(n+1)); i >= 0 {
		b.editOfficers(func(all []maps.FleetOfficer) { *[...]*int{&all[n].Command, &all[n].Pilot, &all[n].BS}[i] = to })
	}
	if f.Button(c.station, ui.Button{Label: words.Station(&ship.Hull, o.Station), Centred: true}) {
		b.pickStation("A station for "+o.Name, ship.Duties(), func(o *maps.FleetOfficer) *rules.Duty { return &o.Station }, n)
	}
	also := "Leads no role"
	if o.Also != rules.DutyNone {
		also = "Also " + strings.ToLower(words.Duty(o.Also))
	}
	if o.Station == rules.DutyCaptain && f.Button(c.also, ui.Button{Label: also, Centred: true, Tip: ui.Card{Note: "A captain leads one role at no cost.", Rule: "CREW-5"}}) {
		roles := slices.DeleteFunc(ship.Duties(), func(d rules.Duty) bool { return d == rules.DutyCaptain || d == rules.DutyBoarders })
		b.pickStation("A role for "+o.Name+" to lead", roles, func(o *maps.FleetOfficer) *rules.Duty { return &o.Also }, n)
	}
	if len(ship.Hull.Bays) > 0 && f.Button(c.flying, ui.Button{
		Label: "Flying", On: o.Ace || o.Daredevil || o.Robot > 0, Centred: true, Tip: ui.Card{Note: "Their traits and robot, for leading a wing in chase mode."},
	}) {
		b.editFlying(n)
	}
	f.Aligned(c.price, fmt.Sprint(skirmish.OfficerPrice(ship, n+1)), ui.Strong, ui.Gold, ui.Right)
	f.Tip(c.price, ui.Card{Note: "For the rating that is worth most above the crew's, wherever they start."})
	if f.Button(c.remove, ui.Button{Label: "×", Centred: true, Tip: ui.Card{Note: "Remove this officer."}}) {
		b.editShip(func(s *maps.FleetShip) { s.Officers = slices.Delete(slices.Clone(s.Officers), n, n+1) })
	}
}

// editFlying opens the dialog of what an officer brings to a chase.
func (b *builder) editFlying(n int) {
	b.dialog = func(f *ui.Frame) {
		ship := &b.ships[b.chosen]
		o := ship.Officers[n]
		r, footer := f.DialogWithFooter(o.Name+" leading a wing", 460, 140)
		f.Paragraph(&r, "These count in chase mode, when this officer leads a wing. Each costs a point.", ui.Body, ui.Dim)
		r.CutTop(12)
		cells := fitting(f, &r, "Traits")
		ace, daredevil := o.Ace != traitButton(f, cells[0], "ace", o.Ace), o.Daredevil != traitButton(f, cells[1], "daredevil", o.Daredevil)
		if robot := robotRow(f, &r, o.Robot); ace != o.Ace || daredevil != o.Daredevil || robot != o.Robot {
			b.editOfficers(func(all []maps.FleetOfficer) { all[n].Ace, all[n].Daredevil, all[n].Robot = ace, daredevil, robot })
		}
		f.Text(footer, "The officer costs "+fmt.Sprint(skirmish.OfficerPrice(ship, n+1))+".", ui.Body, ui.Gold)
		if f.Buttons(footer, ui.Button{Label: "Done", Key: ui.KeyEscape, Primary: true}) == 0 {
			b.dialog = b.peopleDialog
		}
	}
}

func (b *builder) editOfficers(change func([]maps.FleetOfficer)) {
	b.editShip(func(s *maps.FleetShip) {
		s.Officers = slices.Clone(s.Officers)
		change(s.Officers)
	})
}

// addOfficer adds one who is a little better than the crew, in the chair if that is free.
func (b *builder) addOfficer(ship *rules.ShipSpec) {
	const edge, most = 10, 100
	crew, names := ship.RatingsOf(rules.NoOfficer), []string(nil)
	added := maps.FleetOfficer{Command: min(crew.Command+edge, most), Pilot: min(crew.Pilot+edge, most), BS: min(crew.BS+edge, most), Station: rules.DutyCaptain}
	for _, o := range ship.Officers {
		if names = append(names, o.Name); o.Station == rules.DutyCaptain {
			added.Station = rules.DutyNone
		}
	}
	added.Name = maps.UnusedName("Officer", names)
	b.editShip(func(s *maps.FleetShip) { s.Officers = append(slices.Clip(s.Officers), added) })
}

// pickStation offers duties for one of an officer's two fields. Whoever had the one that is picked loses it.
func (b *builder) pickStation(title string, duties []rules.Duty, field func(*maps.FleetOfficer) *rules.Duty, n int) {
	const height = 34
	b.dialog = func(f *ui.Frame) {
		r, footer := f.DialogWithFooter(title, peopleWidth, float64(len(duties)*height))
		if f.Cancelled(footer, "") {
			b.dialog = b.peopleDialog
		}
		for _, d := range duties {
			line, now := r.CutTop(height).Inset(0, 2), *field(&b.fleet().Ships[b.chosen].Officers[n])
			if f.Button(line.CutLeft(190), ui.Button{Label: words.Station(&b.ships[b.chosen].Hull, d), On: d == now}) {
				b.dialog = b.peopleDialog
				b.editOfficers(func(all []maps.FleetOfficer) {
					vacate(all, d)
					*field(&all[n]) = d
					for i := range all {
						if all[i].Station != rules.DutyCaptain {
							all[i].Also = rules.DutyNone
						}
					}
				})
			}
			f.Text(line.Inset(12, 0), words.Effect(nil, d), ui.Compact, ui.Dim)
		}
	}
}

func vacate(officers []maps.FleetOfficer, d rules.Duty) {
	for i := range officers {
		for _, held := range [...]*rules.Duty{&officers[i].Station, &officers[i].Also} {
			if *held == d {
				*held = rules.DutyNone
			}
		}
	}
}
