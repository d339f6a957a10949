package ai

import (
	"voidwake/game/internal/suggest"
	"voidwake/rules"
)

// SuggestFire returns a ship's next command in Gunnery: its idle batteries at their best target, and
// then torpedoes if an enemy is in their way and no friend is. It is nil once there is nothing more worth doing.
func SuggestFire(v *rules.View, ship *rules.Ship) rules.Command {
	if aim, ok := bestAim(v, ship, func(*rules.Ship, rules.Unit) rules.Batteries { return ^rules.Batteries(0) }); ok {
		return aim
	}
	if launch, ok := bestLaunch(v, ship); ok {
		return launch
	}
	return nil
}

// bestAim puts a ship's idle batteries on the best target that they are allowed.
func bestAim(v *rules.View, ship *rules.Ship, allowed func(*rules.Ship, rules.Unit) rules.Batteries) (best rules.Aim, ok bool) {
	most := 0
	for target := range v.Targets(ship.Side) {
		batteries, _ := v.Allocate(ship, target)
		if batteries != 0 {
			batteries &= allowed(ship, target)
		}
		aimed := ship.AimedAt(target)
		if batteries.Count() <= aimed.Count() {
			continue
		}
		if worth := volleyWorth(v, ship, target, batteries&^aimed); worth > most {
			best, most = rules.Aim{Ship: ship.ID, Target: target, Batteries: batteries}, worth
		}
	}
	return best, most > 0
}

// volleyWorth is roughly the damage that batteries add, in fortieths of a point.
func volleyWorth(v *rules.View, ship *rules.Ship, target rules.Unit, batteries rules.Batteries) int {
	sighting, _ := v.Sight(ship, target)
	enemy, worth := v.ShipOf(target), 0
	for battery := range batteries.All() {
		twentieths, halfPoints := min(max(21-sighting.Shot(battery).Target(), 1), 19), 2
		if weapon := ship.Hull.Batteries[battery].Weapon; enemy != nil {
			least, most := weapon.Dice.Range()
			if halfPoints = least + most + 2*sighting.Damage(battery).Target(); !weapon.IgnoresArmour {
				halfPoints -= 2 * enemy.ArmourAgainst(ship.At)
			}
		}
		worth += twentieths * max(halfPoints, 1)
	}
	return worth
}

func bestLaunch(v *rules.View, ship *rules.Ship) (best rules.Torpedoes, ok bool) {
	if ship.CanLaunch() != nil {
		return best, false
	}
	nearest := 0
	for _, turn := range [...]int{0, 1, -1} {
		salvo := v.SalvoFrom(ship, ship.Facing.Turn(turn))
		if run, hits := firstInTheWay(v, &salvo); hits && (!ok || run < nearest) {
			best, nearest, ok = rules.Torpedoes{Ship: ship.ID, Heading: salvo.Facing}, run, true
		}
	}
	return best, ok
}

// firstInTheWay returns how far a salvo would run to its first ship, and whether that is an enemy
// with no friend beyond it.
func firstInTheWay(v *rules.View, salvo *rules.Salvo) (run int, enemy bool) {
	victim, run, _ := v.FirstInTheWay(salvo)
	if victim == nil || !v.Hostile(salvo.Side, victim.Side) {
		return run, false
	}
	for ship := range v.Fleet() {
		if !v.Hostile(salvo.Side, ship.Side) && suggest.Imperils(&v.State, salvo, ship, 0) {
			return run, false
		}
	}
	return run, true
}

// SuggestVolley returns, in order, every command that [SuggestFire] has for the prompted side.
func SuggestVolley(v *rules.View) []rules.Command {
	var trial rules.Battle
	v.Sample(&trial)
	side, seen := v.Next().Side, trial.ViewFor(v.Side)
	var volley []rules.Command
	for ship := range v.ShipsOf(side) {
		for {
			c := SuggestFire(seen, &seen.Ships[ship.ID])
			if c == nil || seen.Next().Side != side || trial.Do(c, nil) != nil {
				break
			}
			volley = append(volley, c)
			seen.Update(&trial, v.Side)
		}
	}
	return volley
}
