package rules

// beginEnd is ROUND-2: boarding, fires, medics, shields, fuel, objectives.
func (b *Battle) beginEnd() {
	b.queueMelees()
	b.then(burnAndTend{})
	b.then(refit{})
	b.then(review{})
	b.then(judgement{})
}

// burnAndTend is the fires and the medics.
type burnAndTend struct{}

func (burnAndTend) name() string { return "burn-and-tend" }

func (burnAndTend) run(b *Battle) {
	for ship := range b.Fleet() {
		if ship.Fires > 0 {
			b.hurt(blow{Target: ship.ID, Cause: CauseFire}, ship.Fires)
		}
		if ship.hasCasualty() {
			b.then(medicCheck{ship.ID})
		}
	}
}

// refit is healing, shields and fuel.
type refit struct{}

func (refit) name() string { return "refit" }

func (refit) run(b *Battle) {
	for ship := range b.Fleet() {
		if healed := min(ship.Hull.Regrowth, ship.Hull.DamagePoints-ship.DamagePoints); healed > 0 && !ship.Prize {
			ship.DamagePoints += healed
			b.did(EventHealed, ship.Unit(), Unit{}, healed)
		}
		ship.Shields = ship.FullShields()
	}
	b.markStage(EventRefitted)
	b.burnFuel()
	b.restoreSquadrons()
	b.revealLastContacts()
}

// markStage tells of a stage of the End phase, if an event could act or ask for a choice after it.
func (b *Battle) markStage(stage EventKind) {
	if b.script.acts {
		b.emit(Event{Kind: stage, Side: NoSide})
	}
}
