package battle

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// systemMenu offers aimed fire (GUN-7), with the odds against the ship's main target.
func (g *firing) systemMenu() table.Action {
	a := table.Action{Button: ui.Button{Caption: "Aim at", Label: words.Sentence(words.System(g.ship.AimingAt)), Key: ui.Press(ebiten.KeyM)}}
	enemy, batteries := g.mainTarget()
	if enemy == nil {
		if a.Why = "No enemy ship is in its sights."; g.charges(g.ship.ID) {
			a.Why = "It is holding its fire."
		}
		return a
	}
	for _, system := range [...]rules.Fault{rules.FaultNone, rules.FaultBattery, rules.FaultEngines, rules.FaultBay} {
		item := g.Command(words.Sentence(words.System(system)), ui.Shortcut{}, rules.AimAt{Ship: g.ship.ID, System: system})
		item.Detail, item.On = g.effect(system), system == g.ship.AimingAt
		if system != rules.FaultNone && enemy.Exposed(system, g.ship.At) == 0 {
			item.Why = fmt.Sprintf("%s shows no working %s from here.", enemy.Spec.Name, words.System(system))
		} else {
			aiming := *g.ship
			aiming.AimingAt = system
			item.Tip = g.volleyCard("Fire on "+enemy.Spec.Name, &aiming, enemy.Unit(), batteries)
			if sighting, _ := g.View.Sight(&aiming, enemy.Unit()); system != rules.FaultNone {
				item.Figure = words.Percent(sighting.Volley(batteries).AtLeast(1))
			}
		}
		a.Menu = append(a.Menu, item)
	}
	return a
}

// mainTarget returns the enemy ship that has most of the ship's batteries, or will under Fire at will.
func (g *firing) mainTarget() (main *rules.Ship, most rules.Batteries) {
	for enemy := range g.View.EnemiesOf(g.Seat) {
		batteries := g.ship.AimedAt(enemy.Unit())
		for _, c := range g.atWill {
			if aim, ok := c.(rules.Aim); ok && aim.Ship == g.ship.ID && aim.Target == enemy.Unit() {
				batteries = aim.Batteries
			}
		}
		if batteries.Count() > most.Count() {
			main, most = enemy, batteries
		}
	}
	return main, most
}

// volleyTag counts a ship's batteries on a target, and names any system that they are aimed at.
func (g *firing) volleyTag(ship *rules.Ship, target rules.Unit) string {
	tag := fmt.Sprint(ship.AimedAt(target).Count())
	if sighting, _ := g.View.Sight(ship, target); sighting.System() != rules.FaultNone {
		tag += " at " + words.System(sighting.System())
	}
	return tag
}
