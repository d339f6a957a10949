package seat

import (
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// A Reporter makes the news of one match for one screen, and leaves out what nobody there may know.
// The zero value is ready.
type Reporter struct {
	view     rules.View
	opening  *rules.View
	events   rules.Log
	read     int // of the match's events
	scenario *maps.Scenario
}

// Report returns how the match stands for a viewer, at a screen where some sides are played.
func (r *Reporter) Report(m *game.Match, viewer rules.SideID, here []rules.SideID) News {
	history, stale := m.History(), r.scenario == nil || viewer != r.view.Side
	if stale {
		r.opening = m.Scenario.Setup.ViewFor(viewer)
	}
	m.Refresh(&r.view, viewer)
	if len(history) < r.read {
		r.events, r.read, stale = r.events[:0], 0, true
	}
	for ; r.read < len(history); r.read++ {
		e := &history[r.read]
		if !e.Secret || slices.ContainsFunc(here, func(side rules.SideID) bool { return r.view.Sees(side, e) }) {
			r.events, stale = append(r.events, *e), stale || e.Reveals() || e.Kind == rules.EventChose || e.Kind == rules.EventEnded
		}
	}
	if stale {
		r.scenario = r.readable(m.Scenario, here)
	}
	dice := fmt.Sprint("seed ", m.Seed)
	if hash := m.DiceHash(); hash != "" {
		dice = fmt.Sprintf("dice hash %.8s", hash)
	}
	return News{View: &r.view, Opening: r.opening, Events: r.events, Scenario: r.scenario, Players: m.Players, Dice: dice}
}

func (r *Reporter) readable(whole *maps.Scenario, here []rules.SideID) *maps.Scenario {
	if r.view.Result.Ending != rules.EndingNone {
		return whole
	}
	s := &maps.Scenario{
		ID: whole.ID, Name: whole.Name, Briefing: whole.Briefing, Setup: rules.Setup{Terms: *r.view.Terms},
		SideBriefings: make([]string, len(whole.SideBriefings)), Messages: make([]string, len(whole.Messages)),
		Speeches: make([]maps.Speech, len(whole.Speeches)),
	}
	for _, side := range here {
		s.SideBriefings[side] = whole.SideBriefings[side]
	}
	for i, text := range whole.ObjectiveTexts {
		if text != "" || r.view.Unseen(&r.view.Terms.Objectives[i]) {
			text = words.Objective(whole, &r.view.State, i)
		}
		s.ObjectiveTexts = append(s.ObjectiveTexts, text)
	}
	for i := range r.events {
		if e := &r.events[i]; e.Kind == rules.EventTriggered {
			s.Messages[e.Amount], s.Speeches[e.Amount] = whole.Messages[e.Amount], whole.Speeches[e.Amount]
		} else if e.Kind == rules.EventChose {
			s.Speeches[e.Amount].Chosen = whole.Speeches[e.Amount].Chosen
		}
	}
	return s
}

// Aftermath returns the news of a battle that is over, and so has no secrets: Events is its whole history.
func Aftermath(m *game.Match) News {
	return new(Reporter).Report(m, rules.NoSide, sidesWhere(m, func(string) bool { return true }))
}

func sidesWhere(m *game.Match, playedBy func(player string) bool) (sides []rules.SideID) {
	for side, player := range m.Players {
		if playedBy(player) {
			sides = append(sides, rules.SideID(side))
		}
	}
	return sides
}
