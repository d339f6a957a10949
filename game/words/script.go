package words

import (
	"fmt"

	"voidwake/maps"
	"voidwake/rules"
)

// Speaker returns "Commodore Vane", or "" for nobody.
func Speaker(c maps.Character) string {
	if c.Title == "" {
		return c.Name
	}
	return c.Title + " " + c.Name
}

// scripted tells what a scenario's event says and does.
func (n *Narrator) scripted(s *rules.State, e *rules.Event) Entry {
	switch e.Kind {
	case rules.EventTriggered:
		message := n.Scenario.Messages[e.Amount]
		if speaker := Speaker(n.speech(e).Speaker); speaker != "" && message != "" {
			message = speaker + ": “" + message + "”"
		}
		return Entry{Title: message}
	case rules.EventChose:
		return Entry{Title: Side(s, e.Side) + " chose", Detail: n.speech(e).Chosen, Rule: "EVENT-5"}
	case rules.EventOrdered:
		return Entry{Title: Name(s, e.Actor) + " has new orders", Rule: "EVENT-10", Routine: true}
	case rules.EventOpened:
		return Entry{Title: "New objective: " + Side(s, e.Side), Detail: Objective(n.Scenario, s, e.Amount), Rule: "EVENT-8"}
	case rules.EventCancelled:
		return Entry{Title: "Objective cancelled: " + Side(s, e.Side), Detail: Objective(n.Scenario, s, e.Amount), Rule: "EVENT-8"}
	case rules.EventDefected:
		return Entry{Title: Name(s, e.Actor) + " goes over to " + Side(s, e.Side), Rule: "EVENT-7"}
	case rules.EventTerrain:
		return Entry{Title: "The board changes", Detail: fmt.Sprintf("%s in %s near %s", terrainLaid[e.Terrain], Count(e.Amount, "hex"), e.At), Rule: "EVENT-9"}
	default:
		return Entry{}
	}
}

var terrainLaid = [...]string{
	rules.Open: "open space", rules.Asteroids: "asteroids", rules.Nebula: "nebula", rules.Planet: "a planet", rules.Minefield: "a minefield", rules.Mine: "mines",
}

// speech allows for a scenario that a program has made, with messages alone.
func (n *Narrator) speech(e *rules.Event) maps.Speech {
	if e.Amount < len(n.Scenario.Speeches) {
		return n.Scenario.Speeches[e.Amount]
	}
	return maps.Speech{}
}

// Denouement is [Conclusion], or for a battle that an event has ended, that event's message.
func Denouement(scenario *maps.Scenario, s *rules.State) string {
	if s.Result.Ending == rules.EndingEvent && scenario.Messages[s.Result.Trigger] != "" {
		return scenario.Messages[s.Result.Trigger]
	}
	return Conclusion(s)
}
