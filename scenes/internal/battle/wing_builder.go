package battle

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// wingBuilder is the dialog in which a launch is put together.
type wingBuilder struct {
	*Screen
	ship    *rules.Ship
	ready   []rules.SquadronID
	duties  []duty // by ready squadron
	mission rules.Mission
	officer int
	guard   rules.ShipID
	scroll  ui.Scroll
}

type duty uint8

const (
	staysAboard duty = iota
	fliesAsFighter
	fliesAsStriker
)

func newWingBuilder(s *Screen, ship *rules.Ship) *wingBuilder {
	b := &wingBuilder{Screen: s, ship: ship, ready: slices.Collect(s.View.SquadronsOf(ship, rules.SquadronReady)), guard: ship.ID}
	b.officer = ship.FreeOfficer()
	b.setMission(rules.MissionIntercept)
	if slices.ContainsFunc(b.ready, func(id rules.SquadronID) bool { return s.View.CraftOf(id).Role.Strikes() }) {
		b.setMission(rules.MissionStrike)
	}
	return b
}

// setMission sends every squadron that suits a mission, as far as there is room.
func (b *wingBuilder) setMission(m rules.Mission) {
	b.mission, b.duties = m, make([]duty, len(b.ready))
	room, _ := b.View.LaunchRoom(b.ship, m)
	for _, d := range [...]duty{fliesAsStriker, fliesAsFighter} {
		for i, id := range b.ready {
			if room > 0 && b.duties[i] == staysAboard && b.suits(id, d) {
				b.duties[i] = d
				room--
			}
		}
	}
}

func (b *wingBuilder) suits(id rules.SquadronID, d duty) bool {
	role := b.View.CraftOf(id).Role
	return d == staysAboard || d == fliesAsFighter && role.Escorts() || d == fliesAsStriker && role.Strikes() && b.mission == rules.MissionStrike
}

func (b *wingBuilder) launch() rules.Launch {
	launch := rules.Launch{Ship: b.ship.ID, Mission: b.mission, Officer: b.officer, Guard: b.ship.ID}
	if b.mission == rules.MissionPatrol {
		launch.Guard = b.guard
	}
	for i, id := range b.ready {
		switch b.duties[i] {
		case fliesAsFighter:
			launch.Fighters = append(launch.Fighters, id)
		case fliesAsStriker:
			launch.Strikers = append(launch.Strikers, id)
		case staysAboard:
		}
	}
	return launch
}

func (b *wingBuilder) describe(f *ui.Frame) {
	r, footer := f.DialogWithFooter("Launch from "+b.ship.Spec.Name, 620, float64(len(b.ready)+2)*(dialogRow+dialogRowGap)+140)
	missions := append([]rules.Mission{rules.MissionStrike, rules.MissionIntercept}, b.View.GuardMissions()...)
	if m := ui.Pick(f, r.CutTop(ui.ButtonHeight), missions, b.mission, func(m rules.Mission) string { return words.Label(m) }); m != b.mission {
		b.setMission(m)
	}
	f.Paragraph(new(r.CutTop(52).Inset(0, 8)), b.effect(b.mission), ui.Compact, ui.Dim)
	f.Scroll(r.Inset(0, 4), &b.scroll, func(r *ui.Rect) {
		for i := range b.ready {
			b.squadronRow(f, r.CutTop(dialogRow), i)
			r.CutTop(dialogRowGap)
		}
		b.leaderRows(f, r)
	})

	launch := b.Command("Launch", ui.KeySpace, b.launch())
	if launch.Why == "" {
		launch.Tip = b.launchCard(b.launch())
	}
	note, colour := cmp.Or(launch.Why, launch.Tip.Warning), ui.Bad
	if note == "" {
		note, colour = b.summary(), ui.Ink
	}
	f.Name(ui.Rect{X: footer.X, Y: footer.Y, W: footer.W - 260, H: footer.H}, note, ui.Compact, colour, ui.Left)
	b.commitOrCancel(f, footer, launch)
}

// summary gives the size and speed of the wing as it stands.
func (b *wingBuilder) summary() string {
	launch := b.launch()
	wing := rules.Wing{Sortie: rules.Sortie{Squadrons: slices.Concat(launch.Fighters, launch.Strikers)}}
	return fmt.Sprintf("%s, at speed %d.", words.Count(len(wing.Squadrons), "squadron"), b.View.WingSpeed(&wing))
}

func (b *wingBuilder) squadronRow(f *ui.Frame, line ui.Rect, i int) {
	craft := b.View.CraftOf(b.ready[i])
	for d, cell := range line.CutRight(300).Columns(3, 4) {
		button := ui.Button{Label: [...]string{"Stays", "Fighter", "Strikes"}[d], On: b.duties[i] == duty(d), Centred: true}
		if !b.suits(b.ready[i], duty(d)) {
			button.Why = "Not the craft or the mission for that."
		}
		if f.Button(cell, button) {
			b.duties[i] = duty(d)
		}
	}
	f.Tip(line, craftCard(craft))
	f.Pair(line, craft.Name, b.roleWords(b.ready[i])+"  ", ui.Body, ui.Ink, ui.Dim)
}

// leaderRows choose the officer who leads, and the ship that a patrol guards. A click takes the next.
func (b *wingBuilder) leaderRows(f *ui.Frame, r *ui.Rect) {
	next := func(label, value string) bool {
		line := r.CutTop(dialogRow)
		r.CutTop(dialogRowGap)
		f.Text(line, label, ui.Body, ui.Ink)
		return f.Button(line.CutRight(300), ui.Button{Label: fmt.Sprintf("%.28s  ►", value), Centred: true})
	}
	if officers := b.ship.Spec.Officers; len(officers) > 0 {
		name := "The carrier"
		if b.officer != rules.NoOfficer {
			name = officers[b.officer-1].Name
		}
		if next("Led by", name) {
			b.officer = (b.officer + 1) % (len(officers) + 1)
		}
	}
	if b.mission == rules.MissionPatrol && next("Guards", b.name(b.guard.Unit())) {
		friends := slices.DeleteFunc(slices.Collect(b.View.Fleet()), func(ship *rules.Ship) bool { return b.View.Hostile(b.Seat, ship.Side) })
		b.guard = friends[(slices.Index(friends, &b.View.Ships[b.guard])+1)%len(friends)].ID
	}
}
