package rules

import "voidwake/rules/internal/lists"

// Orders is a ship's line of the sheet for Navigation and Engineering. All but Special stand from
// round to round (ROUND-5).
type Orders struct {
	Special   Order     `json:"special,omitzero"`
	Navigator NavAction `json:"navigator,omitzero"`
	Engineer  EngAction `json:"engineer,omitzero"`
	Mend      Fault     `json:"mend,omitzero"` // what a repair mends; with FaultNone, the most urgent
	Focus     Focus     `json:"focus,omitzero"`
	Brace     Policy    `json:"brace,omitzero"`
	Mark      Unit      `json:"mark,omitzero"` // the enemy ship for NavMark or NavJam
}

// Plan sets a ship's orders. Special orders are tried in the order in which they were planned.
type Plan struct {
	Ship   ShipID `json:"ship"`
	Orders Orders `json:"orders"`
}

func (c Plan) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskOrders)
	if err != nil {
		return err
	}
	return s.canPlan(ship, c.Orders)
}

// canPlan checks only what is changed, since a standing order may have become impossible.
func (s *State) canPlan(ship *Ship, now Orders) (err error) {
	was := ship.Orders
	if now.Special > LockOn || now.Navigator > NavJam || now.Engineer > EngAngleAft ||
		now.Mend >= faultKinds || now.Focus > FocusCraft || now.Brace > PolicyNever {
		return ErrNoSuchChoice
	}
	if now.Special != NoOrder {
		err = s.takesOrders(ship)
	}
	if err == nil && now.Mark != was.Mark && now.Mark != (Unit{}) {
		err = s.canMark(ship, now.Mark)
	}
	if err == nil && (now.Navigator != was.Navigator || now.Mark != was.Mark) && now.Navigator != NavAuto {
		err = s.canNavigate(ship, now.Navigator, now.Mark)
	}
	if err == nil && now.Engineer != was.Engineer && now.Engineer != EngAuto {
		err = ship.canEngineer(now.Engineer)
	}
	if err == nil && now.Mend != was.Mend && now.Mend != FaultNone {
		err = refuse(!ship.Suffers(now.Mend), ErrNothingToRepair)
	}
	if err == nil && now.Focus != was.Focus {
		err = refuse(!s.Waves(), ErrWrongMode)
	}
	return err
}

func (c Plan) apply(b *Battle) {
	ship := &b.Ships[c.Ship]
	if c.Orders.Special != ship.Orders.Special {
		for other := range b.ShipsOf(ship.Side) {
			ship.OrderRank = max(ship.OrderRank, other.OrderRank)
		}
		ship.OrderRank++
	}
	ship.Orders = c.Orders
}

// sheet is a side's decision for Navigation and Engineering.
type sheet sideStep

func (sheet) name() string { return "sheet" }

func (d sheet) ask(s *State) (Prompt, bool) {
	return question(AskOrders, d.Side), lists.Any(s.ShipsOf(d.Side)) || lists.Any(s.contactsOf(d.Side))
}

func (sheet) offer(s *State, actor Unit, o *offers) {
	if contact := s.ContactOf(actor); contact != nil {
		try(o, Reveal{contact.ID})
	}
	ship := s.ShipOf(actor)
	if ship == nil || s.commands(actor, AskOrders) != nil {
		return
	}
	orders := ship.Orders
	offerEach(o, ship, &orders, &orders.Special, LockOn)
	offerEach(o, ship, &orders, &orders.Navigator, NavJump)
	offerEach(o, ship, &orders, &orders.Engineer, EngAngleAft)
	offerEach(o, ship, &orders, &orders.Mend, faultKinds-1)
	offerEach(o, ship, &orders, &orders.Focus, FocusCraft)
	offerEach(o, ship, &orders, &orders.Brace, PolicyNever)
	for enemy := range s.EnemiesOf(ship.Side) {
		for _, action := range [...]NavAction{NavMark, NavJam} {
			changed := orders
			changed.Navigator, changed.Mark = action, enemy.Unit()
			if changed != orders {
				try(o, Plan{ship.ID, changed})
			}
		}
	}
	offerPosts(s, ship, o)
	try(o, CutLoose{ship.ID})
}

// offerEach offers the plans that give one field of orders each other value up to last.
func offerEach[T ~uint8](o *offers, ship *Ship, orders *Orders, field *T, last T) {
	was := *field
	for value := range last + 1 {
		*field = value
		if value != was && o.wants() && o.state.canPlan(ship, *orders) == nil {
			o.keep(Plan{ship.ID, *orders})
		}
	}
	*field = was
}
