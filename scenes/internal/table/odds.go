package table

import (
	"fmt"
	"strings"

	"voidwake/game/words"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/ui"
)

// Chance returns the odds of passing a test, as a percentage.
func Chance(t dice.Test) string { return words.Percent(t.Chance()) }

// Mean returns an expected count, to one decimal place.
func Mean(d dice.Distribution) string { return d.Mean().FloatString(1) }

// TestCard itemises a test under a title.
func TestCard(title string, t dice.Test) ui.Card {
	return ui.Card{Title: title, Figure: Chance(t), Rows: TestRows(t), Rule: words.Rule(t.Purpose)}
}

// TestRows lists a test's base, each modifier with its reason, and the roll that it needs.
func TestRows(t dice.Test) []ui.Row {
	rows := []ui.Row{{Label: words.Base(t), Value: fmt.Sprint(t.Base)}}
	for _, m := range t.Mods.All() {
		row := ui.Row{Label: words.Modifier(t, m.Reason), Value: words.Signed(int(m.Value)), Colour: ui.Good}
		if m.Value < 0 {
			row.Colour = ui.Bad
		}
		rows = append(rows, row)
	}
	return append(rows, ui.Row{Label: "Needs", Value: words.Needs(t)})
}

// OutcomeRows lists a count's mean, and the chance of each value; the least likely large ones together.
func OutcomeRows(label string, d dice.Distribution, colour ui.Colour) []ui.Row {
	const mostListed = 4
	var spread []string
	for n, chance := range d.Capped(mostListed) {
		if chance == nil || chance.Sign() == 0 {
			continue
		}
		plus := ""
		if n == mostListed {
			plus = "+"
		}
		spread = append(spread, fmt.Sprintf("%d%s: %s", n, plus, words.Percent(chance)))
	}
	return []ui.Row{{Label: label, Value: Mean(d), Colour: colour, Heading: true}, {Label: strings.Join(spread, "  "), Small: true}}
}
