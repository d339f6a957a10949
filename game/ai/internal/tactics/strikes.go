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

// strikeWorth is what a wing's attack on a ship is worth, less for each round on the way and each guard.
func (c *Captain) strikeWorth(w *rules.Wing, enemy *rules.Ship) Worth {
	const guarded = 70
	target := c.profile(enemy)
	worth := target.bounded(target.bombDamage(target.bombHits(len(w.Squadrons)))).at(target.price)
	for guard := range c.s.Flying() {
		if guard.OnStation() && c.s.Hostile(guard.Side, c.side) {
			if zone, reacts := c.s.ZoneOf(guard, w.Unit()); reacts && zone.Centre.Distance(enemy.At) <= zone.Radius {
				worth = worth.percent(guarded)
			}
		}
	}
	speed := max(c.s.WingSpeed(w), 1)
	wait := max(w.At.Distance(enemy.At)-2, 0) / speed
	return worth / Worth(1+wait)
}

// flyStrike takes a strike to its best target.
func (c *Captain) flyStrike(w *rules.Wing) rules.Command {
	salvo := c.s.SalvoOfWing(w, rules.WarheadPlasma)
	var target *rules.Ship
	var most Worth
	nearest, _ := c.nearestEnemy(w.At)
	near := nearest.Distance(w.At) + 2*c.s.WingSpeed(w)
	for enemy := range c.s.EnemiesOf(c.side) {
		if target != nil && enemy.At.Distance(w.At) > near && len(c.s.Terms.Objectives) == 0 && c.free(c.carrierOf(w)) {
			continue // not worth weighing
		}
		if (salvo.Torpedoes > 0 || c.s.CanAttack(w, enemy.Unit()) == nil) && c.mayAttack(w, enemy.Unit()) {
			if worth := c.strikeWorth(w, enemy); target == nil || worth > most {
				target, most = enemy, worth
			}
		}
	}
	switch {
	case target == nil:
		return rules.Recall{Wing: w.ID}
	case salvo.Torpedoes > 0:
		return c.torpedoRun(w, &salvo, c.profile(target))
	}
	if attack := (rules.Attack{Wing: w.ID, Target: target.Unit()}); c.legal(attack) {
		return attack
	}
	return c.closeOn(w, onward(c.s.Board, target.At, target.Facing, c.profile(target).cruise/2))
}

// torpedoRun releases a good shot, and otherwise lines up on where the target will be next round.
func (c *Captain) torpedoRun(w *rules.Wing, salvo *rules.Salvo, target *profile) rules.Command {
	enough := salvoLoss(salvo, target) / 3
	if w.Fuel <= 1 || c.roundsLeft() == 0 {
		enough = 0
	}
	if carrier := c.carrierOf(w); c.salvoWorth(carrier, salvo) > enough && c.mayLaunch(carrier, salvo) {
		return rules.Release{Wing: w.ID}
	}
	mark := onward(c.s.Board, target.At, target.Facing, target.cruise)
	for _, turn := range [...]int{0, 3, 1, -1, 2, -2} {
		facing := target.Facing.Turn(turn)
		if run := (rules.Fly{Wing: w.ID, To: mark.Ahead(facing, 1-pointBlank), Aimed: true, Facing: facing}); c.legal(run) {
			return run
		}
	}
	return c.closeOn(w, mark)
}
