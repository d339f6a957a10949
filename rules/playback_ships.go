package rules

import (
	"cmp"
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/house"
)

// A shipShowing is a [showing] for one ship of the event.
type shipShowing func(p playback, ship *Ship, e *Event)

func toActor(show shipShowing) showing {
	return func(p playback, e *Event) { p.toShip(e.Actor, show, e) }
}

func toTarget(show shipShowing) showing {
	return func(p playback, e *Event) { p.toShip(e.Target, show, e) }
}

func (p playback) toShip(u Unit, show shipShowing, e *Event) {
	if ship := p.learn(u); ship != nil {
		show(p, ship, e)
	}
}

// learn returns the ship that u names, as it started if it was unknown until now; or nil if there is
// none to be known.
func (p playback) learn(u Unit) *Ship {
	ship, known := p.ShipOf(u), p.later.ShipOf(u)
	if ship == nil || known == nil || known.Status == ShipUnknown {
		return nil
	}
	if ship.Status == ShipUnknown {
		*ship = p.commission(ship.ID, cmp.Or(known.listed, known.Spec))
		ship.Charged = p.Round > 1
		for i, q := range p.later.Squadrons {
			if q.Home != ship.ID || q.Craft == NoCraft {
				continue
			}
			for n := len(p.Squadrons); n <= i; n++ {
				p.Squadrons = append(p.Squadrons, unknownSquadron(p.later.Squadrons[n].Home))
			}
			p.Squadrons[i] = Squadron{Craft: q.Craft, Home: ship.ID, Weak: q.Weak, Hits: p.figure(house.SquadronHits)}
		}
		p.fillBays(ship, NoCraft)
	}
	return ship
}

// checkBehind returns the step that made a ship's roll, if no other event tells what came of it.
func (p playback) checkBehind(e *Event, ship *Ship) throw {
	switch purpose := e.Test.Purpose; purpose {
	case dice.ForFullAhead, dice.ForHardTurn, dice.ForRetros, dice.ForLockOn:
		ship.Orders.Special = FullAhead + Order(purpose-dice.ForFullAhead)
		return orderCheck{ship.ID}
	case dice.ForSolution, dice.ForPlot:
		return navigatorCheck{ship.ID, NavSolution + NavAction(purpose-dice.ForSolution), Unit{}}
	case dice.ForBoost, dice.ForFlank, dice.ForReload:
		return engineerCheck{ship.ID, EngRepair + EngAction(purpose-dice.ForRepair)}
	case dice.ForMark:
		return navigatorCheck{ship.ID, NavMark, e.Target}
	case dice.ForJamming:
		return navigatorCheck{ship.ID, NavJam, e.Target}
	case dice.ForAngleFore, dice.ForAnglePort, dice.ForAngleStarboard, dice.ForAngleAft:
		return engineerCheck{ship.ID, EngAngleFore + EngAction(purpose-dice.ForAngleFore)}
	case dice.ForEvade, dice.ForTightTurn:
		return featCheck{ship.ID, Feat(purpose - dice.ForEvade)}
	case dice.ForBrace:
		return braceCheck{ship.ID}
	case dice.ForReadying:
		return readying{Ship: ship.ID, Prefer: NoCraft, Named: slices.Collect(p.later.SquadronsOf(ship, SquadronReady))}
	default:
		return nil
	}
}

func (p playback) arrived(e *Event) {
	if ship := p.learn(e.Actor); ship != nil {
		ship.Status, ship.At = ShipActive, e.At
		p.showUnseenHarm(ship, e)
	}
	if f, known := p.FlyerOf(e.Actor), p.later.FlyerOf(e.Actor); f != nil && known != nil && known.Side != NoSide {
		f.Aviator, f.Profile, f.Fate = known.Aviator, known.Profile, FateFlying
		f.HP, f.Missiles, f.Fuel = f.Profile.HP, f.Profile.Missiles, f.Profile.Fuel
		if g := p.groupOf(f); g != nil {
			g.Side = f.Side
		}
	}
	if c := p.later.ContactOf(e.Actor); c != nil && int(c.ID) == len(p.Contacts) {
		p.addContact(Piece{c.Side, e.At, c.Facing}, c.Ship)
		if ship := p.ShipOf(c.Ship.Unit()); ship != nil && ship.Status == ShipReserve {
			ship.Status = ShipHidden
		}
	}
}

