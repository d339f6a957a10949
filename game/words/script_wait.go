package words

import (
	"fmt"
	"strings"

	"voidwake/maps"
	"voidwake/rules"
)

// Wait tells an author how a trigger stands: that it has fired, or what it is waiting for. It keeps no secrets.
func Wait(scenario *maps.Scenario, trigger int, w rules.Wait) string {
	setup := &scenario.Setup
	t := &setup.Triggers[trigger]
	fired := "Fired"
	if w.Last > 0 {
		fired = fmt.Sprint("Fired in round ", w.Last)
	}
	var needs []string
	if cue := cueOf(setup, t); cue != "" {
		needs = append(needs, cue)
	}
	for _, unmet := range w.Unmet {
		p := &t.If[unmet.Premise]
		need := premise(setup, p)
		if p.Kind == rules.IfFlag || p.Kind == rules.IfShips {
			need += fmt.Sprintf(" (now %d)", unmet.Have)
		}
		needs = append(needs, need)
	}
	switch {
	case w.Fired && w.Never:
		return fired
	case w.Fired:
		return fmt.Sprintf("%s, and may again from round %d", fired, w.Last+t.Every)
	case w.Never && len(needs) > 0:
		return "Can no longer fire: it needed " + list(needs)
	case w.Never:
		return "Can no longer fire"
	case len(needs) == 0:
		return "Fires as this phase ends"
	default:
		return "Waits for " + list(needs)
	}
}

func cueOf(setup *rules.Setup, t *rules.Trigger) string {
	switch {
	case t.On == rules.OnRound:
		return fmt.Sprintf("round %d to open", t.Round)
	case t.On == rules.OnDestroyed && setup.Duel != nil:
		return named(setup, nil, t.Pilots) + " to be out"
	case t.On == rules.OnDestroyed:
		return setup.Ships[t.Ship].Name + " to be destroyed"
	case t.On == rules.OnCaptured:
		return setup.Ships[t.Ship].Name + " to be captured"
	case t.On == rules.OnEntered && t.Side != rules.NoSide:
		return "a ship of " + setup.Sides[t.Side].Name + " to enter its area"
	case t.On == rules.OnEntered:
		return "a ship to enter its area"
	case t.On == rules.OnChosen:
		return "the choice to be picked"
	default:
		return ""
	}
}

// premise words a condition to follow "waits for".
func premise(setup *rules.Setup, p *rules.Premise) string {
	switch p.Kind {
	case rules.IfRound:
		return fmt.Sprint("round ", p.Rounds)
	case rules.IfFlag:
		return fmt.Sprintf("%s to be %s", setup.Flags[p.Index].Name, bounds(p, -rules.MaxFlag, rules.MaxFlag))
	case rules.IfShips:
		who, all := named(setup, p.Ships, p.Pilots), len(p.Ships)+len(p.Pilots)
		if p.Least != all {
			who = bounds(p, 0, all) + " of " + who
		}
		if who += " to be " + p.Are.String(); p.In != nil {
			who += " in the area"
		}
		return who
	case rules.IfMet:
		return fmt.Sprintf("objective %d to be met", p.Index+1)
	case rules.IfFailed:
		return fmt.Sprintf("objective %d to fail", p.Index+1)
	case rules.IfAfter:
		if p.Rounds == 0 {
			return setup.Triggers[p.Index].ID + " to fire"
		}
		return Count(p.Rounds, "round") + " after " + setup.Triggers[p.Index].ID
	default:
		return compound(setup, p)
	}
}

func compound(setup *rules.Setup, p *rules.Premise) string {
	if p.Kind == rules.IfNot && len(p.Of) == 1 {
		if inner := &p.Of[0]; inner.Kind == rules.IfFlag && inner.Least == 0 && inner.Most == 0 {
			return setup.Flags[inner.Index].Name + " to be set"
		} else if inner.Kind == rules.IfNot && len(inner.Of) == 1 {
			return premise(setup, &inner.Of[0])
		}
	}
	parts := make([]string, len(p.Of))
	for i := range p.Of {
		parts[i] = premise(setup, &p.Of[i])
	}
	if p.Kind == rules.IfNot {
		return "not (" + strings.Join(parts, " or ") + ")"
	}
	return "(" + strings.Join(parts, " or ") + ")"
}

func bounds(p *rules.Premise, floor, ceiling int) string {
	switch {
	case p.Least == p.Most:
		return fmt.Sprint(p.Least)
	case p.Most >= ceiling:
		return fmt.Sprint("at least ", p.Least)
	case p.Least <= floor:
		return fmt.Sprint("at most ", p.Most)
	default:
		return fmt.Sprintf("%d to %d", p.Least, p.Most)
	}
}

func named(setup *rules.Setup, ships []rules.ShipID, pilots []rules.FlyerID) string {
	const mostNamed = 3
	var names []string
	for _, id := range ships {
		names = append(names, setup.Ships[id].Name)
	}
	for _, id := range pilots {
		name := setup.Pilots[id].Name
		if n := setup.Pilots[id].Number; n > 0 {
			name = fmt.Sprint(name, " ", n)
		}
		names = append(names, name)
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], fmt.Sprint(len(names)-mostNamed+1, " others"))
	}
	return list(names)
}
