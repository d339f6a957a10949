package maps

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// A builder turns a decoded file into a scenario, and reports every mistake of meaning. It goes on
// past each, and says nothing more about a value that is already known to be wrong.
type builder struct {
	*document.Report
	file      *scenarioFile
	catalogue *catalogue
	out       *Scenario
	setup     *rules.Setup

	shipFiles []*shipFile // by ship id
	shipNames []string
	shipIDs   map[string]rules.ShipID
	craftIDs  []string
	weapons   map[string]*rules.Weapon // those that have been resolved
	callSigns []callSign

	companies                       map[string][]rules.ShipID // groups and sides
	eventIDs, objectiveIDs, flagIDs index
	flagUses                        []flagUse
	orders                          []givenOrders
	defects                         [rules.MaxShips]bool // by ship: an event may make it

	// In a campaign's battle: how those stand whom it names, and which names are officers'.
	absent       map[string]Fate
	officerNames map[string]bool

	listed   map[string]bool // the groups and sides that lists of ships name
	relieved []string        // ships and groups of a mission's file whose place a fleet has taken
}

func newBuilder(r *document.Report, f *scenarioFile, c *catalogue) *builder {
	out := new(Scenario)
	return &builder{Report: r, file: f, catalogue: c, out: out, setup: &out.Setup, shipIDs: map[string]rules.ShipID{}, weapons: map[string]*rules.Weapon{}}
}

func build(name, source string, from origin) (*Scenario, error) {
	s, problems := inspect(name, source, from)
	if problems.Failed() {
		return nil, problems
	}
	s.Warnings = problems
	return s, nil
}

func inspect(name, source string, from origin) (*Scenario, Problems) {
	b := newBuilder(from.reading.Report(source), new(scenarioFile), from.catalogue)
	b.out.Source, b.out.Figures = source, from.catalogue.source
	if document.Decode(b.Report, formatVersion, b.file) && b.withinLimits() && b.usePacks(from) {
		b.terms()
		b.arena()
		b.areas()
		b.checkDesigns()
		b.sides()
		b.carry()
		b.script()
		b.placeShips()
		b.objectives()
		b.checkGroups()
		b.checkProspects()
	}
	return b.out, problemsIn(name, b.Report)
}

func (b *builder) usePacks(from origin) (ok bool) {
	b.catalogue, _, ok = usePacks(b.Report, from, b.file, b.file.Packs, &b.file.designs)
	b.out.Figures = b.catalogue.source
	return ok
}

// script reads all that tells a story. It needs the board, its areas and the ships.
func (b *builder) script() {
	b.characters()
	b.givenFlags()
	b.firstOrders()
	b.events()
}

func (b *builder) terms() {
	f := b.file
	b.out.Name, b.out.Briefing = f.Name.V, strings.TrimSpace(f.Briefing.V)
	b.setup.Rounds, b.setup.Mode = f.Rounds.V, f.Dogfight.V
	b.setup.ReassignCrew, b.setup.SquadronsReturn = f.ReassignCrew.V, f.SquadronsReturn.V
	b.setup.House = f.Rules.V.rules()
	if f.Chase.Set && b.setup.House.Table() != nil {
		b.Warnf(f.Rules.At, "no house rule has a use in a duel")
	}
}

func (b *builder) sides() {
	sides := b.file.Sides
	if len(sides) == 1 {
		b.Errorf(sides[0].At, "a scenario needs at least two sides")
	}
	for i := range sides {
		b.side(rules.SideID(i), &sides[i].V, sides[i].At)
	}
	if b.setup.Duel != nil {
		b.duelTerms()
	}
	if (len(sides) > 1 || !b.Failed()) && !slices.ContainsFunc(b.setup.Sides, func(s rules.SideSpec) bool { return s.Team != 0 }) {
		var at document.Place
		if len(sides) > 0 {
			at = sides[len(sides)-1].V.Team.At
		}
		b.Errorf(at, "a scenario needs at least two sides in different teams")
	}
}

func (b *builder) side(id rules.SideID, f *sideFile, at document.Place) {
	spec := rules.SideSpec{ID: b.Fold(f.ID.V), Name: cmp.Or(f.Name.V, document.Titled(f.ID.V)), Faction: b.Fold(f.Faction.V), Team: id}
	if f.ID.Set && slices.Contains(b.sideIDs(), spec.ID) {
		b.Refusef(f.ID.At, "there is already a side %q", spec.ID)
	}
	for other := range b.setup.Sides {
		if f.Team.Set && b.Fold(b.file.Sides[other].V.Team.V) == b.Fold(f.Team.V) {
			spec.Team = b.setup.Sides[other].Team
		}
	}
	faction := b.sideFaction(f.Faction)
	spec.Leadership, spec.Livery = faction.Leadership.V, faction.livery()
	b.setup.Sides = append(b.setup.Sides, spec)
	b.out.SideBriefings = append(b.out.SideBriefings, strings.TrimSpace(f.Briefing.V))
	b.forces(id, faction, f, at)
}

func (b *builder) sideIDs() []string {
	ids := make([]string, len(b.setup.Sides))
	for i, side := range b.setup.Sides {
		ids[i] = side.ID
	}
	return ids
}

// sideNamed returns the side that a key names, or NoSide if it is missing or wrong.
func (b *builder) sideNamed(id text) rules.SideID {
	i := slices.Index(b.sideIDs(), b.Fold(id.V))
	if id.Set && i < 0 {
		b.Errorf(id.At, "%s", document.Unknown("side", id.V, b.sideIDs()))
	}
	if !id.Set {
		return rules.NoSide
	}
	return rules.SideID(i)
}
