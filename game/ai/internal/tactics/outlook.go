package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// An outlook is all that bears on where one ship should go, worked out once for all of its routes.
type outlook struct {
	weights  *Weights
	self     profile    // of ship
	ship     rules.Ship // a copy, so that a choice can be tried on it
	turn     rules.Turn // as the ship really is
	friends  []*profile
	enemies  []*profile
	foes     []foe
	farthest int // that any order could take it
	tracks   []track
	shadows  []hex.Hex // enemy contacts that are near
	goal     goal
	spotters []rules.Zone // that could spot the ship
	line     []hex.Hex    // where the friends that could cover it are expected

	gunPrice         Worth // of a damage point of gunfire on the ship, shields allowed for
	piercePrice      Worth // and of one that ignores them
	fireAt, fireFrom [nearby]barrage
	gunfire          [nearby][horizon + 1][hex.Aft + 1]gunfire // by foe, distance and the foe's arc

	places                          [placesAcross][placesAcross]place // by hex, wrapped round
	stances                         []stance                          // supposed since the survey
	firstEdition, edition, prepared uint64                            // of places: for the first stance, for this one, and that the barrages are for

	nimble      bool // it turns freely
	hunting     bool
	quarry      rules.Piece // where its chosen enemy is expected next round
	standOff    int         // the range that it wants from there, in tenths of a hex
	fleetCentre hex.Hex
}

const placesAcross = 16

// A foe is an enemy as one ship sees it.
type foe struct {
	*profile
	gunPrice  Worth // of a damage point more of gunfire on it
	elsewhere Worth // what its guns would get from the ship's friends instead

	salvo, salvoFear Worth // a point-blank salvo at it, and from it
	board, boardFear Worth
	ramFear          Worth
}

// A track is the next run of a salvo.
type track struct {
	from    hex.Hex
	heading hex.Facing
	run     int
	loss    Worth
}

// survey returns a ship's outlook, which is good until the next is made.
func (c *Captain) survey(ship *rules.Ship) *outlook {
	o := &c.outlook
	o.self, o.ship, o.turn = *c.profile(ship), *ship, ship.Turn
	o.self.Ship, o.weights = &o.ship, c.Weights
	o.friends, o.enemies = c.nearest(o.friends[:0], ship, false), c.nearest(o.enemies[:0], ship, true)
	o.foes = o.foes[:0]
	var incoming damage // that the shields will meet
	for _, enemy := range o.enemies {
		if enemy.next.Distance(ship.At) <= ship.Speed()+max(o.self.reach, enemy.reach) {
			o.foes = append(o.foes, c.sizeUp(o, enemy))
			incoming += enemy.fusillade(c.expectedVolley(enemy, &o.self)).plain
		}
	}
	incoming = max(incoming/2, 500)
	o.gunPrice = (o.self.suffers(fusillade{plain: incoming}).at(o.self.price) * 100 / Worth(incoming)).percent(c.Weights.Caution)
	o.piercePrice = o.self.price.percent(c.Weights.Caution)
	o.tracks, o.farthest = o.tracks[:0], ship.Speed()+1+c.book.fullAhead
	for salvo := range c.s.Running() {
		if salvo.At.Distance(ship.At) > horizon || !c.s.Endangers(salvo, ship, c.s.Round) {
			continue
		}
		if run, _ := c.s.Track(salvo); salvo.At.Ahead(salvo.Facing, run/2).Distance(ship.At) <= o.farthest+run/2+2 {
			o.tracks = append(o.tracks, track{salvo.At, salvo.Facing, run, salvoLoss(salvo, &o.self)})
		}
	}
	o.nimble = ship.Helm().Nimble
	c.chooseGoal(o)
	c.findShadows(o)
	c.findCover(o)
	o.firstEdition, o.stances = o.firstEdition+uint64(len(o.stances))+1, o.stances[:0]
	o.takeStance()
	return o
}

