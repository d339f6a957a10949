package suggest

import "voidwake/rules"

// boardDamageWorth is a damage point of a ship on the board, where a squadron is [squadronWorth].
const boardDamageWorth = 5 * point

// shipObjectiveWorth returns what the objectives that a system of the ship would meet are worth, in
// points. With the hull, they are those that need all of it destroyed or kept.
func shipObjectiveWorth(v *rules.View, aim rules.AimPoint) int {
	sum := 0
	for i := range v.Terms.Objectives {
		if o := &v.Terms.Objectives[i]; len(o.Ships) > 0 && o.System == aim && !v.Progress[i].Met && !v.Lapsed(o) {
			sum += prize(o)
		}
	}
	return sum
}

// damageWorth is what each damage point that the ship loses is worth.
func (p *pilot) damageWorth() int {
	if ship := p.view.RunTarget(); p.view.Terms.Duel != nil {
		return (ship.Spec.Cost/2 + shipObjectiveWorth(p.view, rules.AimHull)) * point / max(ship.DamagePoints, 1)
	}
	return boardDamageWorth
}

// systemWorth is what knocking a system out is worth: its points, and its help to the strikes to come.
func (p *pilot) systemWorth(aim rules.AimPoint) int {
	v, ship := p.view, p.view.RunTarget()
	switch {
	case aim == rules.AimHull || !ship.Exposes(aim):
		return 0
	case v.Terms.Duel == nil:
		return [...]int{rules.AimTurrets: 2, rules.AimShields: 5, rules.AimEngines: 4, rules.AimBay: 3}[aim] * boardDamageWorth
	}
	points := ship.SystemWorth() + shipObjectiveWorth(v, aim)
	for _, g := range v.Aloft() {
		if g != p.group && v.CanRun(g) == nil {
			points += [...]int{rules.AimTurrets: 15, rules.AimShields: 10, rules.AimBay: 5}[aim]
		}
	}
	return points * point
}

func (p *pilot) bestAim() rules.AimPoint {
	aim, _ := greatest([]rules.AimPoint{rules.AimHull, rules.AimTurrets, rules.AimShields, rules.AimEngines, rules.AimBay}, p.systemWorth)
	return aim
}

// menace is the part of a craft's worth that is the strike it has yet to make, in a duel.
func (p *pilot) menace(f *rules.Flyer) int {
	if p.view.CanRun(f.Group) != nil {
		return 0
	}
	craft := 0
	for range p.view.Members(f.Group) {
		craft++
	}
	return p.systemWorth(p.bestAim()) / 2 / max(craft, 1)
}

// weighRun is what a declaration makes of the chase's ship: this round's flak and strike, and the rest of the run.
func (k *sketch) weighRun(d rules.Declaration) int {
	if ship := k.RunTarget(); ship == nil || !k.Hostile(ship.Side, k.craft.Side) {
		return 0
	}
	return k.leg(k.Chase.Groups[k.group].Run, d, k.roundsLeft())
}

// leg values a round of a run that has come so far, and the best that the rounds left can add.
func (k *sketch) leg(from rules.Run, d rules.Declaration, roundsLeft int) int {
	const patience = 90 // the percentage that a strike is worth a round later
	group := &k.Chase.Groups[k.group]
	was := *group
	group.Run, group.Declaration = from, d
	odds := k.RunOdds(k.group)
	*group = was
	value, to := -share(k.worth(k.craft), odds.Toll), from.After(d)
	switch {
	case !d.Run && (from.Spent || d.Escaping() || k.Terms.Duel == nil):
		return value
	case !d.Run:
		to = rules.Run{}
	case d.Manoeuvre == rules.ManoeuvreAttack:
		to.Spent = true
		lives := max(rules.Sure-odds.Toll/2, 0)
		value += share(odds.Tenths*k.damageWorth()/10+share(k.systemWorth(d.Aim), odds.KnocksOut), lives)
	}
	if roundsLeft == 0 {
		return value
	}
	return value + k.runs.of(runAhead{to, roundsLeft}, func() int { return k.restOfRun(to, roundsLeft-1) })*patience/100
}

// A runAhead is a run with some rounds left to fly it in.
type runAhead struct {
	rules.Run
	rounds int
}

// restOfRun is the best of getting out, striking now, and holding steady.
func (k *sketch) restOfRun(run rules.Run, roundsLeft int) int {
	d := rules.Declaration{Manoeuvre: rules.ManoeuvreMove, Prey: rules.NoGroup}
	best := k.leg(run, d, roundsLeft)
	if run.Spent || k.CanRun(k.group) != nil {
		return best
	}
	if d.Run = true; run.Closed < rules.RunLegs-1 {
		best = max(best, k.leg(run, d, roundsLeft))
	}
	d.Manoeuvre, d.Aim = rules.ManoeuvreAttack, k.bestAim()
	return max(best, k.leg(run, d, roundsLeft))
}
