package maps

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
)

// fileName returns a scenario file's name as any system takes it.
func fileName(key text) string { return strings.ReplaceAll(key.V, `\`, "/") }

// include gives each mission that names a scenario file the battle in it. It reports whether all could be read.
func (b *campaignBuilder) include(files scenarioFiles) bool {
	b.draft, b.designs = document.NewDraft(b.out.Source), map[string][]document.Field{}
	for _, kind := range designKinds {
		b.designs[kind] = b.draft.Get(document.Path{kind}).Fields()
	}
	whole, bytes := true, len(b.out.Source)
	read := map[string]*scenarioFile{}
	for i := range b.file.Missions {
		m := &b.file.Missions[i].V
		name := fileName(m.Scenario)
		if !m.Scenario.Set {
			continue
		}
		if _, tried := read[name]; !tried {
			read[name] = b.readScenario(files, m.Scenario)
		}
		if bytes += len(b.out.Files[name]); bytes > mostStoredBytes {
			b.Errorf(m.Scenario.At, "with its missions' files the campaign is over the limit of 4 MiB")
			return false
		}
		if whole = whole && read[name] != nil; read[name] != nil {
			b.takeBattle(m, read[name])
		}
	}
	return whole
}

func (b *campaignBuilder) readScenario(files scenarioFiles, key text) *scenarioFile {
	name := fileName(key)
	path, source, err := files(name)
	if unopened, ok := errors.AsType[*fs.PathError](err); ok {
		err = unopened.Err
	}
	switch {
	case errors.Is(err, errOutside):
		b.Errorf(key.At, "%s is outside the campaign's folder; a mission's file has to be in it or below it", key.V)
	case errors.Is(err, fs.ErrNotExist):
		b.Errorf(key.At, "there is no file %s beside the campaign", key.V)
	case err != nil:
		b.Errorf(key.At, "%s cannot be read: %v", key.V, err)
	case isCampaign(source):
		b.Errorf(key.At, "%s is a campaign, and not a scenario", key.V)
	default:
		if f := new(scenarioFile); document.DecodePart(b.Report, path, source, formatVersion, f) {
			b.out.Files[name] = source
			b.file.Packs.V = append(b.file.Packs.V, f.Packs.V...)
			b.file.Weapons = adopt(b, "weapon", b.file.Weapons, f.Weapons, b.catalogue.Weapons, source)
			b.file.Factions = adopt(b, "faction", b.file.Factions, f.Factions, b.catalogue.Factions, source)
			b.file.Hulls = adopt(b, "hull", b.file.Hulls, f.Hulls, b.catalogue.Hulls, source)
			b.file.Craft = adopt(b, "craft", b.file.Craft, f.Craft, b.catalogue.Craft, source)
			return f
		}
	}
	return nil
}

// adopt makes a scenario file's designs of one kind the campaign's, since a prize may sail in any later mission.
func adopt[T any](b *campaignBuilder, key string, own, added, standard document.Table[T], source string) document.Table[T] {
	if len(added) == 0 {
		return own
	}
	written := document.NewDraft(source).Get(document.Path{key})
	for _, entry := range added {
		node := written.Get(entry.ID)
		earlier := slices.IndexFunc(b.designs[key], func(f document.Field) bool { return b.Fold(f.Key) == entry.ID })
		switch {
		case node == nil: // the file's mistakes have been reported
		case earlier >= 0 && b.designs[key][earlier].Value == node.Literal():
		case earlier >= 0 || standard.Find(entry.ID) != nil:
			b.Errorf(entry.At, "the campaign already has another %s %q, and all its missions share them; give this one an id of its own", key, entry.ID)
		default:
			own, b.designs[key] = append(own, entry), append(b.designs[key], document.Field{Key: node.Key(), Value: node.Literal()})
		}
	}
	return own
}

// takeBattle fills a mission in from its scenario file. The mission's own name and briefing come first.
func (b *campaignBuilder) takeBattle(m *missionFile, f *scenarioFile) {
	at := cmp.Or(m.Rounds.At, m.Dogfight.At, m.ReassignCrew.At, m.SquadronsReturn.At, m.Board.At, m.Chase.At, m.Rules.At,
		firstPlace(m.Sides), firstPlace(m.Objectives), firstPlace(m.Events))
	if len(m.Areas) > 0 {
		at = m.Areas[0].At
	}
	if at > 0 {
		b.Errorf(at, "this mission takes its battle from %s, so this belongs there", m.Scenario.V)
	}
	if !m.Name.Set {
		m.Name = f.Name
	}
	if !m.Briefing.Set {
		m.Briefing = f.Briefing
	}
	m.Rounds, m.Dogfight, m.ReassignCrew, m.SquadronsReturn, m.Rules = f.Rounds, f.Dogfight, f.ReassignCrew, f.SquadronsReturn, f.Rules
	m.Board, m.Chase, m.Sides, m.Objectives, m.Events, m.Areas = f.Board, f.Chase, slices.Clone(f.Sides), f.Objectives, f.Events, f.Areas
	m.Characters, m.flags = f.Characters, f.Flags
	for i := range m.Sides {
		side := &m.Sides[i].V
		if slices.ContainsFunc(b.file.Fleets, func(fleet document.Value[campaignFleetFile]) bool { return b.Fold(fleet.V.ID.V) == b.Fold(side.ID.V) }) {
			side.Name, side.Faction = text{}, text{}
		}
	}
	if m.relieves = len(m.Deploy) == 0; m.relieves {
		b.relieve(m)
	}
}

// relieve deploys each fleet in place of the ships or pilots that a scenario file gives its side.
func (b *campaignBuilder) relieve(m *missionFile) {
	const margin = 3
	trial := newBuilder(b.Reading.Report(""), &scenarioFile{Board: m.Board}, b.catalogue)
	if m.Board.Set {
		trial.board()
	}
	last := place{max(trial.setup.Board.Columns-1, 0), max(trial.setup.Board.Rows-1, 0)}
	for _, fleet := range b.file.Fleets {
		i := slices.IndexFunc(m.Sides, func(s document.Value[sideFile]) bool { return b.Fold(s.V.ID.V) == b.Fold(fleet.V.ID.V) })
		if i < 0 || len(m.Sides[i].V.Ships)+len(m.Sides[i].V.Pilots) == 0 {
			m.Deploy = nil
			return
		}
		side, deploy := &m.Sides[i].V, deployFile{}
		if len(side.Pilots) > 0 {
			deploy.Craft = side.Pilots[0].V.Craft
		} else {
			first := &side.Ships[0].V
			near := func(by int) place {
				return place{min(max(first.At.V[0]+by, 0), last[0]), min(max(first.At.V[1]+by, 0), last[1])}
			}
			deploy.Facing, deploy.Area = first.Facing, document.Value[where]{V: where{V: area{near(-margin), near(margin)}}, At: first.At.At, Set: true}
		}
		for _, ship := range side.Ships {
			m.relieved = append(m.relieved, b.Fold(ship.V.Name.V), b.Fold(ship.V.Group.V))
		}
		side.Ships, side.Pilots = nil, nil
		m.Deploy = append(m.Deploy, document.Value[deployFile]{V: deploy, At: m.Sides[i].At})
	}
}
