// Package sheet sets out the figures of hulls, weapons and craft, for any screen that offers them.
package sheet

import (
	"fmt"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/ui"
)

const rowHeight = 19

// Row draws a label and a value, cutting the room for them off the top of r.
func Row(f *ui.Frame, r *ui.Rect, label, value string) {
	f.Pair(r.CutTop(rowHeight), label, value, ui.Compact, ui.Dim, ui.Ink)
}

// Hull draws a hull's figures, cutting the room for them off the top of r.
func Hull(f *ui.Frame, r *ui.Rect, hull *rules.Hull) {
	Tiles(f, r,
		Figure("Damage", hull.DamagePoints, words.Effect(nil, dice.Crippled)),
		Figure("Shields", hull.Shields, "Gunfire absorbed each round."),
		Armour(hull),
		Figure("Speed", hull.Speed, "Hexes a round."),
		Figure("Turrets", hull.Turrets, "Its defence against torpedoes and craft."),
		Parties(hull.Parties))
	r.CutTop(6)
	Row(f, r, "Hull", fmt.Sprintf("Class %d %.24s", hull.Class, strings.ToLower(hull.Name)))
	helm := "turns freely"
	if hull.Turns > 0 {
		helm = fmt.Sprintf("%s a round, after a run of %d", words.Count(hull.Turns, "turn"), hull.Run)
	}
	Row(f, r, "Helm", helm)
	for _, arm := range armament(hull) {
		line := r.CutTop(rowHeight)
		f.Name(line.CutRight(min(f.Width(arm.mounts, ui.Compact)+8, line.W/2)), arm.mounts, ui.Compact, ui.Ink, ui.Right)
		f.Name(line, fmt.Sprintf("%.20s, %s", arm.Name, words.Weapon(arm.Weapon)), ui.Compact, ui.Dim, ui.Left)
		f.Paragraph(r, Traits(arm.Weapon), ui.Small, ui.Gold)
	}
	if hull.Tubes > 0 {
		Row(f, r, "Tubes", words.Count(hull.Tubes, "torpedo")+" a salvo")
	}
	if hull.Ability != rules.NoAbility {
		line := *r
		Row(f, r, "Ability", words.Label(hull.Ability))
		f.Tip(line.CutTop(line.H-r.H), ui.Card{Note: words.Effect(nil, hull.Ability)})
	}
	if hull.RamBonus > 0 {
		Row(f, r, "Ram", words.Signed(hull.RamBonus)+" damage")
	}
	if hull.Regrowth > 0 {
		Row(f, r, "Regrowth", fmt.Sprint(hull.Regrowth, " a round"))
	}
}

// Profile returns a craft's figures in a chase.
func Profile(p *rules.Profile) []ui.Row {
	flight := fmt.Sprintf("%s, %d", words.Signed(p.Forward.Handling), p.Forward.Boosted)
	if p.SwingWings() {
		flight += fmt.Sprintf(" or %s, %d", words.Signed(p.Swept.Handling), p.Swept.Boosted)
	}
	guns := ui.Row{Label: "Guns", Value: fmt.Sprint(p.Shots, " of ", words.Punch(p.Gun))}
	if p.Turret {
		guns.Label = "Turret"
	}
	missiles := ui.Row{Label: "Missiles", Value: "none"}
	if p.Missiles > 0 {
		missiles.Value = fmt.Sprint(p.Missiles, " of ", words.Punch(p.Missile))
	}
	return []ui.Row{{Label: "HP, DR, screen", Value: fmt.Sprintf("%d, %d, %d", p.HP, p.DR, p.Screen)}, {Label: "Handling, speed", Value: flight}, guns, missiles}
}

// HullCard returns a hull's figures as a card.
func HullCard(hull *rules.Hull) ui.Card {
	card := ui.Card{Title: hull.Name, Note: Weapons(hull), Rows: []ui.Row{
		{Label: "Damage points", Value: fmt.Sprint(hull.DamagePoints)}, {Label: "Shields", Value: fmt.Sprint(hull.Shields)},
		{Label: "Armour", Value: Armour(hull).Value},
	}}
	for _, f := range [...]struct {
		label string
		n     int
	}{{"Speed", hull.Speed}, {"Turrets", hull.Turrets}, {"Parties", hull.Parties}, {"Tubes", hull.Tubes}, {"Berths", hull.Berths()}, {"Shuttles", hull.Shuttles()}} {
		if f.n > 0 {
			card.Rows = append(card.Rows, ui.Row{Label: f.label, Value: fmt.Sprint(f.n)})
		}
	}
	return card
}
