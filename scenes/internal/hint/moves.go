package hint

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/forecast"
)

func (a adviser) move(c rules.Move) Hint {
	h := a.about(c.Unit, "Move %s here", "A contact moves as a ship would, so that the enemy cannot tell what it is.")
	if ship := a.ShipOf(c.Unit); ship != nil {
		f := forecast.New(a.View, ship.ID)
		advice := f.Advise()
		r := advice.Routes[slices.IndexFunc(advice.Routes, func(r rules.Route) bool { return r.To == c.To && r.Facing == c.Facing })]
		o := f.Move(r)
		h.Target, h.Why = o.Prey, a.whyThere(ship, r, &o, advice.Errand)
	}
	return h
}

var errandReasons = map[forecast.Errand]string{
	forecast.Escape: "It has an exit to make", forecast.Hold: "It has an area to hold",
	forecast.Escort: "It has ships to protect", forecast.Retire: "It is worth more alive than in the fight",
	forecast.Follow: "It has a route to follow",
}

func (a adviser) whyThere(ship *rules.Ship, r rules.Route, o *forecast.Outlook, errand forecast.Errand) string {
	risk := "nothing can hit it"
	if placed, worst := o.Placed.Damage.Points(), o.Worst.Damage.Points(); placed < worst {
		risk = fmt.Sprintf("it should take %d to %d", placed, worst)
	} else if worst > 0 {
		risk = fmt.Sprintf("it should take about %d", worst)
	}
	switch enemy := a.nearestEnemy(r.To); {
	case o.Escapes:
		return "It leaves by the exit, which counts towards the objective."
	case r.Leaves:
		return "Withdrawing gives up less than it would lose by staying."
	case o.Inflicted.Damage.Points() > 0 && o.Prey != (rules.Unit{}):
		return fmt.Sprintf("From there it can deal about %d, most of it to %s, and %s.", o.Inflicted.Damage.Points(), a.name(o.Prey), risk)
	case errandReasons[errand] != "":
		return fmt.Sprintf("%s, and %s there.", errandReasons[errand], risk)
	case enemy != nil && enemy.At.Distance(r.To) < enemy.At.Distance(ship.At):
		return fmt.Sprintf("It closes to %d VU from %s for next round, and %s.", enemy.At.Distance(r.To), a.name(enemy.Unit()), risk)
	default:
		return fmt.Sprintf("That places it best for next round, and %s.", risk)
	}
}

func (a adviser) attempt(c rules.Attempt) Hint {
	if c.Feat == rules.Evade {
		return a.about(c.Ship.Unit(), "Have %s evade", "Wherever it goes it would spare itself more damage than its own guns would lose.")
	}
	return a.about(c.Ship.Unit(), "Try a tight turn with %s", "Turning sooner opens a better move than any that it has now.")
}

func (a adviser) ram(c rules.Ram) Hint {
	o := forecast.New(a.View, c.Ship).Ram(c.Target)
	return a.against(c.Ship.Unit(), c.Target.Unit(), "Have %s ram %s",
		fmt.Sprintf("If it strikes it deals about %d this round, and takes about %d.", o.Inflicted.Damage.Points(), o.Placed.Damage.Points()))
}

func (a adviser) grapple(c rules.Grapple) Hint {
	ship, prize := a.ShipOf(a.Next().Actor), &a.Ships[c.Target]
	return a.against(ship.Unit(), prize.Unit(), "Have %s board %s",
		fmt.Sprintf("With %s against %d, the prize is worth more than its guns.", words.Count(ship.Parties, "party"), prize.Parties))
}
