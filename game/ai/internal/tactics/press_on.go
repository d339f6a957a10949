package tactics

import "voidwake/rules"

// pressesOn reports whether what is left of a strike is worth more than the turrets would take of it.
// Torpedo bombers never face them, and late in a battle there is no second sortie to save it for.
func (c *Captain) pressesOn(w *rules.Wing) bool {
	const roundsToSortieAgain = 3
	if c.roundsLeft() < roundsToSortieAgain || c.s.SalvoOfWing(w, rules.WarheadPlasma).Torpedoes > 0 {
		return true
	}
	for enemy := range c.s.EnemiesOf(c.side) {
		risk := c.squadronWorth(w).percent(passesBy(c.profile(enemy).flak(enemy.Orders.Focus).target, 0))
		if c.s.CanAttack(w, enemy.Unit()) == nil && c.strikeWorth(w, enemy) >= risk {
			return true
		}
	}
	return false
}
