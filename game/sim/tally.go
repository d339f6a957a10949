package sim

import (
	"crypto/sha256"
	"encoding/binary"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/rules/dice"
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
	won         [rules.MaxSides]bool
	rounds      int
	firstDamage int // the round, or 0
	inputs      int
	counts      [countKinds]int
	digest      [sha256.Size]byte
}

func tallyOf(m *game.Match) tally {
	t := tally{won: m.View(rules.NoSide).Result.Won, inputs: m.Inputs()}
	var play []byte
	history := m.History()
	for i := range history {
		t.note(&history[i])
		play = appendEvent(play, &history[i])
	}
	t.digest = sha256.Sum256(play)
	return t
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
