// Package forecast tells one side what a ship's move would deal and cost in the rest of the round.
//
// It supposes that every enemy that can attack the ship does, and that each ship yet to move goes
// where it does the most harm. It counts what defends the ship unasked: shields, armour, turrets,
// patrols, and ships in a salvo's way. It leaves out criticals, explosions, contacts, and whatever the side may
// still choose, such as a brace or an interception.
package forecast

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// Damage is expected damage, in hundredths of a point.
type Damage int

// Point is one damage point.
const Point Damage = 100

// Points rounds to whole damage points.
func (d Damage) Points() int { return int((d + Point/2) / Point) }

// Chance is a probability, in ten-thousandths.
type Chance int

// Certain is the chance of what always happens.
const Certain Chance = 10_000

// Source is a kind of thing that does damage.
type Source uint8

// The sources, in the order in which a round brings them.
const (
	Asteroids Source = iota
	Mines
	Ram
	Guns
	Bombers
	TorpedoBombers
	Tubes  // torpedoes that a ship has yet to launch
	Salvos // torpedoes that are already running
	Fires
	Boarding // by a grapple, which does no damage
)

// Harm is what one source does to one ship.
type Harm struct {
	Source Source
	Other  rules.Unit  // who does it or, if it is dealt, who suffers it; none for terrain and fires
	From   rules.Piece // where the other is supposed to be
	// Unmoved is set if the other has yet to move. Harm taken is then the worst that it can do, and
	// harm dealt holds only if it stays.
	Unmoved bool
	Damage  Damage
}

// Toll is what a round costs a ship.
type Toll struct {
	Damage    Damage
	Crippled  Chance // that it ends the round crippled or destroyed
	Destroyed Chance
}

// Outlook is what a move leads to.
type Outlook struct {
	Dealt, Taken []Harm
	// Prey is the ship that is dealt the most, if any is, and Inflicted the toll on it.
	Prey      rules.Unit
	Inflicted Toll
	// Placed is the toll of all that is already in place. Worst adds the ships that have yet to move.
	// The harm taken adds up to them.
	Placed, Worst Toll
	Boarders      []rules.Unit // that could grapple the ship, or raid it with boats or torpedoes
	Escapes       bool         // the move takes it to safety, by an objective
}

// Forecaster weighs the moves of one ship in one position. It remembers its odds, so each move costs
// less than the last. It is not safe for concurrent use.
type Forecaster struct {
	view    *rules.View  // a copy, in which the ship is put wherever it is asked about
	world   *rules.State // of view
	ship    *rules.Ship  // in world
	cover   cover        // of the ship, where it has been put
	start   rules.Ship
	exits   []hex.Zone
	foes    []*foe
	wings   []*sortie
	unmoved []rules.ShipID // of any side, but for the ship

	hits    map[rules.GunHit]*gunHit
	salvos  map[salvoKey]salvoOdds
	hazards map[hazardKey]odds
	patrols map[patrolKey]odds
	known   map[rules.Route]Outlook
}

// New returns the forecaster for a ship that has yet to move. It keeps nothing of the view.
func New(v *rules.View, id rules.ShipID) *Forecaster {
	var copied rules.Battle
	v.Sample(&copied)
	own := &rules.View{State: copied.State, Side: v.Side}
	f := &Forecaster{
		view: own, world: &own.State, ship: &own.Ships[id], start: own.Ships[id], exits: areasOf(&own.State, &own.Ships[id], rules.GoalEscape),
		hits: map[rules.GunHit]*gunHit{}, salvos: map[salvoKey]salvoOdds{}, hazards: map[hazardKey]odds{},
		patrols: map[patrolKey]odds{}, known: map[rules.Route]Outlook{},
	}
	f.ship.Status = rules.ShipWithdrawn // others may take the hex that it leaves
	for ship := range f.world.Fleet() {
		if ship.Grappling == id {
			ship.Grappling = rules.NoShip // moving breaks it free
		}
		if YetToMove(f.world, ship) {
			f.unmoved = append(f.unmoved, ship.ID)
		}
		if f.world.Hostile(ship.Side, f.ship.Side) {
			f.foes = append(f.foes, newFoe(f.world, ship))
		}
	}
	for wing := range f.world.Flying() {
		if f.world.Hostile(wing.Side, f.ship.Side) && wing.CanFly() == nil {
			f.wings = append(f.wings, inFlight(f.world, wing))
		}
	}
	*f.ship = f.start
	return f
}

// Move returns the outlook of one of the ship's routes. Its lists are not to be changed.
func (f *Forecaster) Move(r rules.Route) Outlook {
	o, known := f.known[r]
	if !known {
		o = f.foresee(r, nil)
		f.known[r] = o
	}
	return o
}

// Ram returns the outlook of a ram that the rules allow, if it strikes.
func (f *Forecaster) Ram(target rules.ShipID) Outlook {
	*f.ship = f.start
	return f.foresee(charge(f.world, f.ship, f.world.Ships[target].At), &f.world.Ships[target])
}

func (f *Forecaster) foresee(r rules.Route, rammed *rules.Ship) Outlook {
	var o Outlook
	*f.ship = f.start
	var attacks []attack
	attacks, o.Escapes = f.travel(r)
	if !o.Escapes && !r.Leaves {
		var blows []blow
		if rammed != nil {
			dealt, taken := f.world.RamOdds(f.ship, rammed)
			blows = append(blows, blow{Ram, rammed, func() odds { return oddsOf(dealt) }})
			attacks = append(attacks, fixed(Harm{Source: Ram, Other: rammed.Unit(), From: rammed.Piece}, oddsOf(taken)))
		}
		o.Dealt, o.Prey, o.Inflicted = f.deal(append(blows, f.fireAtWill()...))
		attacks = append(attacks, f.threats()...)
	}
	for _, a := range attacks {
		if a.boards && !slices.Contains(o.Boarders, a.Other) {
			o.Boarders = append(o.Boarders, a.Other)
		}
	}
	slices.SortStableFunc(attacks, func(a, b attack) int { return int(a.Source) - int(b.Source) })
	o.Taken, o.Placed, o.Worst = f.reckon(attacks)
	return o
}

// threats lists all that can attack the ship where it has been put.
func (f *Forecaster) threats() []attack {
	var attacks []attack
	f.cover = coverOf(f.world, f.ship)
	for _, e := range f.foes {
		attacks = append(attacks, f.attacksBy(e)...)
	}
	for _, w := range f.wings {
		attacks = append(attacks, f.strikesBy(w, Harm{Other: w.wing.Unit(), From: w.wing.Piece})...)
	}
	for salvo := range f.world.Running() {
		attacks = append(attacks, f.run(*salvo, nil, Harm{Source: Salvos, Other: salvo.Unit(), From: salvo.Piece})...)
	}
	if f.ship.Fires > 0 {
		attacks = append(attacks, fixed(Harm{Source: Fires}, always(f.ship.Fires)))
	}
	return attacks
}
