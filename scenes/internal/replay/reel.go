package replay

import (
	"slices"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
)

// A reel is a match's record, with the points at which a viewer may stop. Points are counts of inputs.
type reel struct {
	replay *game.Replay
	stored *game.Match // the match as it was saved, with nobody in its seats

	stops  []int // the start, the end, and just after each input that shows something
	rounds []int // the stop at which each round starts, by index
	// fault says why the record stops playing as it once did. Then the last stop is the stored position.
	fault error
}

// wind plays the record through once. Only public events make stops, so they give nothing away.
func wind(m *game.Match) (*reel, error) {
	r := &reel{stored: new(*m), stops: []int{0}, rounds: []int{0}}
	r.stored.Players = make([]string, len(m.Players))
	var err error
	if r.replay, err = r.stored.Replay(); err != nil {
		return nil, err
	}
	again, state := r.replay.Match, &m.View(rules.NoSide).State
	narrator := words.Narrator{Scenario: m.Scenario}
	for told := len(again.History()); !r.replay.Done(); told = len(again.History()) {
		if r.fault = r.replay.Step(); r.fault != nil {
			break
		}
		events := again.History()[told:]
		entries := narrator.Narrate(state, rules.NoSide, events)
		if slices.ContainsFunc(entries, func(e words.Entry) bool { return !e.Routine }) || slices.ContainsFunc(events, isMove) {
			r.stops = append(r.stops, again.Inputs())
		}
		if slices.ContainsFunc(entries, func(e words.Entry) bool { return e.Heading && e.Round > 1 }) {
			r.rounds = append(r.rounds, r.last())
		}
	}
	if r.stops[r.last()] < m.Inputs() {
		r.stops = append(r.stops, m.Inputs())
	}
	return r, nil
}

func isMove(e rules.Event) bool { return e.Kind == rules.EventMoved && !e.Secret }

func (r *reel) last() int { return len(r.stops) - 1 }

// reaches reports whether playing the record leads to a stop.
func (r *reel) reaches(stop int) bool { return r.fault == nil || stop < r.last() }

// at returns the match at a stop.
func (r *reel) at(stop int) *game.Match {
	if !r.reaches(stop) || r.replay.Seek(r.stops[stop]) != nil {
		return r.stored
	}
	return r.replay.Match
}

// round returns which round a stop is in, from 0.
func (r *reel) round(stop int) int {
	n, _ := slices.BinarySearch(r.rounds, stop+1)
	return n - 1
}

// roundStart returns the stop at which a round starts, or the nearest that there is.
func (r *reel) roundStart(round int) int {
	if round >= len(r.rounds) {
		return r.last()
	}
	return r.rounds[max(round, 0)]
}
