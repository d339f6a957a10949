// Package gauge reads figures off the rules, by asking about a made-up ship under a battle's terms.
// Words and estimates that take their figures from here follow when a rule changes.
package gauge

import (
	"voidwake/rules"
	"voidwake/rules/dice"
)

// Figures are what some rules come to.
type Figures struct {
	// Modifier is what a circumstance adds to a shot, or if it does not bear on shots to its own test.
	Modifier map[dice.Reason]int
	Damage   map[dice.Reason]int // what a circumstance adds to a hit by a battery
	Evasion  int                 // what evading adds to a shot for each VU, as far as its Modifier
	Shot     int                 // what a battery needs on d20, before modifiers

	FullAhead, Flank       int // hexes added to a move
	HardTurn               int // turns added
	Spotting, Line, Spores int // the distance within which each works
	Shroud                 int // and from which it does
	Patrol, Screen         int // the radius in which each reacts

	GradeLevel, GradeRating int // what each grade of quality adds to a crew

	Captured, Destroyed, Withdrawn int // the percentage of a ship's cost that the enemy scores
}

// Read returns the figures of a battle's terms, or with nil the standard ones.
func Read(terms *rules.Terms) *Figures {
	f := &Figures{Modifier: map[dice.Reason]int{}, Damage: map[dice.Reason]int{}}
	p := newProbe(terms)
	f.readHelm(*p.ship)
	f.readCrew(*p.ship)
	f.readBounties(p)
	f.readGuards(p)
	f.readModifiers(p)
	f.readHits(p)
	return f
}

func (f *Figures) readHelm(ship rules.Ship) {
	usual := ship.Helm()
	ship.Order = rules.FullAhead
	f.FullAhead = ship.Helm().Most - usual.Most
	ship.Order = rules.HardTurn
	f.HardTurn = ship.Helm().Turns - usual.Turns
	ship.Order, ship.Flanking = rules.NoOrder, true
	f.Flank = ship.Helm().Most - usual.Most
}

func (f *Figures) readCrew(average rules.Ship) {
	good, spec := average, *average.Spec
	good.Spec, spec.Quality = &spec, rules.Good
	f.GradeLevel, f.GradeRating = good.Level()-average.Level(), good.Rating()-average.Rating()
}

func (f *Figures) readBounties(p probe) {
	prize, wreck, runaway := *p.ship, *p.ship, *p.ship
	prize.Side, wreck.Status, runaway.Status = p.target.Side, rules.ShipDestroyed, rules.ShipWithdrawn
	f.Captured, f.Destroyed, f.Withdrawn = p.Worth(&prize), p.Worth(&wreck), p.Worth(&runaway)
}

func (f *Figures) readGuards(p probe) {
	radius := func(mode rules.Mode, mission rules.Mission) int {
		p.Terms.Mode = mode
		zone, _ := p.ZoneOf(&rules.Wing{Sortie: rules.Sortie{Mission: mission}}, rules.Unit{})
		return zone.Radius
	}
	f.Patrol, f.Screen = radius(rules.ModePercentile, rules.MissionPatrol), radius(rules.ModePilotBS, rules.MissionScreen)
}

// readModifiers puts the probe in every circumstance at once, since each modifier keeps its reason.
func (f *Figures) readModifiers(p probe) {
	ship := p.ship
	ship.Solution, ship.Plotted, ship.Evading, p.target.Evading = true, true, true, true
	ship.Faults[rules.FaultSensors] = true
	ship.Leads[rules.RolePilot], ship.Leads[rules.RoleGunner1] = rules.LeadCaptain, rules.LeadCaptain
	p.Wings = append(p.Wings, rules.Wing{Sortie: rules.Sortie{Mission: rules.MissionScout, Guard: ship.ID}})
	sighting, _ := p.Sight(ship, p.target.Unit())
	f.Shot = sighting.Shot(nearGun).Base
	for _, t := range [...]dice.Test{
		p.Leadership(ship, dice.ForBrace), p.NavigatorTest(ship, rules.NavScan), ship.PilotTest(dice.ForEvade),
		sighting.Shot(nearGun), sighting.Shot(farGun),
	} {
		for _, m := range t.Mods.All() {
			f.Modifier[m.Reason] = int(m.Value)
		}
	}
}
