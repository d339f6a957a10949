package sound

import (
	"voidwake/rules"
	"voidwake/rules/dice"
)

// plainCues are the sounds of the events that always sound alike.
var plainCues = map[rules.EventKind]cue{
	rules.EventCrippled: knell, rules.EventCritical: alarm, rules.EventCasualty: setback,
	rules.EventRecovered: mend, rules.EventRepaired: mend, rules.EventRestored: mend,
	rules.EventDestroyed: shipLost, rules.EventExploded: reactor, rules.EventRammed: collision,
	rules.EventGrappled: grapple, rules.EventUngrappled: release, rules.EventPartiesLost: melee, rules.EventCaptured: capture,
	rules.EventSalvo: torpedo, rules.EventShotDown: craftLost, rules.EventWingHit: armourHit, rules.EventMines: mines,
	rules.EventArrived: arrival, rules.EventWithdrew: departure, rules.EventEscaped: departure, rules.EventRevealed: contact,
	rules.EventLaunched: launch, rules.EventAttacked: swoop, rules.EventLanded: landing,
	rules.EventObjective: objective, rules.EventTriggered: signal,

	rules.EventChaseBegan: swoop, rules.EventThrill: signal, rules.EventSplit: thrusters, rules.EventRange: thrusters,
	rules.EventDived: swoop, rules.EventSkirted: dodge, rules.EventClimbedOut: launch, rules.EventShookOff: departure,
	rules.EventStunt: stunt, rules.EventGreyedOut: setback, rules.EventLostControl: spin, rules.EventDodged: dodge,
	rules.EventRestarted: mend, rules.EventJammed: jam, rules.EventCascade: rocks, rules.EventDisabled: alarm,
	rules.EventIgnited: flames, rules.EventBurned: flames, rules.EventAdvantage: advantage, rules.EventAdvantageEnded: setback,
}

var rollCues = map[dice.Purpose]cue{
	dice.ForTurrets: turrets, dice.ForScan: scan, dice.ForShuttles: launch, dice.ForBoarding: melee, dice.ForRepel: melee,
	dice.ForDogfight: guns, dice.ForAttack: guns, dice.ForIntercept: guns,
}

var impactCues = map[rules.Cause]cue{
	rules.CauseCannon: hullHit, rules.CauseLance: lanceHit, rules.CauseTorpedo: blast, rules.CauseBomb: bombs,
	rules.CauseStrafing: guns, rules.CauseRam: hullHit, rules.CauseRaid: melee, rules.CauseMine: blast,
	rules.CauseAsteroids: rocks, rules.CauseExplosion: hullHit, rules.CauseFire: flames, rules.CauseCritical: hullHit,
	rules.CauseEvent: hullHit,
}

var meansCues = map[rules.Means]cue{rules.ByGuns: guns, rules.ByMissile: missile, rules.ByForce: swoop}

// An ear tells which sound each event of a battle makes.
type ear struct {
	shots map[[2]rules.Unit]int // in this phase, by ship and target
}

func (ear *ear) hear(v *rules.View, e *rules.Event) cue {
	switch e.Kind {
	case rules.EventPhase:
		if clear(ear.shots); e.Phase == rules.PhaseInitiative {
			return newRound
		}
	case rules.EventRolled:
		if e.Test.Purpose == dice.ForShot {
			return ear.shot(v, e)
		}
		return rollCues[e.Test.Purpose]
	case rules.EventMoved:
		return movement(e)
	case rules.EventDamaged, rules.EventWounded:
		return impact(e)
	case rules.EventShotAt:
		return meansCues[e.Chase.Means]
	case rules.EventOut:
		if e.Chase.Fate.Out() {
			return craftLost
		}
		return departure
	case rules.EventEnded:
		return ending(v)
	default:
	}
	return plainCues[e.Kind]
}

// shot works out the weapon, which the event does not name: a ship's batteries fire in order.
func (ear *ear) shot(v *rules.View, e *rules.Event) cue {
	if ear.shots == nil {
		ear.shots = map[[2]rules.Unit]int{}
	}
	ship, pair := v.ShipOf(e.Actor), [2]rules.Unit{e.Actor, e.Target}
	earlier := ear.shots[pair]
	ear.shots[pair]++
	for i, battery := range ship.Hull.Batteries {
		if ship.Aims[i] != e.Target {
			continue
		}
		if earlier--; earlier < 0 {
			return weaponCue(battery.Weapon)
		}
	}
	return cannon
}

func weaponCue(w *rules.Weapon) cue {
	switch {
	case w.IgnoresArmour:
		return lance
	case w.Dice.Count < 2:
		return lightCannon
	default:
		return cannon
	}
}

func movement(e *rules.Event) cue {
	switch {
	case e.Path.Len() == 0:
		return silence
	case e.Actor.Kind == rules.KindShip || e.Actor.Kind == rules.KindContact:
		return engines
	default:
		return thrusters
	}
}

func impact(e *rules.Event) cue {
	switch {
	case e.Amount == 0 && e.Shielded > 0:
		return shieldHit
	case e.Amount == 0:
		return armourHit
	case e.Kind == rules.EventDamaged:
		return impactCues[e.Cause]
	case e.Chase.Means == rules.ByMissile:
		return blast
	default:
		return hullHit
	}
}

// ending is a victory if the viewer won, or, for those who share the public view, if anyone did.
func ending(v *rules.View) cue {
	for side, won := range v.Result.Won {
		if won && (v.Side == rules.NoSide || v.Side == rules.SideID(side)) {
			return victory
		}
	}
	return defeat
}
