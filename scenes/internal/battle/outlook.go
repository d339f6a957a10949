package battle

import (
	"fmt"
	"strings"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// outlook works out what the ship could fire at from the end of a route, and what it risks.
func (m *moving) outlook(r rules.Route) outlook {
	switch {
	case r.Leaves:
		return outlook{card: ui.Card{Title: "Withdraw", Warning: m.effect(rules.ShipWithdrawn)}}
	case m.ship == nil && r.Hazards > 0:
		return outlook{card: ui.Card{Warning: "Harmful terrain reveals a contact."}}
	case m.ship == nil:
		return outlook{}
	}
	ghost := *m.ship
	ghost.At, ghost.Facing = r.To, r.Facing
	view := outlook{card: ui.Card{Note: "No enemy is in its sights from here."}, arcs: arcsOf(&m.View.State, &ghost)}
	if aim, ok := ai.SuggestFire(m.View, &ghost).(rules.Aim); ok {
		view.target, view.card = aim.Target, m.volleyCard("From here, on "+m.name(aim.Target), &ghost, aim.Target, aim.Batteries)
	}
	view.card.Warning = strings.Join(m.risks(&ghost, r), "\n")
	return view
}

func (m *moving) risks(ghost *rules.Ship, r rules.Route) []string {
	var risks []string
	rocks, mines := false, 0
	for i, at := 0, m.ship.At; i < r.Path.Len(); i++ {
		at = at.Step(r.Path.At(i))
		if terrain := m.View.TerrainAt(at); terrain == rules.Asteroids {
			rocks = true
		} else if terrain.Harmful() {
			mines++
		}
	}
	if rocks {
		risks = append(risks, fmt.Sprintf("Asteroids: %s to pass. %s", table.Chance(ghost.PilotTest(dice.ForAsteroids)), m.effect(dice.ForAsteroids)))
	}
	if mines > 0 {
		risks = append(risks, fmt.Sprintf("It enters %s of mines.", words.Count(mines, "hex")))
	}
	if salvo, hit := m.View.SalvoAgainst(ghost); hit {
		risks = append(risks, words.Sentence(m.salvoWarning(&salvo, ghost))+".")
	}
	bearing := 0
	for enemy := range m.View.EnemiesOf(ghost.Side) {
		_, all := m.View.Covering(enemy, ghost.At)
		bearing += all
	}
	if bearing > 0 {
		risks = append(risks, "Covered now by "+words.Count(bearing, "enemy battery")+".")
	}
	return risks
}
