package maps

import (
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// writeBattles gives each mission the text of its scenario, less the fleets, their flags and the campaign's designs.
func (b *campaignBuilder) writeBattles() {
	for i, m := range b.out.Missions {
		f := &b.file.Missions[i].V
		mission := b.draft.Get(document.Path{"mission"}.At(i))
		if f.Scenario.Set {
			mission = document.NewDraft(b.out.Files[fileName(f.Scenario)]).Get(nil)
		}
		fields := []document.Field{counted("format", formatVersion), quoted("name", m.Name), quoted("briefing", m.Briefing)}
		for _, field := range mission.Fields() {
			if key := Format().Member(field.Key); key != nil && !slices.Contains(writtenApart, key.Name) {
				fields = append(fields, field)
			}
		}
		cast := mission.Get("character").Fields()
		for _, who := range b.draft.Get(document.Path{"character"}).Fields() {
			if mission.Get("character").Get(who.Key) == nil {
				cast = append(cast, who)
			}
		}
		var battle strings.Builder
		for _, field := range append(fields, document.Field{Key: "character", Value: document.TableOf(cast...)}) {
			battle.WriteString(field.String() + "\n")
		}
		m.battle = battle.String() + b.writeSides(mission.Get("side").Items(), f.relieves)
	}
}

// writtenApart lists the keys of a scenario that are not copied from a mission as they stand.
var writtenApart = []string{"format", "name", "briefing", "character", "flags", "side", "packs", "weapon", "faction", "hull", "craft"}

func (b *campaignBuilder) writeSides(listed []*document.Node, relieved bool) (text string) {
	for _, fleet := range b.out.Fleets {
		if !slices.ContainsFunc(listed, func(side *document.Node) bool { return b.Fold(side.Get("id").Text()) == fleet.ID }) {
			text += document.Headed([]string{"side"}, true, []document.Field{quoted("id", fleet.ID)})
		}
	}
	for _, side := range listed {
		fields := side.Fields()
		if relieved && b.fleetIndex(side.Get("id").Text()) >= 0 {
			fields = slices.DeleteFunc(fields, func(f document.Field) bool { return b.Fold(f.Key) == "ship" || b.Fold(f.Key) == "pilot" })
		}
		text += document.Headed([]string{"side"}, true, fields)
	}
	return text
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
	return c.Battle(m, forces, &Memory{Flags: c.Start.Set})
}

// Battle is [Campaign.Scenario] for a campaign that remembers.
func (c *Campaign) Battle(m *Mission, forces []Force, memory *Memory) (*Scenario, error) {
	draft := document.NewDraft(c.own + c.lessOwn(m.battle))
	var carried []document.Literal
	carry := func(name, given string, officers []rules.Officer, perks []string) {
		knownAs, aboard := []string{given}, []string{}
		if c.Patrol != nil {
			knownAs[0] = name
		} else if carried == nil {
			knownAs = append(knownAs, flagshipName)
		}
		for _, o := range officers {
			aboard = append(aboard, o.Name)
		}
		carried = append(carried, document.TableOf(quoted("name", name), listed("known-as", knownAs), listed("officers", aboard), listed("perks", perks)))
	}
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
			carry(ship.Name, ship.Given, ship.Officers, ship.Perks)
			units = append(units, document.TableOf(append(ship.fields(), station.posts[n].fields(n == 0)...)...))
		}
		for _, pilot := range force.Pilots {
			given := pilot.Name
			pilot.Name = unique(pilot.Name)
			carry(pilot.Name, given, nil, nil)
			units = append(units, document.TableOf(pilot.fields()...))
		}
		draft.Set(side.To(key), document.ListOf(units...))
	}
	if err := draft.Err(); err != nil {
		return nil, err
	}
	return build(m.Name, c.remembered(m, memory, carried)+draft.Text(), c.catalogue.kept(nil))
}

// remembered writes what a campaign carries into a battle, as lines for the top of its text.
func (c *Campaign) remembered(m *Mission, memory *Memory, units []document.Literal) string {
	var flags []document.Field
	for _, name := range c.Flags {
		value, own := m.flags[name]
		if !own {
			value = memory.Flags[name]
		}
		if value != 0 {
			flags = append(flags, counted(name, value))
		}
	}
	var members []document.Literal
	for _, name := range c.given {
		members = append(members, document.TableOf(quoted("name", name), quoted("fate", memory.fates(document.Fold(name))[0].String())))
	}
	var silent []string
	for _, who := range c.Characters {
		if c.Silenced(who.ID, memory) {
			silent = append(silent, who.ID)
		}
	}
	carried := document.TableOf(
		document.Field{Key: "unit", Value: document.ListOf(units...)}, document.Field{Key: "absent", Value: document.ListOf(members...)},
		listed("silent", silent), flagged("in-play", true), counted("enemy-rating", memory.EnemyRating),
	)
	return document.Field{Key: "flags", Value: document.TableOf(flags...)}.String() + "\n" + document.Field{Key: "carried", Value: carried}.String() + "\n"
}

// MissionFrom makes a mission of a scenario. Fleet i takes the places of the first ships[i] ships of
// side i, which it has to match in name wherever an objective or an event names one.
func MissionFrom(s *Scenario, ships []int) *Mission {
	m, draft := &Mission{Name: s.Name, Briefing: s.Briefing}, document.NewDraft(s.Source)
	for side, n := range ships {
		station, list := Station{Side: rules.SideID(side), Most: n}, document.Path{"side"}.At(side).To("ship")
		for _, ship := range s.Setup.Ships {
			if ship.Side == station.Side && len(station.posts) < n {
				station.posts = append(station.posts, post{ship.At, ship.Facing, ship.Hidden})
			}
		}
		var lent []document.Literal
		for _, ship := range draft.Get(list).Items()[n:] {
			lent = append(lent, ship.Literal())
		}
		draft.Set(list, document.ListOf(lent...))
		m.Stations = append(m.Stations, station)
	}
	m.battle = draft.Text()
	return m
}
