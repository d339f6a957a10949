// Package pilotbs is the arithmetic of Pilot/BS mode, shared by battles and the calculator.
package pilotbs

import (
	"voidwake/rules/dice"
	"voidwake/rules/house"
)

// Sortie is the result of PBS-1.
func Sortie(o dice.Outcome, ready int) (launched int, tethered bool, bayOut int) {
	if !o.Passed {
		return 1, true, o.Value
	}
	return min(o.Successes(), ready), false, 0
}

// Damage is what an attacker with the given Hits does in an engagement (PBS-2, PBS-3).
func Damage(own, enemy dice.Outcome, hits int) int {
	if !own.Beats(enemy) {
		return 0
	}
	return 1 + min(own.Degrees(), hits)
}

// InterceptHits is the Hits that an intercept costs its target (PBS-4).
func InterceptHits(own, enemy dice.Outcome) int { return max(own.Successes()-enemy.Successes(), 0) }

// Strikes is PBS-7.
func Strikes(o dice.Outcome, hits int) int { return min(o.Successes(), hits) }

// Bearing is the part of a turret rating that bears on an attacker (PBS-9).
func Bearing(rating int, aft bool) int {
	if aft {
		return rating - 1
	}
	return rating
}

// Flak is the turrets' test (PBS-9). With no rating left there is none.
func Flak(h *house.Rules, bs, rating int, aft bool) (t dice.Test, fires bool) {
	rating = Bearing(rating, aft)
	t = dice.Percentile(dice.ForTurrets, bs)
	t.Add(dice.Turrets, h.Of(house.FlakBonus)*rating)
	return t, rating >= 1
}

// FlakOnOrdnance is PBS-10.
func FlakOnOrdnance(o dice.Outcome, incoming, bomberHits int) (cancelled, bombersLost int) {
	cancelled = min(o.Successes(), incoming)
	return cancelled, min(o.Successes()-cancelled, bomberHits)
}

// FlakOnCraft is the Hits lost in PBS-11.
func FlakOnCraft(gunners, pilots dice.Outcome) int {
	if !gunners.Beats(pilots) {
		return 0
	}
	return gunners.Successes()
}
