package hint

import (
	"fmt"
	"strings"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/house"
)

func (a adviser) aim(c rules.Aim) Hint {
	h := a.against(c.Ship.Unit(), c.Target, "Aim %s at %s", "It threatens more than these guns could do to a ship.")
	enemy := a.ShipOf(c.Target)
	if enemy == nil {
		return h
	}
	others := 0
	for friend := range a.ShipsOf(a.Next().Side) {
		if _, err := a.Allocate(friend, c.Target); friend.ID != c.Ship && err == nil {
			others++
		}
	}
	switch left := words.Count(enemy.DamagePoints, "damage point"); {
	case enemy.Crippled():
		h.Why = fmt.Sprintf("It is crippled, with %s left, and a wreck fires no more.", left)
	case others > 0:
		h.Why = fmt.Sprintf("%s of yours can join in, and its shields soak only the first of a round's fire.", words.Count(others, "more ship"))
	default:
		h.Why = fmt.Sprintf("At %d VU, with %s left, it is where these guns do most.", enemy.At.Distance(a.Ships[c.Ship].At), left)
	}
	return h
}

func (a adviser) aimAt(c rules.AimAt) Hint {
	h := a.about(c.Ship.Unit(), "Have %s aim", "Its target will last long enough to miss them, which is worth more than the damage given up.")
	if h.What += " at " + words.System(c.System); c.System == rules.FaultNone {
		h.Why = "Damage is worth more now than anything that it could knock out."
	}
	return h
}

func (a adviser) hold() Hint {
	for ship := range a.ShipsOf(a.Next().Side) {
		aim, could := ai.SuggestFire(a.View, ship).(rules.Aim)
		if could && ship.Aimed() == 0 && aim.Target.Kind == rules.KindShip && a.Terms.House.Of(house.ChargeDamage) > 0 {
			return a.about(ship.Unit(), "Have %s hold fire, and charge its guns", "It has no shot worth taking. "+words.Effect(a.Terms, dice.Charged))
		}
	}
	return Hint{What: "Fire what is aimed", Why: "No other weapon has a shot that a captain would take."}
}

func (a adviser) salvo(from rules.Unit, salvo rules.Salvo) Hint {
	h := a.about(from, "Launch torpedoes from %s", "The salvo crosses where the enemy is likely to go.")
	h.What += ", " + words.Facing(salvo.Facing)
	if victim, run, _ := a.FirstInTheWay(&salvo); victim != nil && a.Hostile(victim.Side, salvo.Side) {
		h.Target, h.Why = victim.Unit(), fmt.Sprintf("%s lies %d VU down that track, and torpedoes ignore shields.", a.name(victim.Unit()), run)
	}
	return h
}

func (a adviser) raid(c rules.Raid) Hint {
	chance := words.Percent(a.RaidOdds(&a.Ships[c.Ship], &a.Ships[c.Target]).AtLeast(1))
	return a.against(c.Ship.Unit(), c.Target.Unit(), "Send raiders from %s to %s", "They succeed "+chance+" of the time, and cost no guns.")
}

func (a adviser) launch(c rules.Launch) Hint {
	h := a.about(c.Ship.Unit(), "Launch from %s", "Fighters can reach enemy craft or torpedoes, or spot for your guns.")
	h.What += ": " + strings.ToLower(words.Label(c.Mission))
	switch {
	case c.Mission == rules.MissionStrike:
		h.Why = fmt.Sprintf("%s can reach an enemy before the fuel runs out.", words.Count(len(c.Strikers)+len(c.Fighters), "squadron"))
	case c.Mission.Guards():
		h.Target, h.Why = c.Guard.Unit(), "The enemy has craft or torpedoes that could reach it, and a guard meets them first."
	}
	return h
}

func (a adviser) fly(c rules.Fly) Hint {
	h := a.about(c.Wing.Unit(), "Fly %s here", "It can attack nothing worthwhile yet, and is best placed there.")
	if enemy := a.nearestEnemy(c.To); enemy != nil {
		h.Why = fmt.Sprintf("It can attack nothing worthwhile yet, and is best placed there, %d VU from %s.", enemy.At.Distance(c.To), a.name(enemy.Unit()))
	}
	return h
}

func (a adviser) attack(c rules.Attack) Hint {
	why := "Of all in its reach, that threatens you most."
	if c.Target.Kind == rules.KindShip {
		why = "Of all in its reach, that is where it does most for the risk."
	}
	return a.against(c.Wing.Unit(), c.Target, "Have %s attack %s", why)
}
