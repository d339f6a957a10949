package maps

import (
	"fmt"
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// waits returns how each trigger stands at the start, if a flag that is given may have any value.
func (b *builder) waits() []rules.Wait {
	if len(b.setup.Triggers) == 0 {
		return nil
	}
	setup, outside := *b.setup, rules.Trigger{On: rules.OnCondition}
	for i, use := range b.flagUses {
		if use.given {
			outside.Flags = append(outside.Flags, rules.FlagChange{Flag: i, Amount: -rules.MaxFlag}, rules.FlagChange{Flag: i, Amount: rules.MaxFlag})
		}
	}
	setup.Triggers = append(slices.Clip(setup.Triggers), outside)
	return setup.Waits()
}

// checkEvents warns of each that can never fire, unless its round or its ship has a warning of its own.
func (b *builder) checkEvents(waits []rules.Wait) {
	for i := range b.file.Events {
		t, f, w := &b.setup.Triggers[i], &b.file.Events[i], waits[i]
		blame := slices.IndexFunc(w.Unmet, func(u rules.Unmet) bool { return u.Never })
		switch {
		case !w.Never || t.Round > b.setup.Rounds || len(t.If) == 0 && t.On != rules.OnEntered:
		case blame >= 0 && w.Unmet[blame].Premise >= len(f.V.If): // it waits for a campaign's ship that did not sail
		case blame >= 0:
			k := w.Unmet[blame].Premise
			b.Warnf(f.V.If[k].At, "this event can never fire: %s", b.obstacle(&t.If[k], waits))
		case len(t.If) == 0:
			b.Warnf(f.V.Entered.At, "this event can never fire: no ship that it waits for can move")
		default:
			b.Warnf(f.At, "this event can never fire: what it waits for cannot all be true at once")
		}
	}
}

// obstacle says why a premise can never hold.
func (b *builder) obstacle(p *rules.Premise, waits []rules.Wait) string {
	if p.Kind == rules.IfNot && p.Of[0].Kind == rules.IfFlag {
		p = &p.Of[0]
	}
	switch {
	case p.Kind == rules.IfFlag:
		return fmt.Sprintf("no event that can fire gives the flag %q such a value", b.setup.Flags[p.Index].Name)
	case p.Kind == rules.IfAfter && waits[p.Index].Never:
		return fmt.Sprintf("it waits for %q, which cannot fire before it", b.setup.Triggers[p.Index].ID)
	case p.Kind == rules.IfRound || p.Kind == rules.IfAfter:
		return fmt.Sprintf("the battle ends after round %d", b.setup.Rounds)
	case p.Kind == rules.IfShips && p.Least > len(p.Ships)+len(p.Pilots):
		return fmt.Sprintf("it asks for %s, but names only %d", several(p.Least, "ship"), len(p.Ships)+len(p.Pilots))
	case p.Kind == rules.IfShips && p.Are == rules.PlightEscaped && b.setup.Duel == nil:
		return "a ship escapes only by an objective to escape that names it"
	case p.Kind == rules.IfShips:
		return fmt.Sprintf("not enough of these ships can ever be %s", p.Are)
	case p.Kind == rules.IfMet || p.Kind == rules.IfFailed:
		return "no event that can fire opens this objective"
	default:
		return "this condition can never hold"
	}
}

// checkReach warns of an event that waits for ships to be where they cannot get.
func (p *prospects) checkReach(i int) {
	t, f := &p.setup.Triggers[i], &p.file.Events[i].V
	if t.On == rules.OnEntered {
		reaches := p.reacher(t.Zone(), p.setup.Rounds)
		if !p.anyShip(reaches) || t.Side != rules.NoSide && !p.anyShip(func(ship int) bool { return p.maySail(ship, t.Side) && reaches(ship) }) {
			p.Warnf(f.Entered.At, "this event can never fire: no ship that it waits for can reach the area by round %d", p.setup.Rounds)
		}
	}
	for k := range t.If {
		if premise := &t.If[k]; premise.In != nil {
			reaches, able := p.reacher(*premise.In, p.setup.Rounds), 0
			for _, id := range premise.Ships {
				able += countOf(reaches(int(id)))
			}
			if able < premise.Least {
				p.Warnf(f.If[k].At, "this event can never fire: only %d of these ships can reach the area by round %d", able, p.setup.Rounds)
			}
		}
	}
}

// maySail reports whether a ship is a side's, or could be by defecting or as an objective's prize.
func (p *prospects) maySail(ship int, side rules.SideID) bool {
	return p.setup.Ships[ship].Side == side || p.defects[ship] || slices.ContainsFunc(p.setup.Objectives, func(o rules.Objective) bool {
		return o.Goal == rules.GoalCapture && slices.Contains(o.Ships, rules.ShipID(ship))
	})
}

// checkOrders warns, for the first ship that it applies to, of orders that cannot be carried out.
func (p *prospects) checkOrders(o *givenOrders) {
	var open []bool // the regions in which it can get to its area
	if o.Zone != nil {
		open = p.regions.in(*o.Zone)
	} else if o.Task == rules.TaskFlee {
		open = p.regions.atEdge()
	}
	for _, id := range o.For {
		if why := p.hindrance(int(id), &o.Directive, open, len(o.For) == 1); why != "" {
			p.Warnf(o.at, "%s cannot meet this order to %s: %s", p.setup.Ships[id].Name, o.Task, why)
			return
		}
	}
}

func (p *prospects) hindrance(id int, d *rules.Directive, open []bool, alone bool) string {
	ship := &p.setup.Ships[id]
	home := p.regions.at(ship.At)
	everyTarget := func(test func(other rules.ShipID) bool) bool {
		return len(d.Ships) > 0 && !slices.ContainsFunc(d.Ships, func(other rules.ShipID) bool { return !test(other) })
	}
	hostile := d.Task != rules.TaskEscort
	switch cut := slices.IndexFunc(d.Via, func(h hex.Hex) bool { return !p.regions.beside(h, home) }); {
	case cut >= 0:
		return fmt.Sprintf("no path leads to within 1 VU of %s", d.Via[cut])
	case open != nil && !open[home]:
		return "no path leads there"
	case ship.Hull.Station() && (open != nil || len(d.Via) > 0) && (d.Zone == nil || !d.Zone.Contains(ship.At)):
		return "it is a station, so no path leads there"
	case len(d.Ships) == 1 && d.Ships[0] == rules.ShipID(id) && alone:
		return "it names no ship but itself"
	case everyTarget(func(other rules.ShipID) bool { return p.regions.at(p.setup.Ships[other].At) != home }):
		return "no path leads to any of those ships"
	case !p.defects[id] && everyTarget(func(other rules.ShipID) bool {
		return (p.team(id) != p.team(int(other))) != hostile && !p.maySail(int(other), rules.NoSide)
	}):
		return "those ships are on the wrong side for that"
	case hostile && everyTarget(func(other rules.ShipID) bool { return slices.Contains(d.Spare, other) }):
		return "it has to spare them all"
	case d.Task == rules.TaskCapture && (ship.Hull.Parties == 0 || ship.Mechanical):
		return "it has no boarding parties, or only machines (CREW-8)"
	case d.Task == rules.TaskLurk && !ship.Hidden:
		return "only a ship with hidden = true starts as a contact"
	default:
		return ""
	}
}
