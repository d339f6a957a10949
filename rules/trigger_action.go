package rules

import "voidwake/rules/hex"

// Actions are what a trigger does to the battle, in the order of these fields, once no procedure is under way (EVENT-4).
type Actions struct {
	Terrain      *Landscaping `json:",omitempty"`
	Reveal       []ShipID     `json:",omitempty"`
	Defect       Defection    `json:",omitzero"`
	Damage       Harm         `json:",omitzero"`
	Withdraw     []ShipID     `json:",omitempty"`
	Cancel, Open []int        `json:",omitempty"` // objectives
	Orders       []Assignment `json:",omitempty"`
	Win          *SideID      `json:",omitempty"`
	Choices      []int        `json:",omitempty"` // triggers, of which the side that is told picks one
}

// Landscaping fills a zone with one terrain.
type Landscaping struct {
	Zone hex.Zone
	To   Terrain
}

// Defection is ships changing side.
type Defection struct {
	Ships []ShipID
	To    SideID
}

// Harm is damage that passes shields, armour and a brace.
type Harm struct {
	Ships  []ShipID
	Pilots []FlyerID // in a duel, in place of Ships
	Points int
}

// act carries out a trigger's actions, and reports whether they may have changed a ship or an objective.
func (b *Battle) act(trigger int) (disturbed bool) {
	a := b.script.Triggers[trigger].Actions
	if a.Terrain != nil {
		b.changeTerrain(a.Terrain)
	}
	disturbed = len(a.Reveal)+len(a.Defect.Ships)+a.Damage.Points+len(a.Withdraw)+len(a.Cancel)+len(a.Open) > 0
	for _, id := range a.Reveal {
		b.revealShip(&b.Ships[id])
	}
	b.defect(a.Defect)
	b.dealHarm(a.Damage)
	for _, id := range a.Withdraw {
		b.withdraw(&b.Ships[id])
	}
	b.changeObjectives(a.Cancel, a.Open)
	b.giveOrders(a.Orders)
	if disturbed {
		b.revealDetected()
	}
	if a.Win != nil {
		b.winBy(trigger)
	} else if len(a.Choices) > 0 {
		b.then(triggerChoice{Trigger: trigger, Side: b.script.Triggers[trigger].To, Options: len(a.Choices)})
	}
	return disturbed
}

// revealShip reveals a ship if it is hidden.
func (b *Battle) revealShip(ship *Ship) {
	if contact := b.contactHiding(ship); contact != nil {
		b.reveal(contact)
	}
}

func (b *Battle) dealHarm(h Harm) {
	for _, id := range h.Ships {
		ship := &b.Ships[id]
		if h.Points >= ship.DamagePoints {
			b.revealShip(ship)
		}
		if ship.Status.unseen() { // nobody sees it happen, and a reserve is never lost
			ship.weaken(max(ship.DamagePoints-h.Points, 1))
		}
		b.hurt(blow{Target: id, Cause: CauseEvent}, h.Points)
	}
	for _, id := range h.Pilots {
		if f := &b.Flyers[id]; f.Flying() {
			b.emit(Event{Kind: EventCascade, Side: f.Side, Actor: f.Unit(), Amount: h.Points, Cause: CauseEvent})
			b.injure(f, h.Points, false)
		}
	}
}

// weaken leaves a ship that has yet to be seen with so many damage points.
func (s *Ship) weaken(left int) {
	s.DamagePoints = left
	s.WasCrippled, s.Shields = s.Crippled(), s.FullShields()
}

// harmUnseen is what events have cost a ship that is only now seen.
func (s *Ship) harmUnseen() int { return s.Hull.DamagePoints - s.Spec.Damage - s.DamagePoints }

// withdraw withdraws a ship. One that the enemy has not seen stays unknown, and so is worth nothing.
func (b *Battle) withdraw(ship *Ship) {
	if ship.active() {
		b.leave(ship, ShipWithdrawn)
	}
	if contact := b.contactHiding(ship); contact != nil {
		b.did(EventWithdrew, contact.Unit(), Unit{}, 0)
		contact.Gone = true
	}
	if ship.Status.unseen() {
		ship.Status, ship.Due, ship.Recalled = ShipReserve, OnTrigger, true
	}
}

// winBy ends the battle as a trigger says, unless its winner has conceded.
func (b *Battle) winBy(trigger int) {
	if !b.Sides[*b.script.Triggers[trigger].Actions.Win].Conceded {
		b.judgeObjectives(true)
		b.giveVictory(trigger)
		b.end()
	}
}

func (s *State) giveVictory(trigger int) {
	winner := *s.script.Triggers[trigger].Actions.Win
	if s.Sides[winner].Conceded {
		return
	}
	s.Result = Result{Ending: EndingEvent, Trigger: trigger}
	for side := range SideID(len(s.Sides)) {
		s.Result.Won[side] = !s.Hostile(side, winner) && !s.Sides[side].Conceded
	}
}
