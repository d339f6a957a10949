package maps

import (
	"slices"
	"strconv"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// writeBattles gives each mission the text of its scenario, less the fleets.
func (b *campaignBuilder) writeBattles() {
	file := document.NewDraft(b.out.Source)
	b.out.own = designsIn(file)
	for i, m := range b.out.Missions {
		mission := file.Get(document.Path{"mission"}.At(i))
		var battle strings.Builder
		battle.WriteString(document.Field{Key: "format", Value: document.Int(formatVersion)}.String() + "\n")
		for _, field := range mission.Fields() {
			if key := Format().Member(field.Key); key != nil && key.Name != "side" {
				battle.WriteString(field.String() + "\n")
			}
		}
		listed := mission.Get("side").Items()
		for _, fleet := range b.out.Fleets {
			if !slices.ContainsFunc(listed, func(side *document.Node) bool { return b.Fold(side.Get("id").Text()) == fleet.ID }) {
				battle.WriteString(document.Headed([]string{"side"}, true, []document.Field{quoted("id", fleet.ID)}))
			}
		}
		for _, side := range listed {
			battle.WriteString(document.Headed([]string{"side"}, true, side.Fields()))
		}
		m.battle = battle.String()
	}
}

// Force is what a fleet sends to a mission: no more ships, or in a duel pilots, than its station holds.
type Force struct {
	Name, Faction string
	Ships         []CampaignShip // the first is the flagship
	Pilots        []CampaignPilot
}

// CampaignPilot is someone who flies a duel for a fleet.
type CampaignPilot struct {
	Name, Craft    string
	Pilot, Gunnery int
	Ace            bool
}

// Scenario returns a mission's battle with a force for each fleet. Their ships and pilots come last
// in their sides, in order. One whose name is taken has a numeral after it.
func (c *Campaign) Scenario(m *Mission, forces []Force) (*Scenario, error) {
	draft := document.NewDraft(m.battle + "\n" + c.own)
	var names []string
	for _, side := range draft.Get(document.Path{"side"}).Items() {
		for _, unit := range slices.Concat(side.Get("ship").Items(), side.Get("pilot").Items()) {
			names = append(names, unit.Get("name").Text())
		}
	}
	unique := func(name string) string {
		names = append(names, UnusedName(name, names))
		return names[len(names)-1]
	}
	for i, force := range forces {
		station := &m.Stations[i]
		side := document.Path{"side"}.At(int(station.Side))
		draft.Set(side.To("name"), document.Quote(force.Name))
		draft.Set(side.To("faction"), document.Quote(force.Faction))
		key := "ship"
		if m.Duel {
			key = "pilot"
		}
		var units []document.Literal
		for _, lent := range draft.Get(side.To(key)).Items() {
			units = append(units, lent.Literal())
		}
		for n, ship := range force.Ships {
			ship.Name = unique(ship.Name)
			units = append(units, document.TableOf(append(ship.fields(), station.posts[n].fields(n == 0)...)...))
		}
		for _, pilot := range force.Pilots {
			pilot.Name = unique(pilot.Name)
			units = append(units, document.TableOf(pilot.fields()...))
		}
		draft.Set(side.To(key), document.ListOf(units...))
	}
	if err := draft.Err(); err != nil {
		return nil, err
	}
	return build(m.Name, draft.Text(), c.catalogue, c.catalogue.stored())
}

// UnusedName returns name, with a numeral after it if a scenario would take it for one of the others.
func UnusedName(name string, others []string) string {
	const roomForNumeral = 8
	stem := []rune(name)
	stem = stem[:min(len(stem), document.LongestLine-roomForNumeral)]
	for n := 2; slices.ContainsFunc(others, func(other string) bool { return document.Fold(other) == document.Fold(name) }); n++ {
		units := [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
		if name = string(stem) + " " + strconv.Itoa(n); n < len(units) {
			name = string(stem) + " " + units[n]
		}
	}
	return name
}

// HullID returns the id under which a ship's hull is named in the scenario's file.
func (s *Scenario) HullID(ship rules.ShipID) string {
	var ships []*document.Node
	for _, side := range document.NewDraft(s.Source).Get(document.Path{"side"}).Items() {
		ships = append(ships, side.Get("ship").Items()...)
	}
	var as document.Reading
	if c, err := catalogueFor(s.Source, s.Figures); err == nil {
		as = c.stored()
	}
	return as.Fold(ships[ship].Get("hull").Text())
}
