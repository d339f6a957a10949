package battle

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/forecast"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// noticeable is the least damage that is worth a row, a name or a line on the board.
const noticeable = forecast.Point / 20

var sourceNames = [...]string{
	forecast.Asteroids: "Asteroids", forecast.Mines: "Mines", forecast.Ram: "Ram", forecast.Guns: "Guns", forecast.Bombers: "Bombers",
	forecast.TorpedoBombers: "Torpedo bombers", forecast.Tubes: "Torpedo tubes", forecast.Salvos: "Running salvos", forecast.Fires: "Fires",
}

func percent(c forecast.Chance) string {
	return words.Percent(big.NewRat(int64(c), int64(forecast.Certain)))
}

// damageRange gives the whole points to expect from what is in place and, if that is more, at worst.
func damageRange(o forecast.Outlook, to string) string {
	placed, worst := o.Placed.Damage.Points(), o.Worst.Damage.Points()
	if placed == worst {
		return fmt.Sprint(worst)
	}
	return fmt.Sprint(placed, to, worst)
}

// routeCard says what a route leads to.
func (m *moving) routeCard(r rules.Route) ui.Card {
	switch {
	case m.ship == nil && r.Hazards > 0:
		return ui.Card{Warning: "Harmful terrain reveals a contact."}
	case m.ship == nil:
		return ui.Card{}
	}
	o, ghost := m.forecast.Move(r), m.ghostAt(r)
	card := m.outlookCard("Here, facing "+words.Facing(r.Facing), o)
	switch {
	case o.Escapes:
		card.Title, card.Note = "Escape", "It leaves the battle safely, and counts towards the objective."
	case r.Leaves:
		card.Title, card.Note, card.Warning = "Withdraw", "", m.effect(rules.ShipWithdrawn)
	case slices.ContainsFunc(m.View.Contacts, func(c rules.Contact) bool { return !c.Gone && m.View.Hostile(c.Side, ghost.Side) }):
		card.Note += " Contacts are not counted."
	}
	if slices.ContainsFunc(o.Taken, func(h forecast.Harm) bool { return h.Source == forecast.Asteroids }) {
		card.Rows = append(card.Rows, ui.Row{Label: "Passes the asteroids", Value: table.Chance(ghost.PilotTest(dice.ForAsteroids))})
	}
	if batteries, err := m.View.Allocate(ghost, o.Prey); err == nil {
		sighting, _ := m.View.Sight(ghost, o.Prey)
		shot := sighting.Shot(slices.Collect(batteries.All())[0])
		card.Rows = append(card.Rows, ui.Row{Label: words.Count(batteries.Count(), "battery") + " bearing", Value: table.Chance(shot) + " to hit"})
	}
	return card
}

// ramCard gives the odds of a ram, and the outlook if it strikes.
func (m *moving) ramCard(target *rules.Ship) ui.Card {
	return m.rams.get(target.ID, func() ui.Card {
		card := table.TestCard("Ram "+target.Spec.Name, m.View.RamTest(m.ship, target))
		struck := m.outlookCard("", m.forecast.Ram(target.ID))
		struck.Rows[0].Label = "If it strikes"
		card.Rows, card.Warning = append(card.Rows, struck.Rows...), struck.Warning
		card.Note = "Both ships take a critical too. If the check fails, it flies straight on."
		return card
	})
}

// outlookCard sets damage dealt beside damage taken, by source, and says who is behind the figures.
func (m *moving) outlookCard(title string, o forecast.Outlook) ui.Card {
	inPlace, unmoved := split(o.Taken)
	card := ui.Card{Title: title, Note: "It can neither hit nor be hit this round."}
	if o.Inflicted.Damage+o.Worst.Damage > 0 {
		columns := []column{{"Deals", o.Dealt, o.Inflicted, m.View.ShipOf(o.Prey), ui.Good}, {"Takes", inPlace, o.Placed, m.ship, ui.Bad}}
		if len(unmoved) > 0 {
			columns = append(columns, column{"Worst", o.Taken, o.Worst, m.ship, danger})
		}
		card.Rows, card.Note = tabulate(columns), m.whoAndWhom(o)
	}
	if len(o.Boarders) > 0 {
		card.Warning = m.names(o.Boarders) + " could board it."
	}
	return card
}

