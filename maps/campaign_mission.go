package maps

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// missions reads the missions and the interludes, and how they lead to each other.
func (b *campaignBuilder) missions() {
	for i := range b.file.Missions {
		f, at := &b.file.Missions[i].V, b.file.Missions[i].At
		m := &Mission{
			ID: b.Fold(f.ID.V), Name: f.Name.V, Briefing: strings.TrimSpace(f.Briefing.V), Duel: f.Chase.At > 0 && f.Board.At == 0, If: b.requirement(f.If),
		}
		if f.ID.Set && slices.Contains(b.ids, m.ID) {
			b.Errorf(f.ID.At, "there is already a mission %q", m.ID)
		}
		if f.Name.At == 0 && !f.Scenario.Set {
			b.Errorf(at, `"mission" needs the key "name"`)
		}
		b.tasks(m, f)
		b.battle(m, f, at, b.noteEvents(m, f, i))
		b.ids, b.out.Missions = append(b.ids, m.ID), append(b.out.Missions, m)
	}
	b.nameInterludes()
	for i, m := range b.out.Missions {
		f := &b.file.Missions[i].V
		m.Won, m.Lost = b.outcome(f.Won), b.outcome(f.Lost)
		if m.Drawn = m.Lost; f.Drawn.Set {
			m.Drawn = b.outcome(f.Drawn)
		}
		if worse := max(m.Lost.Credits, m.Drawn.Credits); worse > m.Won.Credits && !m.Won.Final() {
			b.Warnf(cmp.Or(f.Won.V.Credits.At, f.ID.At), "mission %q pays %d for a victory, and %d without one", m.ID, m.Won.Credits, worse)
		}
	}
	for i, in := range b.out.Interludes {
		b.interlude(in, &b.file.Interludes[i].V, b.file.Interludes[i].At)
	}
	if b.out.Opening, b.out.First = b.following(b.file.First); len(b.file.First.V) == 0 {
		b.out.First = b.out.Missions[:min(1, len(b.out.Missions))]
	}
	if !b.Failed() && len(b.out.Missions) > 0 {
		b.checkBranches()
	}
	if !b.Failed() {
		b.checkSquadrons()
	}
}

// noteEvents notes a mission's events and how they change flags. It returns the flags that come from outside its battle.
func (b *campaignBuilder) noteEvents(m *Mission, f *missionFile, index int) (outside flagTable) {
	for event, actions := range f.actions() {
		change := b.flagChange(actions.Set, actions.Add)
		if change.repeats = event.Every.Set; len(change.Set)+len(change.Add) > 0 {
			m.changes = append(m.changes, change)
		}
		if event.ID.Set && actions == &event.actionsFile {
			m.Events = append(m.Events, event.ID.V)
		}
	}
	for _, name := range b.out.Flags {
		if b.setters[name] != nil {
			outside.V = append(outside.V, document.Entry[int]{ID: name})
		}
	}
	m.flags = map[string]int{}
	for _, entry := range f.flags.V {
		if name := b.flag(entry.Written, entry.At); !slices.ContainsFunc(b.setters[name], func(setter int) bool { return setter != index }) {
			m.flags[name], outside.V = entry.V, append(outside.V, entry)
		}
	}
	m.changes = append(m.changes, FlagChange{Set: m.flags})
	return outside
}

func (b *campaignBuilder) tasks(m *Mission, f *missionFile) {
	const mostTasks = 8
	within(b.Report, theCampaign, f.Tasks, mostTasks, "tasks in a mission")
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

func (b *campaignBuilder) outcome(v document.Value[outcomeFile]) Outcome {
	f := &v.V
	o := Outcome{
		Text: strings.TrimSpace(f.Text.V), Speaker: b.speaker(f.Speaker), Change: b.flagChange(f.Set, f.Add),
		Credits: f.Credits.V, Wealth: f.Wealth.V, NoYard: f.Yard.Set && !f.Yard.V, Ships: b.gifts(f.Ships),
	}
	o.Interludes, o.Next = b.following(f.Next)
	return o
}

// gifts reads ships that join a fleet.
func (b *campaignBuilder) gifts(files []document.Value[campaignShipFile]) []CampaignShip {
	if len(b.out.Fleets) == 1 {
		return b.fleetShips(files, b.out.Fleets[0].Faction)
	}
	return b.fleetShips(files, "")
}

// battle checks a mission as a scenario in which each fleet has as many ships or pilots as may sail.
func (b *campaignBuilder) battle(m *Mission, f *missionFile, at document.Place, flags flagTable) {
	switch fleets := len(b.out.Fleets); {
	case f.Board.At == 0 && f.Chase.At == 0:
		b.Errorf(at, "a mission needs a [mission.board], or a [mission.chase] for a duel")
		return
	case len(f.Deploy) != fleets && len(f.Deploy) > 0:
		b.Errorf(f.Deploy[0].At, "a mission needs one [[mission.deploy]] for each fleet: %d, not %d", fleets, len(f.Deploy))
		return
	case len(f.Deploy) == 0 || fleets == 0:
		if fleets > 0 {
			b.Errorf(at, "a mission needs a [[mission.deploy]]")
		}
		return
	}
	file := f.scenario(b.file)
	file.Sides, file.Flags = b.withFleets(m, f), flags
	battle := newBuilder(b.Report, file, b.catalogue)
	if battle.relieved = f.relieved; !battle.withinLimits() {
		return
	}
	file.designs = b.file.designs
	ships := len(m.Stations)
	for _, side := range file.Sides {
		ships += len(side.V.Ships)
	}
	if most := rules.MaxShips - MaxCampaignFleets*MaxCampaignShips; ships > most {
		b.Errorf(at, "the mission is over the limit of %d ships, which leaves room for the fleets", most)
		return
	}
	battle.terms()
	battle.arena()
	battle.areas()
	b.stations(m, f, battle)
	battle.craftTypes()
	battle.sides()
	if len(battle.setup.Pilots) > rules.MaxDuellists {
		b.Errorf(at, "with the fleets' pilots the duel is over the limit of %d craft", rules.MaxDuellists)
		return
	}
	battle.carry()
	battle.script()
	battle.placeShips()
	battle.objectives()
	battle.checkGroups()
	battle.checkProspects()
	for _, flag := range battle.setup.Flags {
		b.flag(flag.Name, at)
	}
	b.battles = append(b.battles, battle.setup)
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
