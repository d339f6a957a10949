package battle

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// volleyCard itemises a ship's fire at a target, with a part for each different roll.
func (s *Screen) volleyCard(title string, ship *rules.Ship, target rules.Unit, batteries rules.Batteries) ui.Card {
	sighting, _ := s.View.Sight(ship, target)
	var tests []dice.Test
	var counts []int
	for battery := range batteries.All() {
		i := slices.Index(tests, sighting.Shot(battery))
		if i < 0 {
			i, tests, counts = len(tests), append(tests, sighting.Shot(battery)), append(counts, 0)
		}
		counts[i]++
	}
	card := table.TestCard(title, tests[0])
	for i, t := range tests[1:] {
		card.Rows = append(card.Rows, ui.Row{Label: words.Count(counts[i+1], "other battery"), Value: table.Chance(t), Colour: ui.Gold, Heading: true})
		card.Rows = append(card.Rows, slices.DeleteFunc(table.TestRows(t), func(r ui.Row) bool { return slices.Contains(table.TestRows(tests[0]), r) })...)
	}
	odds := sighting.Volley(batteries)
	guns := words.Count(batteries.Count(), "battery")
	enemy := s.View.ShipOf(target)
	if enemy == nil {
		card.Note = fmt.Sprintf("%s: %s to shoot one down.", guns, words.Percent(odds.AtLeast(1)))
		return card
	}
	card.Rows = append(card.Rows, hitRows(sighting.Damage(0))...)
	card.Note = fmt.Sprintf("%s: %s damage expected%s.", guns, table.Mean(odds), defences(ship, batteries, enemy))
	if system := sighting.System(); system != rules.FaultNone {
		card.Rows = append(card.Rows, ui.Row{Label: "Aimed at its " + words.System(system), Value: "half damage", Colour: ui.Gold, Heading: true})
		card.Note += " " + words.Percent(odds.AtLeast(1)) + " to wreck what they aim at."
	}
	if kill := odds.AtLeast(enemy.DamagePoints); kill.Sign() > 0 {
		card.Note += " " + words.Percent(kill) + " to destroy it."
	}
	card.Note = strings.Join(append([]string{card.Note}, sheet.TraitNotes(ship.Hull, batteries)...), "\n")
	return card
}

// defences says what some of a ship's batteries have to get past, if anything.
func defences(ship *rules.Ship, batteries rules.Batteries, enemy *rules.Ship) string {
	var shielded, armoured bool
	for battery := range batteries.All() {
		w := ship.Hull.Batteries[battery].Weapon
		shielded, armoured = shielded || !w.IgnoresShields, armoured || !w.IgnoresArmour
	}
	shields, armour := fmt.Sprint(enemy.Shields, " shields"), fmt.Sprint(enemy.ArmourAgainst(ship.At), " armour")
	switch {
	case shielded && armoured:
		return ", past " + shields + " and " + armour
	case shielded:
		return ", past " + shields
	case armoured:
		return ", past " + armour
	}
	return ""
}

// hitRows lists what adds to the damage of each hit, if anything does.
func hitRows(damage dice.Test) []ui.Row {
	if len(damage.Mods.All()) == 0 {
		return nil
	}
	rows := table.TestRows(damage)
	rows[0] = ui.Row{Label: "Damage of each hit", Value: words.Signed(damage.Mods.Sum()), Colour: ui.Gold, Heading: true}
	return rows[:len(rows)-1]
}

func (s *Screen) salvoWarning(v *rules.Salvo, ship *rules.Ship) string {
	hits, damage := s.View.SalvoOdds(v, ship)
	if v.Warhead == rules.WarheadBoarding {
		return fmt.Sprintf("%s to be raided by boarding torpedoes", words.Percent(hits.AtLeast(1)))
	}
	return fmt.Sprintf("%s torpedo hits expected, of %s damage each", table.Mean(hits), table.Mean(damage))
}

// forecastCard gives the odds of each outcome of a wing's attack, and the rolls behind them.
func (s *Screen) forecastCard(title string, w *rules.Wing, target rules.Unit, f rules.Forecast) ui.Card {
	card := ui.Card{Title: title}
	for i, t := range f.Tests {
		label := words.Purpose(t.Purpose)
		if i > 0 && (target.Kind != rules.KindShip || t.Purpose == dice.ForTurrets) {
			label = "Enemy: " + label
		}
		card.Rows = append(card.Rows, ui.Row{Label: label, Value: table.Chance(t), Colour: ui.Gold, Heading: true})
		rows := table.TestRows(t)
		card.Rows = append(card.Rows, rows[:len(rows)-1]...)
	}
	losses := "Squadrons"
	if s.View.Waves() {
		losses = "Hits"
	}
	dealt := losses + " destroyed"
	if ship := s.View.ShipOf(target); ship != nil {
		dealt = fmt.Sprintf("Bomb hits, %s damage each", table.Mean(s.View.BombDamage(w, ship)))
	} else if target.Kind == rules.KindSalvo {
		dealt = "Torpedoes destroyed"
	}
	for _, outcome := range [...]struct {
		label  string
		odds   dice.Distribution
		colour ui.Colour
	}{{dealt, f.Dealt, ui.Good}, {"Raids won", f.Raids, ui.Good}, {losses + " lost", f.Lost, ui.Bad}} {
		if outcome.odds.Mean().Sign() > 0 {
			card.Rows = append(card.Rows, table.OutcomeRows(outcome.label, outcome.odds, outcome.colour)...)
		}
	}
	return card
}

func refusalCard(title string, err error) ui.Card {
	return ui.Card{Title: title, Warning: words.Sentence(words.Why(err)) + "."}
}