func (p playback) revealed(e *Event) {
	c := p.ContactOf(e.Actor)
	if c == nil || c.Gone {
		return
	}
	c.Gone, c.Ship = true, NoShip
	if ship := p.learn(e.Target); ship != nil {
		c.Ship, ship.Status, ship.Piece, ship.Moved = ship.ID, ShipActive, c.Piece, c.Moved
		p.showUnseenHarm(ship, e)
	}
}

func leaving(why ShipStatus) shipShowing {
	return func(p playback, ship *Ship, _ *Event) {
		ship.Status = why
		p.quietly(func(b *Battle) { b.loseDeck(ship) })
	}
}

func (p playback) damaged(ship *Ship, e *Event) {
	ship.Shields = max(ship.Shields-e.Shielded, 0)
	ship.DamagePoints -= e.Amount
	p.noteAttack(ship, e.Actor, e.Cause)
}

func (playback) crippled(ship *Ship, _ *Event) {
	ship.WasCrippled, ship.Shields = true, min(ship.Shields, ship.FullShields())
}

func (playback) healed(ship *Ship, e *Event)      { ship.DamagePoints += e.Amount }
func (playback) partiesLost(ship *Ship, e *Event) { ship.Parties -= e.Amount }

func (p playback) critical(ship *Ship, e *Event) {
	switch {
	case e.Fault == FaultBattery && e.Role >= RoleGunner1:
		ship.BatteryOut[e.Role-RoleGunner1] = true
	case ship.canSuffer(e.Fault):
		p.quietly(func(b *Battle) { b.inflict(ship, e.Fault) })
	}
}

func (playback) repaired(ship *Ship, e *Event) {
	if ship.Suffers(e.Fault) {
		ship.mend(e.Fault)
	}
}

func (p playback) casualty(ship *Ship, e *Event) {
	d := e.Role.Duty()
	if p.hasOfficer(ship.Unit(), e.Amount) {
		d = e.Duty
		ship.appoint(e.Amount, d)            // an appointment has no event
		ship.OfficerAway[e.Amount-1] = false // and who left with a wing was a guess
	}
	for e.Amount == NoOfficer && ship.OfficerAt(d) != NoOfficer {
		ship.Duties[ship.OfficerAt(d)-1] = DutyNone // and nor has standing down
	}
	p.quietly(func(b *Battle) { b.makeCasualty(ship, d) })
}

func (p playback) recovered(ship *Ship, e *Event) {
	if p.hasOfficer(ship.Unit(), e.Amount) {
		ship.reviveOfficer(e.Amount)
	} else {
		ship.Leads[e.Role] = LeadHand
	}
}

func (p playback) mined(ship *Ship, _ *Event) {
	if p.TerrainAt(ship.At) == Mine {
		p.spentMines = append(slices.Clip(p.spentMines), ship.At)
	}
}

func (p playback) grappled(boarder *Ship, e *Event) {
	if held := p.ShipOf(e.Target); held != nil {
		boarder.Grappling = held.ID
		held.Boarders++
	}
}

func (p playback) ungrappled(boarder *Ship, _ *Event) {
	if boarder.Grappling != NoShip {
		p.quietly(func(b *Battle) { b.ungrapple(boarder) })
	}
}

func (p playback) captured(boarder *Ship, e *Event) {
	if prize := p.learn(e.Target); prize != nil {
		p.quietly(func(b *Battle) { b.crewPrize(boarder, prize) })
	}
}
