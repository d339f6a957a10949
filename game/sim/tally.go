package sim

import (
	"crypto/sha256"
	"encoding/binary"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// The things that a report counts.
const (
	leadershipChecks = iota
	batteryShots
	torpedoAttacks
	rams
	boardings
	dogfights
	attackRuns
	chaseContests
	countKinds
)

var countNames = [countKinds]string{
	"leadership-check", "battery-shot", "torpedo-attack", "ram", "boarding", "dogfight", "attack-run", "chase-contest",
}

// tally is what a report needs from one game.
type tally struct {
	result      rules.Result
	objectives  []rules.Progress
	fired       []int // triggers
	rounds      int
	firstDamage int // the round, or 0
	inputs      int
	counts      [countKinds]int
	damage      map[harm]int
	units       []unitTally // the ships, and then a duel's craft
	fought      []hex.Hex
	digest      [sha256.Size]byte
}

// A harm is one cause of damage to one side.
type harm struct {
	side  rules.SideID
	cause string
}

type unitTally struct {
	fate  fate
	at    hex.Hex
	dealt int
}

func tallyOf(m *game.Match) *tally {
	end := &m.View(rules.NoSide).State
	t := &tally{result: end.Result, objectives: end.Progress, inputs: m.Inputs(), damage: map[harm]int{}}
	for i := range m.Scenario.Setup.Triggers {
		if end.Fired(i) {
			t.fired = append(t.fired, i)
		}
	}
	for i := range end.Ships {
		t.units = append(t.units, unitTally{fate: shipFate(end, &end.Ships[i]), at: end.Ships[i].Spec.At})
	}
	for i := range m.Scenario.Setup.Pilots {
		t.units = append(t.units, unitTally{fate: flyerFate(&end.Flyers[i])})
	}
	const bytesAnEvent = 20
	history := m.History()
	play := make([]byte, 0, bytesAnEvent*len(history))
	for i := range history {
		t.note(&history[i])
		t.trace(end, &history[i])
		play = appendEvent(play, &history[i])
	}
	t.digest = sha256.Sum256(play)
	return t
}

// trace follows where each ship is, and who hurts whom.
func (t *tally) trace(end *rules.State, e *rules.Event) {
	switch {
	case e.Kind == rules.EventMoved && e.Actor.Kind == rules.KindShip:
		t.units[e.Actor.Index].at = e.Path.From(e.At)
	case e.Kind == rules.EventArrived && e.Actor.Kind == rules.KindShip:
		t.units[e.Actor.Index].at = e.At
	case (e.Kind == rules.EventRevealed || e.Kind == rules.EventDestroyed) && e.Target.Kind == rules.KindShip:
		t.units[e.Target.Index].at = e.At
	case e.Kind == rules.EventWounded && e.Amount > 0 && end.Terms.Duel != nil:
		t.damage[harm{e.Side, e.Chase.Means.String()}] += e.Amount
		if e.Actor.Kind == rules.KindFlyer {
			t.units[len(end.Ships)+int(e.Actor.Index)].dealt += e.Amount
		} else {
			t.units[e.Actor.Index].dealt += e.Amount
		}
	case e.Kind == rules.EventDamaged && e.Amount > 0:
		t.damage[harm{e.Side, e.Cause.String()}] += e.Amount
		if e.Actor.Kind == rules.KindFlyer { // in a duel, which has no hexes
			t.units[len(end.Ships)+int(e.Actor.Index)].dealt += e.Amount
		}
		if end.Terms.Duel != nil {
			return
		}
		t.fought = append(t.fought, e.At)
		if ship := end.ShipOf(end.Origin(e.Actor)); ship != nil && end.Hostile(ship.Spec.Side, e.Side) {
			t.units[ship.ID].dealt += e.Amount
			if e.Actor == ship.Unit() {
				t.fought = append(t.fought, t.units[ship.ID].at)
			}
		}
	}
}

func (t *tally) note(e *rules.Event) {
	switch e.Kind {
	case rules.EventPhase:
		t.rounds = e.Amount
	case rules.EventDamaged, rules.EventWounded:
		if e.Amount > 0 && t.firstDamage == 0 {
			t.firstDamage = t.rounds
		}
	case rules.EventContest:
		t.counts[chaseContests]++
	case rules.EventRammed:
		t.counts[rams]++
	case rules.EventGrappled:
		t.counts[boardings]++
	case rules.EventAttacked:
		if e.Target.Kind == rules.KindShip {
			t.counts[attackRuns]++
		} else {
			t.counts[dogfights]++
		}
	case rules.EventRolled:
		switch {
		case e.Test.System == dice.SystemLeadership:
			t.counts[leadershipChecks]++
		case e.Test.Purpose == dice.ForShot:
			t.counts[batteryShots]++
		case e.Test.Purpose == dice.ForTorpedoes:
			t.counts[torpedoAttacks]++
		}
	default:
	}
}

// appendEvent writes what the digest covers. Kinds go by name, so that adding one changes no digest.
func appendEvent(b []byte, e *rules.Event) []byte {
	b = append(b, e.Kind.String()...)
	end := e.Path.From(e.At)
	for _, n := range [...]int{int(e.Side), int(e.Actor.Index), int(e.Target.Index), end.Q, end.R, int(e.Facing), e.Amount, e.Test.Target()} {
		b = binary.AppendVarint(b, int64(n))
	}
	return b
}
