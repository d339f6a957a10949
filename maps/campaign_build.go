package maps

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// A campaignBuilder turns a decoded file into a campaign, and reports every mistake of meaning.
type campaignBuilder struct {
	*document.Report
	file      *campaignFile
	catalogue *catalogue
	out       *Campaign
	factions  document.Table[factionFile] // every one that it knows, resolved
	yard      *builder                    // knows the campaign's hulls and craft

	draft   *document.Draft
	designs map[string][]document.Field // as they are written, by kind
	lexicon lexicon
	ids     []string         // of its missions, and then of its interludes
	isGiven map[string]bool  // by the folded name of a ship or an officer
	setters map[string][]int // by flag: the missions whose events change it, and -1 if anything else does
	battles []*rules.Setup   // by mission, with stand-ins for the fleets
	looped  bool             // something can be played twice
}

func buildCampaign(name, source string, from origin) (*Campaign, error) {
	c := from.catalogue
	b := &campaignBuilder{
		Report: from.reading.Report(source), file: new(campaignFile), catalogue: c,
		out: &Campaign{Source: source, Figures: c.source, Files: map[string]string{}, SquadronCost: c.SquadronCost.V, catalogue: c, spellings: map[string]string{}},
	}
	if document.Decode(b.Report, campaignVersion, b.file) && b.withinLimits() && b.include(from.files) && b.withinLimits() && b.usePacks(from) {
		b.out.Name, b.out.Briefing = b.file.Name.V, strings.TrimSpace(b.file.Briefing.V)
		b.catalogueTerms()
		b.shipyard()
		b.fleets()
		b.patrol()
		if b.survey(); len(b.out.Flags) <= mostOfAKind {
			b.out.Start = b.flagChange(b.file.Flags, flagTable{})
			b.missions()
		}
	}
	problems := problemsIn(name, b.Report)
	if problems.Failed() {
		return nil, problems
	}
	b.writeBattles()
	b.writeDesigns()
	b.out.Warnings = problems
	return b.out, nil
}

func (b *campaignBuilder) withinLimits() bool {
	const mostMissions, mostInterludes, mostDesigns = 100, 500, 50
	f, r := b.file, b.Report
	return within(r, theCampaign, f.Fleets, MaxCampaignFleets, "fleets") && within(r, theCampaign, f.Missions, mostMissions, "missions") &&
		within(r, theCampaign, f.Interludes, mostInterludes, "interludes") && within(r, theCampaign, f.Characters, mostCharacters, "characters") &&
		within(r, theCampaign, f.Weapons, mostDesigns, "weapons") && within(r, theCampaign, f.Factions, mostFactions, "factions") &&
		within(r, theCampaign, f.Hulls, mostDesigns, "hulls") && within(r, theCampaign, f.Craft, mostDesigns, "craft types")
}

func (b *campaignBuilder) squadrons(f *shipFile, d *design, faction *factionFile) []CampaignSquadron {
	squadrons := []CampaignSquadron{}
	for _, q := range b.yard.squadrons(f, d, faction) {
		if q.Craft != rules.NoCraft {
			squadrons = append(squadrons, CampaignSquadron{Craft: b.yard.craftIDs[q.Craft]})
		}
	}
	return squadrons
}

func (b *campaignBuilder) stationary(hull string) bool {
	d := b.out.Design(hull, b.catalogue.Factions[0].ID)
	return d != nil && d.Station()
}

// mobileHull returns the id of a hull that can be in a fleet.
func (b *campaignBuilder) mobileHull(id text) string {
	if _, ok := b.yard.design(id, &neutralFaction); ok && b.stationary(b.Fold(id.V)) {
		b.Errorf(id.At, "hull %q cannot move, so it cannot be in a fleet", id.V)
	}
	return b.Fold(id.V)
}

func (b *campaignBuilder) craft(id text) string {
	b.yard.knownCraft(document.Entry[int]{ID: b.Fold(id.V), At: id.At})
	return b.Fold(id.V)
}

// faction returns the id of the faction that a key names, or "" if it is missing or wrong.
func (b *campaignBuilder) faction(id text) string {
	if id.Set && b.yard.faction(id) != nil {
		return b.Fold(id.V)
	}
	return ""
}

