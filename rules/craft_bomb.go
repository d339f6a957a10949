package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/house"
)

// bomb is one hit by a wing on a ship (CRAFT-3, CRAFT-5).
func bomb(w *Wing, target *Ship) blow {
	return bombFrom(w.Unit(), target, w.Mission == MissionIntercept)
}

func bombFrom(source Unit, target *Ship, strafing bool) blow {
	hit := blow{Source: source, Target: target.ID, Cause: CauseBomb, Roll: damageDice(2, 6), Armour: target.Hull.Armour.lowest()}
	if strafing {
		hit.Cause, hit.Roll = CauseStrafing, damageDice(1, 0)
	}
	return hit
}

func (b *Battle) bombsAway(w *Wing, target *Ship, hits int) { b.queueBombs(bomb(w, target), hits) }

func (b *Battle) queueBombs(hit blow, hits int) {
	if hits > 0 {
		b.did(EventStruck, hit.Source, hit.Target.Unit(), hits)
	}
	for range hits {
		b.then(hit)
	}
}

// BombDamage returns the damage points that one of a wing's hits would cost a ship.
func (s *State) BombDamage(w *Wing, target *Ship) dice.Distribution {
	return bomb(w, target).odds(0, target.Braced)
}

// bombsLoom offers a brace against a wing's bombs.
type bombsLoom struct{ attackRun }

func (bombsLoom) name() string { return "bombs-loom" }

func (l bombsLoom) run(b *Battle) {
	if w, target, on := l.parties(&b.State); on {
		b.offerBrace(target, w.Unit(), b.likelyBombs(len(b.bombersOf(w, target)))*bomb(w, target).typical())
	}
}

// likelyBombs is the hits that a ship has to fear from some bomber squadrons.
func (s *State) likelyBombs(squadrons int) int {
	if s.Waves() {
		return squadrons * s.figure(house.SquadronHits)
	}
	const fromEach = 2
	return squadrons * min(fromEach, s.figure(house.BomberCap))
}
