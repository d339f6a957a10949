package rules

import (
	"slices"

	"voidwake/rules/internal/fleet"
	"voidwake/rules/internal/lists"
)

func toFlyer(show func(f *Flyer, e *Event)) showing {
	return func(p playback, e *Event) {
		if f := p.FlyerOf(e.Actor); f != nil {
			show(f, e)
		}
	}
}

func toGroup(show func(g *Group)) showing {
	return func(p playback, e *Event) {
		if g := p.ledBy(e.Actor); g != NoGroup {
			show(&p.Chase.Groups[g])
		}
	}
}

func toPair(show func(pair *Pair, actor GroupID, e *Event)) showing {
	return func(p playback, e *Event) {
		if a, b := p.ledBy(e.Actor), p.ledBy(e.Target); a != NoGroup && b != NoGroup && a != b {
			show(p.Chase.Pair(a, b), a, e)
		}
	}
}

func (p playback) groupOf(f *Flyer) *Group {
	if f == nil || f.Group == NoGroup {
		return nil
	}
	return &p.Chase.Groups[f.Group]
}

// ledBy returns the group that a craft leads. If the craft was taken to follow another, that guess
// was wrong, and it is made the leader of those listed after it.
func (p playback) ledBy(u Unit) GroupID {
	f := p.FlyerOf(u)
	if p.groupOf(f) == nil || !f.Flying() {
		return NoGroup
	}
	if p.Leader(f.Group) != f {
		p.quietly(func(b *Battle) { b.split(f.Group, p.followers(f)) })
	}
	return f.Group
}

// followers returns a craft and those of its group that are listed after it.
func (p playback) followers(leader *Flyer) (ids []FlyerID) {
	for f := range p.Members(leader.Group) {
		if f.ID >= leader.ID {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

// chaseBegan lines up the next flyers: the attackers, and then one for each defending squadron. Only
// a chase that has just begun still says how they were grouped and how they stood.
func (p playback) chaseBegan(e *Event) {
	first, attacker, defender, ship := FlyerID(len(p.Flyers)), p.WingOf(e.Actor), p.WingOf(e.Target), p.ShipOf(e.Target)
	if attacker == nil || defender == nil && ship == nil || int(first) >= len(p.later.Flyers) {
		return
	}
	craft, then := p.later.Flyers[first:], &p.later.Chase
	if ship != nil {
		craft = craft[:min(len(attacker.Squadrons), len(craft))]
		p.clearForRun(ship)
	} else {
		if attackers := slices.IndexFunc(craft, func(f Flyer) bool { return f.Side != e.Side }); attackers >= 0 {
			craft = craft[:min(attackers+len(defender.Squadrons), len(craft))]
		}
		p.clearChase(defender.At)
	}
	fresh, g := then.First == first && then.Round <= 1 && then.Stage <= StageDeclare, NoGroup
	for i, known := range craft {
		if i == 0 || known.Side != craft[i-1].Side || fresh && known.Group != craft[i-1].Group {
			g = p.Chase.addGroup(known.Side, BandExtreme)
		}
		switch f := p.scramble(known.Aviator, g); {
		case fresh:
			f.HP = known.HP
		case known.HP <= fleet.Half(f.HP) && p.weakened(f):
			f.HP = fleet.Half(f.HP)
		}
	}
}

// weakened reports whether a craft's side has a weak squadron of its type in flight.
func (p playback) weakened(f *Flyer) bool {
	for w := range p.Flying() {
		weak := func(id SquadronID) bool { return p.Squadrons[id].Weak && p.Squadrons[id].Craft == f.Craft }
		if w.Side == f.Side && slices.ContainsFunc(w.Squadrons, weak) {
			return true
		}
	}
	return false
}

func (p playback) stage(e *Event) {
	if e.Amount != p.Chase.Round {
		p.clearChaseRound()
	}
	p.Chase.Round, p.Chase.Stage = e.Amount, e.Chase.Stage
}

func (p playback) split(e *Event) {
	leader, rest := p.FlyerOf(e.Actor), p.FlyerOf(e.Target)
	if p.groupOf(leader) == nil || rest == nil || leader.Group != rest.Group {
		return
	}
	later := func(id FlyerID) *Flyer { return &p.later.Flyers[id] }
	leaving := lists.Likeliest(slices.DeleteFunc(p.followers(leader), func(id FlyerID) bool { return id == rest.ID }), e.Amount,
		func(id FlyerID) bool { return later(id).Group == later(leader.ID).Group },
		func(id FlyerID) bool { return p.Flyers[id].Recovering == leader.Recovering })
	if len(leaving) > 0 && rest.Flying() {
		p.quietly(func(b *Battle) { b.split(leader.Group, leaving) })
	}
}

func (p playback) declared(e *Event) {
	if actor, prey := p.ledBy(e.Actor), p.ledBy(e.Target); actor != NoGroup && actor != prey {
		g := &p.Chase.Groups[actor]
		g.Declared, g.Declaration.Manoeuvre, g.Declaration.Risk, g.Declaration.Prey = true, e.Chase.Manoeuvre, e.Amount, prey
		g.Declaration.Run = e.Target.Kind == KindShip
	}
}

func (p playback) ranIn(e *Event) {
	if id := p.ledBy(e.Actor); id != NoGroup {
		g := &p.Chase.Groups[id]
		g.Run = g.After(g.Declaration)
	}
}

func fired(f *Flyer, e *Event) {
	if e.Chase.Means == ByMissile {
		f.Missiles--
	}
	f.Jammed = f.Jammed && e.Chase.Means == ByForce
}

func (p playback) jammed(e *Event) {
	if f := p.FlyerOf(e.Target); f != nil {
		f.Jammed = true
	}
}

func (p playback) wounded(e *Event) {
	if f := p.FlyerOf(e.Target); f != nil {
		attacker, _ := p.Piece(e.Actor)
		f.HP -= e.Amount
		f.Drain += e.Amount + e.Shielded + e.Armoured
		f.LastAttacker = attacker.Side
	}
}