func split(harms []forecast.Harm) (inPlace, unmoved []forecast.Harm) {
	for _, h := range harms {
		if h.Unmoved {
			unmoved = append(unmoved, h)
		} else {
			inPlace = append(inPlace, h)
		}
	}
	return inPlace, unmoved
}

func (m *moving) whoAndWhom(o forecast.Outlook) string {
	var sentences []string
	say := func(format string, harms []forecast.Harm) {
		if units := othersOf(harms); len(units) > 0 {
			sentences = append(sentences, fmt.Sprintf(format, m.names(units)))
		}
	}
	inPlace, unmoved := split(o.Dealt)
	say("Hits %s.", inPlace)
	say("Hits %s, yet to move.", unmoved)
	inPlace, unmoved = split(o.Taken)
	say("Hit by %s.", inPlace)
	say("Worst adds %s, yet to move.", unmoved)
	return strings.Join(sentences, " ")
}

// othersOf lists the units behind some harms, the most harmful first.
func othersOf(harms []forecast.Harm) (units []rules.Unit) {
	for _, h := range slices.SortedStableFunc(slices.Values(harms), func(a, b forecast.Harm) int { return int(b.Damage - a.Damage) }) {
		if h.Other != (rules.Unit{}) && h.Damage >= noticeable && !slices.Contains(units, h.Other) {
			units = append(units, h.Other)
		}
	}
	return units
}

// A column is what one ship suffers.
type column struct {
	heading string
	harms   []forecast.Harm
	toll    forecast.Toll
	ship    *rules.Ship // nil if none does
	colour  ui.Colour
}

// damage adds up the harms of some sources.
func (c *column) damage(first, last forecast.Source) string {
	var sum forecast.Damage
	for _, h := range c.harms {
		if h.Source >= first && h.Source <= last {
			sum += h.Damage
		}
	}
	if sum < noticeable {
		return ""
	}
	return big.NewRat(int64(sum), int64(forecast.Point)).FloatString(1)
}

func notableChance(c forecast.Chance) string {
	if c < forecast.Certain/200 {
		return ""
	}
	return percent(c)
}

// tabulate returns a row for each source and each fate that has a figure in some column.
func tabulate(columns []column) (rows []ui.Row) {
	add := func(row ui.Row, figure func(*column) string) {
		filled := row.Heading
		for i := range columns {
			cell := ui.Cell{Text: figure(&columns[i]), Colour: columns[i].colour}
			if filled = filled || cell.Text != ""; cell.Text == "" {
				cell = ui.Cell{Text: "–", Colour: ui.Faint}
			}
			row.Cells[len(row.Cells)-len(columns)+i] = cell
		}
		if filled {
			rows = append(rows, row)
		}
	}
	add(ui.Row{Small: true}, func(c *column) string { return c.heading })
	for source, name := range sourceNames {
		add(ui.Row{Label: name}, func(c *column) string { return c.damage(forecast.Source(source), forecast.Source(source)) })
	}
	add(ui.Row{Label: "Damage", Heading: true}, func(c *column) string { return c.damage(forecast.Asteroids, forecast.Fires) })
	add(ui.Row{Label: "Crippled or worse"}, func(c *column) string {
		if c.ship == nil || c.ship.Crippled() {
			return ""
		}
		return notableChance(c.toll.Crippled)
	})
	add(ui.Row{Label: "Destroyed"}, func(c *column) string { return notableChance(c.toll.Destroyed) })
	return rows
}

// riskWords sums up an outlook in a few words, or none if it is safe.
func riskWords(o forecast.Outlook) string {
	const worthSaying = forecast.Certain / 20
	switch {
	case o.Worst.Damage.Points() == 0:
		return ""
	case o.Worst.Destroyed >= worthSaying:
		return fmt.Sprintf("%s, at worst %s destroyed", damageRange(o, " to "), percent(o.Worst.Destroyed))
	default:
		return damageRange(o, " to ") + " damage"
	}
}
