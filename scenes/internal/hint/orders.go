package hint

import (
	"cmp"
	"fmt"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// reasons say what a captain is after, with a special order or a station's action.
var reasons = map[fmt.Stringer]string{
	rules.FullAhead: "speed is worth more than turning this round",
	rules.HardTurn:  "the extra turn reaches a better place than any other move",
	rules.Retros:    "its best place is nearer than it could otherwise stop",
	rules.LockOn:    "it can hold its course and make its shots count",

	rules.NavAuto:     "marking the nearest enemy is best",
	rules.NavSolution: "no one enemy is a sure enough target to mark",
	rules.NavPlot:     "its pilot has checks to pass",
	rules.NavScan:     "a contact is near enough to unmask",
	rules.NavJump:     "it is worth more gone than lost",
	rules.EngRepair:   "its damage matters more than shields or speed",
	rules.EngBoost:    "fire may come from any side",
	rules.EngFlank:    "speed is worth more than shields this round",
	rules.EngReload:   "its tubes will be wanted again",
}

func reasonFor(action fmt.Stringer) string {
	return cmp.Or(reasons[action], "nothing else would do more this round")
}

func (a adviser) plan(c rules.Plan) Hint {
	ship := &a.Ships[c.Ship]
	has, wants := ship.Orders, c.Orders
	var changes, whys []string
	if wants.Special != has.Special {
		changes, whys = append(changes, words.Label(wants.Special)), append(whys, reasonFor(wants.Special))
	}
	if wants.Navigator != has.Navigator || wants.Mark != has.Mark {
		change, reason := words.Label(wants.Navigator), reasonFor(wants.Navigator)
		if wants.Mark != (rules.Unit{}) {
			change += " " + a.name(wants.Mark)
			reason = a.name(wants.Mark) + " should matter most once both have moved"
		}
		if wants.Navigator == rules.NavJam {
			reason = "spoiling the fire of " + a.name(wants.Mark) + " saves more than a mark would add"
		}
		changes, whys = append(changes, change), append(whys, reason)
	}
	if wants.Engineer != has.Engineer {
		reason := reasonFor(wants.Engineer)
		if _, angles := wants.Engineer.Arc(); angles {
			reason = "most fire should come from that side once it has moved"
		}
		changes, whys = append(changes, words.Label(wants.Engineer)), append(whys, reason)
	}
	if len(changes) == 0 {
		return a.about(ship.Unit(), "Change the standing orders of %s", "They suit what it is likely to meet this round.")
	}
	why := whys[0]
	if enemy := a.nearestEnemy(ship.At); enemy != nil {
		why = fmt.Sprintf("with %s %s, %s", a.name(enemy.Unit()), whereFrom(ship, enemy.At), why)
	}
	return Hint{Actor: ship.Unit(), Target: wants.Mark, What: a.name(ship.Unit()) + ": " + strings.Join(changes, ", "), Why: words.Sentence(why) + "."}
}

func (a adviser) appoint(c rules.Appoint) Hint {
	ship := &a.Ships[c.Ship]
	return Hint{
		Actor: ship.Unit(), What: fmt.Sprintf("%.24s: %s", ship.Spec.Officers[c.Officer-1].Name, words.Station(ship.Hull, c.Duty)),
		Why: "That is where their skill adds most to the crew's.",
	}
}

func (a adviser) nearestEnemy(to hex.Hex) (nearest *rules.Ship) {
	for enemy := range a.EnemiesOf(a.Next().Side) {
		if nearest == nil || enemy.At.Distance(to) < nearest.At.Distance(to) {
			nearest = enemy
		}
	}
	return nearest
}

func whereFrom(ship *rules.Ship, h hex.Hex) string {
	arcs := [...]string{hex.Fore: "ahead", hex.Port: "to port", hex.Starboard: "to starboard", hex.Aft: "astern"}
	return fmt.Sprintf("%d VU %s", ship.At.Distance(h), arcs[ship.ArcTo(h)])
}
