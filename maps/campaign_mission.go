package maps

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

func (b *campaignBuilder) missions() {
	var ids []string
	for _, v := range b.file.Missions {
		f := &v.V
		m := &Mission{ID: b.Fold(f.ID.V), Name: f.Name.V, Briefing: strings.TrimSpace(f.Briefing.V), Duel: f.Chase.At > 0 && f.Board.At == 0}
		if f.ID.Set && slices.Contains(ids, m.ID) {
			b.Errorf(f.ID.At, "there is already a mission %q", m.ID)
		}
		b.tasks(m, f)
		b.battle(m, f, v.At)
		ids, b.out.Missions = append(ids, m.ID), append(b.out.Missions, m)
	}
	for i, m := range b.out.Missions {
		f := &b.file.Missions[i].V
		m.Won, m.Lost = b.outcome(f.Won, ids), b.outcome(f.Lost, ids)
		if m.Drawn = m.Lost; f.Drawn.Set {
			m.Drawn = b.outcome(f.Drawn, ids)
		}
	}
	if b.out.First = b.missionsNamed(b.file.First, ids); len(b.out.First) == 0 {
		b.out.First = b.out.Missions[:min(1, len(ids))]
	}
	if !b.Failed() && len(ids) > 0 {
		b.checkBranches()
	}
}

func (b *campaignBuilder) tasks(m *Mission, f *missionFile) {
	const mostTasks = 8
	campaignLimit(b, "tasks in a mission", mostTasks, f.Tasks)
	for _, task := range f.Tasks {
		m.Tasks = append(m.Tasks, Task{task.V.Kind.V, task.V.Text.V, task.V.Points.V})
	}
	m.Uses = slices.Compact(slices.Sorted(slices.Values(f.Uses.V)))
	switch {
	case slices.ContainsFunc(m.Uses, rules.CraftRole.Fights):
		b.Errorf(f.Uses.At, "a mission uses support, aeronautica or both; the other roles fight in its battle")
	case len(m.Uses) > 0 && !slices.ContainsFunc(m.Tasks, func(t Task) bool { return t.Kind != TaskSurvey }):
		b.Warnf(f.Uses.At, "this does nothing without a military or trade [[mission.task]]")
	}
}

func (b *campaignBuilder) outcome(v document.Value[outcomeFile], ids []string) Outcome {
	f, faction := &v.V, ""
	if len(b.out.Fleets) == 1 {
		faction = b.out.Fleets[0].Faction
	}
	return Outcome{
		Text: strings.TrimSpace(f.Text.V), Next: b.missionsNamed(f.Next, ids), Credits: f.Credits.V, Wealth: f.Wealth.V,
		NoYard: f.Yard.Set && !f.Yard.V, Ships: b.fleetShips(f.Ships, faction),
	}
}

func (b *campaignBuilder) missionsNamed(list names, ids []string) (missions []*Mission) {
	const mostOffers = 6
	campaignLimit(b, "missions offered at once", mostOffers, list.V)
	for _, id := range list.V {
		switch i := slices.Index(ids, b.Fold(id.V)); {
		case i < 0:
			b.Errorf(id.At, "%s", document.Unknown("mission", id.V, ids))
		case slices.Contains(missions, b.out.Missions[i]):
			b.Errorf(id.At, "%s is listed twice", id.V)
		default:
			missions = append(missions, b.out.Missions[i])
		}
	}
	return missions
}

// checkBranches warns of missions that nothing leads to, and of a campaign that cannot be won.
func (b *campaignBuilder) checkBranches() {
	reached := slices.Clone(b.out.First)
	for i := 0; i < len(reached); i++ {
		for _, next := range slices.Concat(reached[i].Won.Next, reached[i].Lost.Next, reached[i].Drawn.Next) {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	for i, m := range b.out.Missions {
		if !slices.Contains(reached, m) {
			b.Warnf(b.file.Missions[i].V.ID.At, "no result leads to mission %q", m.ID)
		}
	}
	if !slices.ContainsFunc(reached, func(m *Mission) bool { return len(m.Won.Next) == 0 }) {
		b.Warnf(b.file.Missions[0].At, "the campaign cannot be won: every victory leads to another mission")
	}
}

// battle checks a mission as a scenario in which each fleet is down to one ship or pilot.
func (b *campaignBuilder) battle(m *Mission, f *missionFile, at document.Place) {
	switch fleets := len(b.out.Fleets); {
	case f.Board.At == 0 && f.Chase.At == 0:
		b.Errorf(at, "a mission needs a [mission.board], or a [mission.chase] for a duel")
		return
	case len(f.Deploy) != fleets && len(f.Deploy) > 0:
		b.Errorf(f.Deploy[0].At, "a mission needs one [[mission.deploy]] for each fleet: %d, not %d", fleets, len(f.Deploy))
		return
	case len(f.Deploy) == 0 || fleets == 0:
		if !b.Failed() {
			b.Errorf(at, "a mission needs a [[mission.deploy]]")
		}
		return
	}
	file := f.scenario(b.file)
	file.Sides = b.withFleets(m, f)
	battle := b.builderOf(file)
	if !battle.withinLimits() {
		return
	}
	battle.terms()
	battle.arena()
	b.stations(m, f, battle)
	battle.craftTypes()
	battle.sides()
	battle.events()
	battle.placeShips()
	battle.objectives()
	battle.checkProspects()
	if most := rules.MaxShips - MaxCampaignFleets*MaxCampaignShips; len(battle.setup.Ships) > most {
		b.Errorf(at, "the mission is over the limit of %d ships, which leaves room for the fleets", most)
	}
	if most := rules.MaxDuellists - len(m.Stations)*(m.Stations[0].Most-1); m.Duel && len(battle.setup.Pilots) > most {
		b.Errorf(at, "with the fleets' pilots the duel is over the limit of %d craft", rules.MaxDuellists)
	}
}

// withFleets returns a mission's sides, after one for each fleet that it does not list itself.
func (b *campaignBuilder) withFleets(m *Mission, f *missionFile) []document.Value[sideFile] {
	var sides []document.Value[sideFile]
	sideOf := func(list []document.Value[sideFile], id string) int {
		return slices.IndexFunc(list, func(s document.Value[sideFile]) bool { return b.Fold(s.V.ID.V) == id })
	}
	for i, fleet := range b.out.Fleets {
		if sideOf(f.Sides, fleet.ID) < 0 {
			sides = append(sides, document.Value[sideFile]{V: sideFile{ID: text{V: fleet.ID}}, At: f.Deploy[i].At})
		}
	}
	sides = append(sides, f.Sides...)
	for _, fleet := range b.out.Fleets {
		id := sideOf(sides, fleet.ID)
		side := &sides[id].V
		if at := max(side.Name.At, side.Faction.At); at > 0 {
			b.Errorf(at, "side %q takes its name and faction from the [[fleet]]", fleet.ID)
		}
		side.Faction = text{V: cmp.Or(fleet.Faction, b.catalogue.Factions[0].ID)}
		m.Stations = append(m.Stations, Station{Side: rules.SideID(id)})
	}
	return sides
}
