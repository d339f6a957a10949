package gauge

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// readHits reads what a ship's place and its faction's ability do to gunnery. The target is stern on
// to the flagship, with its shields angled there, and spotted. Both evade, and the flagship is jammed.
func (f *Figures) readHits(p probe) {
	ship, target := p.ship, p.target
	ship.Turn = rules.Turn{Order: rules.LockOn, Marked: target.Unit(), TightRun: true, Charged: true, Jammed: true, Evading: true}
	target.Turn = rules.Turn{Angled: true, AngledTo: hex.Aft, Evading: true}
	spotter := rules.Wing{Piece: rules.Piece{Side: ship.Side, At: target.At}, Sortie: rules.Sortie{Mission: rules.MissionIntercept}}
	zone, _ := spotter.Spotting()
	f.Spotting, p.Wings = zone.Radius, append(p.Wings, spotter)

	ship.Hull.Ability, target.Hull.Ability = rules.Spores, rules.Shroud
	for distance := 1; distance <= farthest; distance++ {
		target.At = hex.At(distance, 0)
		shot, hit := f.readHit(p)
		if distance == 1 {
			f.Evasion = f.Modifier[dice.Evading]
		}
		if has(hit, dice.Spores) {
			f.Spores = distance
		}
		if !has(shot, dice.Shroud) {
			f.Shroud = distance + 1
		}
	}

	for _, ship.Order = range [...]rules.Order{rules.HardTurn, rules.Retros} {
		f.readHit(p)
	}
	ship.Hull.Ability, ship.Order, target.Order = rules.Onslaught, rules.FullAhead, rules.FullAhead
	f.readHit(p)

	target.Hull.Ability = rules.LineOfBattle
	consort := *target
	consort.ID = rules.ShipID(len(p.Ships))
	p.Ships = append(p.Ships, consort)
	p.ship, p.target = &p.Ships[ship.ID], &p.Ships[target.ID]
	for distance := 1; distance < farthest; distance++ {
		p.Ships[consort.ID].At = hex.At(farthest-distance, 0)
		if _, hit := f.readHit(p); has(hit, dice.LineOfBattle) {
			f.Line = distance
		}
	}
}

// readHit notes the modifiers of the flagship's roll to hit, and of its damage, and returns both.
func (f *Figures) readHit(p probe) (shot, hit dice.Test) {
	sighting, _ := p.Sight(p.ship, p.target.Unit())
	shot, hit = sighting.Shot(nearGun), sighting.Damage(nearGun)
	for _, m := range shot.Mods.All() {
		f.Modifier[m.Reason] = int(m.Value)
	}
	for _, m := range hit.Mods.All() {
		f.Damage[m.Reason] = int(m.Value)
	}
	return shot, hit
}

func has(t dice.Test, why dice.Reason) bool {
	return slices.ContainsFunc(t.Mods.All(), func(m dice.Modifier) bool { return m.Reason == why })
}
