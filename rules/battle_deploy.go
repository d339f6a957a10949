package rules

// deploy returns the position that a set-up describes.
func deploy(setup *Setup) State {
	s := State{
		Terms:    &setup.Terms,
		Board:    &setup.Board,
		Sides:    make([]Side, len(setup.Sides)),
		Ships:    make([]Ship, len(setup.Ships)),
		Progress: make([]Progress, len(setup.Objectives)),
	}
	for i := range setup.Ships {
		ship := &s.Ships[i]
		*ship = s.commission(ShipID(i), &setup.Ships[i])
		s.embark(ship)
		ship.drawTorpedoes(ship.Spec.TorpedoesSpent)
	}
	s.placeContacts(setup.Decoys)
	s.deployScript(setup)
	if setup.Duel != nil {
		s.deployDuel(setup.Pilots)
	}
	return s
}

func (s *State) commission(id ShipID, spec *ShipSpec) Ship {
	hull := &spec.Hull
	ship := Ship{
		ID: id, Spec: spec, Hull: hull, House: &s.Terms.House,
		Piece: Piece{Side: spec.Side, At: spec.At, Facing: spec.Facing},
		Crew:  Crew{Hands: spec.Hands - 1},
		Condition: Condition{
			Status:       ShipActive,
			Due:          spec.Arrives,
			DamagePoints: hull.DamagePoints - spec.Damage,
			Parties:      startingParties(hull, spec.Hands-spec.noncombatants()),
			Straight:     hull.Run,
			Grappling:    NoShip,
			LastAttacker: NoSide,
		},
	}
	ship.Shields, ship.WasCrippled = ship.FullShields(), ship.Crippled()
	if salvos := hull.Salvos() - spec.SalvosSpent; salvos > 0 {
		ship.Loaded, ship.Magazine = true, salvos-1
	}
	switch {
	case spec.Arrives != 0:
		ship.Status = ShipReserve
	case spec.Hidden:
		ship.Status = ShipHidden
	}
	ship.seatOfficers()
	ship.muster()
	return ship
}