func (b *campaignBuilder) patrol() {
	f := b.file.Patrol
	switch {
	case f.At == 0 && len(b.file.Missions) == 0:
		b.Errorf(0, "a campaign needs a [[mission]], or a [patrol]")
	case f.At > 0 && len(b.file.Missions) > 0:
		b.Errorf(f.At, "a campaign has missions or a [patrol], not both")
	case f.At > 0 && len(b.file.Interludes) > 0:
		b.Errorf(b.file.Interludes[0].At, "a patrol has no interludes")
	case f.V.Rivals.V && len(b.file.Fleets) < MaxCampaignFleets:
		b.Errorf(f.V.Rivals.At, "a patrol of rivals needs two fleets")
	case f.Set:
		b.out.Patrol = &Patrol{Strength: f.V.Strength.V, Rivals: f.V.Rivals.V}
		for _, id := range f.V.Enemies.V {
			b.out.Patrol.Enemies = append(b.out.Patrol.Enemies, b.faction(id))
		}
	}
}

func (b *campaignBuilder) fleets() {
	if len(b.file.Fleets) == 0 && !b.Failed() {
		b.Errorf(0, "a campaign needs a [[fleet]]")
	}
	for _, v := range b.file.Fleets {
		f := &v.V
		fleet := CampaignFleet{
			ID: b.Fold(f.ID.V), Name: cmp.Or(f.Name.V, document.Titled(f.ID.V)),
			Faction: b.faction(f.Faction), Credits: f.Credits.V, Wealth: f.Wealth.V,
		}
		if f.ID.Set && b.fleetIndex(fleet.ID) >= 0 {
			b.Errorf(f.ID.At, "there is already a fleet %q", fleet.ID)
		}
		if f.Relief.Set {
			fleet.Relief = b.mobileHull(f.Relief)
		}
		if len(f.Ships) == 0 && !b.Failed() {
			b.Errorf(v.At, "fleet %q has no ships; add one with [[fleet.ship]]", fleet.ID)
		}
		fleet.Ships = b.fleetShips(f.Ships, fleet.Faction)
		b.out.Fleets = append(b.out.Fleets, fleet)
	}
}

func (b *campaignBuilder) fleetIndex(id string) int {
	return slices.IndexFunc(b.out.Fleets, func(f CampaignFleet) bool { return f.ID == b.Fold(id) })
}

// fleetShips reads the ships of a fleet of a faction. With none, they have to suit every faction.
func (b *campaignBuilder) fleetShips(files []document.Value[campaignShipFile], faction string) (ships []CampaignShip) {
	if !within(b.Report, theCampaign, files, MaxCampaignShips, "ships in a fleet") {
		return nil
	}
	for _, v := range files {
		f := &v.V
		if !f.Hull.Set {
			continue
		}
		ship := CampaignShip{Name: f.Name.V, Hull: b.mobileHull(f.Hull), Faction: b.faction(f.Faction), Crew: f.Crew.V, Wardens: f.Wardens.V, Damage: f.Damage.V}
		ship.Missions, ship.Perks = f.Missions.V, b.refits(f.Refits)
		if slices.ContainsFunc(ships, func(s CampaignShip) bool { return b.Fold(s.Name) == b.Fold(ship.Name) }) {
			b.Refusef(f.Name.At, "there is already a ship called %q", ship.Name)
		}
		for _, maker := range b.factions {
			if want := cmp.Or(ship.Faction, faction); want == "" || want == maker.ID {
				b.outfit(&ship, f, maker)
			}
		}
		ships = append(ships, ship)
	}
	return ships
}

// outfit checks a fleet's ship as a scenario's is checked, and takes its squadrons and officers.
func (b *campaignBuilder) outfit(ship *CampaignShip, f *campaignShipFile, faction document.Entry[factionFile]) {
	trial := newBuilder(b.Report, b.yard.file, b.catalogue)
	trial.craftIDs, trial.setup.Sides = b.yard.craftIDs, []rules.SideSpec{{Faction: faction.ID}}
	file := &shipFile{Name: f.Name, Hull: f.Hull, Damage: f.Damage, Squadrons: f.Squadrons, Officers: f.Officers}
	trial.ship(0, &faction.V, file)
	spec := &trial.setup.Ships[0]
	if ship.Officers = spec.Officers; f.Squadrons.Set {
		ship.Squadrons = b.squadrons(file, &design{Hull: spec.Hull}, &faction.V)
	}
}