// suppose makes the outlook that of the surveyed ship with one change to its round, in place of any before.
func (c *Captain) suppose(o *outlook, change func(*rules.Turn)) {
	o.ship.Turn = o.turn
	change(&o.ship.Turn)
	o.self.ready(c.s.Phase <= rules.PhaseNavigation)
	o.takeStance()
}

func asItIs(*rules.Turn) {}

// expectedVolley is one ship's fire on another if each does the expected.
func (c *Captain) expectedVolley(ship, target *profile) damage {
	b, clouded := c.lines.between(ship.next, target.next, ship.reach)
	if b == nil {
		return 0
	}
	return c.likelyVolley(ship, b.arcs[ship.heading], b.distance, clouded, target, b.back(target.heading))
}

// likelyVolley allows for a ship that has yet to move turning its broadside on the target.
func (c *Captain) likelyVolley(ship *profile, arc hex.Arc, distance uint8, clouded bool, target *profile, struck hex.Arc) damage {
	aim := ship.aimAt(target, clouded)
	fire := ship.volley(arc, distance, aim, target, struck)
	if !ship.settled && arc != ship.broadside {
		fire += (ship.volley(ship.broadside, distance, aim, target, struck) - fire) * damage(c.Weights.Outturned) / 100
	}
	return fire
}

// An encounter is the expected volleys between two ships, which each of their neighbours asks for.
type encounter struct {
	look         uint64
	ship, enemy  rules.ShipID
	dealt, taken damage
}

const encountersAcross = 16

// encounter is for ships as they are, and never for a changed copy of a profile.
func (c *Captain) encounter(ship, enemy *profile) *encounter {
	e := &c.encounters[ship.ID&(encountersAcross-1)][enemy.ID&(encountersAcross-1)]
	if e.look != c.look || e.ship != ship.ID || e.enemy != enemy.ID {
		*e = encounter{c.look, ship.ID, enemy.ID, c.expectedVolley(ship, enemy), c.expectedVolley(enemy, ship)}
	}
	return e
}

// sizeUp returns an enemy as the surveyed ship sees it. Fire on it is worth more when friends are wearing its shields down too.
func (c *Captain) sizeUp(o *outlook, enemy *profile) foe {
	f, self := foe{profile: enemy}, &o.self
	var shared fusillade
	for _, friend := range o.friends {
		met := c.encounter(friend, enemy)
		shared = shared.plus(1, friend.fusillade(met.dealt))
		f.elsewhere = max(f.elsewhere, met.taken.at(friend.price).percent(c.Weights.Caution*2/3))
	}
	own := max(self.volley(self.broadside, uint8(min(pointBlank, self.Hull.Reach())), self.aim, enemy, hex.Port), 100)
	f.gunPrice = (enemy.suffers(shared.plus(2, self.fusillade(own))) - enemy.suffers(shared)).at(enemy.price) * 100 / Worth(own)
	if !c.mayShoot(self.Ship, enemy.Ship) {
		f.gunPrice = 0
	}
	f.salvo, f.salvoFear = c.tubesWorth(self, enemy), c.tubesWorth(enemy, self)
	f.boardFear = max(c.boardingWorth(enemy, self), 0).percent(c.Weights.BoardFear)
	if enemy.settled {
		f.salvo, f.salvoFear = f.salvo.percent(c.Weights.Torpedo), f.salvoFear.percent(c.Weights.TorpedoFear)
		f.board = max(c.boardingWorth(self, enemy), 0)
		return f
	}
	f.gunPrice = f.gunPrice.percent(c.Weights.Unsure)
	f.salvo, f.salvoFear = f.salvo.percent(c.Weights.TorpedoHope), f.salvoFear.percent(c.Weights.TubesFear)
	if enemy.Order == rules.FullAhead {
		f.ramFear = max(c.ramWorth(enemy, self), 0).percent(c.Weights.RamFear)
	}
	return f
}
