package words

import (
	"fmt"
	"strings"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
)

// Entry is one item of the log.
type Entry struct {
	Side    rules.SideID `json:"-"`
	Round   int          `json:"round"`
	Heading bool         `json:"heading,omitempty"` // it opens a round
	Routine bool         `json:"-"`
	Title   string       `json:"title"`
	Detail  string       `json:"detail,omitempty"`
	Rule    string       `json:"rule,omitempty"` // its number in the manual
}

func (e Entry) with(detail string) Entry {
	e.Detail = detail
	return e
}

// Narrator tells a battle's events, in order.
type Narrator struct {
	Scenario *maps.Scenario
	round    int
	held     []string           // rolls that are told with what they cause
	lost     []rules.SquadronID // squadrons that are named with the loss that follows
	reckoning
}

// Narrate returns the log of a history, as a side that knows s sees it.
func (n *Narrator) Narrate(s *rules.State, side rules.SideID, history rules.Log) []Entry {
	var log []Entry
	for i := range history {
		if !s.Sees(side, &history[i]) {
			continue
		}
		if entry, _ := n.Tell(s, history[i]); entry.Title != "" {
			log = append(log, entry)
		}
	}
	return log
}

// Tell returns the entry for the next event, which has no title if the event is told with another.
// It also returns the event as told, with any figures that an old history left out.
func (n *Narrator) Tell(s *rules.State, e rules.Event) (Entry, rules.Event) {
	if e.Kind == rules.EventDamaged {
		e = n.complete(e)
	}
	entry := n.tell(s, &e)
	if entry.Title != "" {
		entry.Side, entry.Round = e.Side, n.round
		entry.Detail, n.held = strings.Trim(strings.Join(append(n.held, entry.Detail), "; "), "; "), nil
	}
	return entry, e
}

func (n *Narrator) tell(s *rules.State, e *rules.Event) Entry {
	switch e.Kind {
	case rules.EventPhase:
		if e.Phase == rules.PhaseInitiative || e.Phase == rules.PhaseDuel {
			n.round, n.reckoning = e.Amount, reckoning{}
			return Entry{Title: fmt.Sprint("Round ", e.Amount), Heading: true}
		}
		return Entry{}
	case rules.EventRolled:
		n.note(e)
		return n.tellRoll(s, e)
	case rules.EventDamaged:
		return damaged(s, e)
	case rules.EventWounded:
		return n.wounded(s, e)
	case rules.EventSquadronLost:
		n.lost = append(n.lost, rules.SquadronID(e.Amount))
		return Entry{}
	case rules.EventShotDown, rules.EventLostAboard:
		names := Squadrons(s, n.lost)
		n.lost = nil
		return happening(s, e).with(names)
	case rules.EventObjective:
		return Entry{Title: "Objective met: " + Side(s, e.Side), Detail: Objective(n.Scenario, s, e.Amount), Rule: "WIN-3"}
	case rules.EventTriggered, rules.EventChose, rules.EventOrdered, rules.EventOpened, rules.EventCancelled, rules.EventDefected,
		rules.EventTerrainLaid, rules.EventTerrain, rules.EventRefitted, rules.EventRentPaid:
		return n.scripted(s, e)
	case rules.EventConceded:
		return Entry{Title: Side(s, e.Side) + " conceded", Rule: "WIN-1"}
	case rules.EventEnded:
		return Entry{Title: Verdict(s), Detail: Denouement(n.Scenario, s), Rule: "WIN-2"}
	default:
		return happening(s, e)
	}
}

func (n *Narrator) tellRoll(s *rules.State, e *rules.Event) Entry {
	p, o := purposes[e.Test.Purpose], e.Test.Grade(e.Amount)
	entry := Entry{Detail: roll(e.Test, e.Amount), Rule: rule(s, p.rule), Routine: Routine(e.Test.Purpose)}
	switch actor := Name(s, e.Actor); {
	case p.passed != "" && o.Passed:
		entry.Title = fill(p.passed, actor, Name(s, e.Target))
	case p.failed != "" && !o.Passed:
		entry.Title = fill(p.failed, actor, Name(s, e.Target))
	case e.Test.Purpose == dice.ForInitiative:
		entry.Title = fmt.Sprintf("%s: initiative %d", Side(s, e.Side), o.Value)
	case e.Test.Purpose == dice.ForBoarding:
		entry.Title = fmt.Sprintf("%s fights hand to hand", actor)
	case e.Test.Purpose == dice.ForExplosion && o.Value < 6:
		entry.Title = actor + " breaks up"
	case e.Test.Purpose == dice.ForHoldFire:
		entry.Title = actor + " has torpedoes in its breached hold"
	case e.Test.Purpose == dice.ForSystems:
		entry.Title = Name(s, e.Target) + " is hit hard"
	case e.Test.Purpose == dice.ForContest || e.Test.Purpose == dice.ForStealth || e.Test.Purpose == dice.ForSensors:
		n.held = append(n.held, actor+" "+entry.Detail)
	default:
		n.held = append(n.held, entry.Detail)
	}
	return entry
}

// fill puts the roller and the other party into a text, which need not name both.
func fill(text, actor, target string) string {
	return strings.NewReplacer("%[1]s", actor, "%[2]s", target).Replace(text)
}

// rule returns a percentile rule's counterpart where the battle is in Pilot/BS mode.
func rule(s *rules.State, number string) string {
	if other, ok := map[string]string{"PCT-6": "PBS-9", "PCT-7": "PBS-7"}[number]; ok && s.Waves() {
		return other
	}
	return number
}

// String returns the entry as a line of a printed log.
func (e Entry) String() string {
	if e.Heading {
		return "\n" + e.Title
	}
	line := "  " + e.Title
	if e.Detail != "" {
		line += ": " + e.Detail
	}
	if e.Rule != "" {
		line += " [" + e.Rule + "]"
	}
	return line
}
