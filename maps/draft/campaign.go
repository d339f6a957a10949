package draft

import (
	"cmp"
	"slices"
	"strconv"

	"voidwake/maps"
	"voidwake/maps/internal/document"
	"voidwake/rules/hex"
)

// NewCampaign returns the text of the least campaign that plays: a small fleet and one mission.
func NewCampaign() string {
	d := New(`format = 1
name = "New campaign"

[[fleet]]
id = "home"
faction = "concord"

[[fleet.ship]]
name = "Resolute"
hull = "destroyer"

[[fleet.ship]]
name = "Vigil"
hull = "frigate"
`)
	d.addMission()
	return d.Text()
}

// addNode adds a mission or an interlude, with an id and a name of its own.
func (d Draft) addNode(kind string, fields ...Field) Path {
	id := d.Unused("mission", kind)
	return d.add(Path{kind}, append([]Field{textValue("id", id), textValue("name", document.Titled(id))}, fields...)...)
}

func (d Draft) addMission() Path {
	mission := d.addNode("mission")
	d.fitBattle(mission)
	return mission
}

// fitBattle takes the battle out of a mission that has a scenario file. It gives any other that has none
// a battle in which the fleets, side by side, face one raider on an empty board.
func (d Draft) fitBattle(mission Path) {
	i, _ := strconv.Atoi(mission[1])
	m, fleets := d.Mission(i), d.defined("fleet")
	if m.Get(Path{"scenario"}) == nil && (m.Get(Path{"board"}) != nil || m.duel()) {
		return
	}
	for _, k := range maps.Format().Members() {
		if !slices.Contains([]string{"name", "briefing", "hull", "craft", "character"}, k.Name) {
			m.Remove(Path{k.Name})
		}
	}
	if m.Remove(Path{"deploy"}); m.Get(Path{"scenario"}) != nil {
		return
	}
	m.Define(Path{"board"}, Field{Key: "size", Value: "[28, 18]"})
	for i, fleet := range fleets {
		rows := 16 / len(fleets)
		m.Append(Path{"deploy"}, Field{Key: "area", Value: Area(hex.Area{hex.At(1, 1+i*rows), hex.At(5, (i+1)*rows)})})
		if side := m.add(Path{"side"}, textValue("id", fleet)); len(fleets) > 1 {
			m.Set(side.To("team"), document.Quote(cmp.Or(fleets...)))
		}
	}
	raiders := m.add(Path{"side"}, textValue("id", m.Unused("side", "raiders")), textValue("faction", "reaver"))
	m.add(raiders.To("ship"), ShipFields("Gnasher", "frigate", hex.At(22, 9), hex.West)...)
}

// AddDuel adds a mission to a campaign in which its fleets' pilots face one raider.
func (d Draft) AddDuel() Path {
	mission := d.addMission()
	m := d.Mission(len(d.Get(mission[:1]).Items()) - 1)
	m.Remove(Path{"board", "size"})
	m.Rename(Path{"board"}, "chase")
	m.Set(Path{"chase", "range"}, document.Quote("extreme"))
	for i := range m.Get(Path{"deploy"}).Items() {
		m.Remove(Path{"deploy"}.At(i).To("area"))
	}
	raiders := Path{"side"}.At(len(m.Get(Path{"side"}).Items()) - 1)
	m.Remove(raiders.To("ship"))
	m.Add(raiders.To("pilot"))
	return mission
}
