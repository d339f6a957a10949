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
	events []int // by stop: how many have happened
	rounds []int // the stop at which each round starts, by index
}

// wind plays the record through once. Only public events make stops, so they give nothing away.
func wind(m *game.Match) (*reel, error) {
	r := &reel{stored: new(*m), stops: []int{0}, events: []int{0}, rounds: []int{0}}
	r.stored.Players = make([]string, len(m.Players))
	var err error
	if r.replay, err = r.stored.Replay(); err != nil {
		return nil, err
	}
	state, narrator := &m.View(rules.NoSide).State, words.Narrator{Scenario: m.Scenario}
	for told := len(r.replay.Match.History()); !r.replay.Done(); told = len(r.replay.Match.History()) {
		if err := r.replay.Step(); err != nil {
			return nil, err
		}
		again := r.replay.Match
		events := again.History()[min(told, len(again.History())):]
		entries := narrator.Narrate(state, rules.NoSide, events)
		if r.replay.Done() || slices.ContainsFunc(entries, func(e words.Entry) bool { return !e.Routine }) || slices.ContainsFunc(events, isMove) {
			r.stops, r.events = append(r.stops, again.Inputs()), append(r.events, len(again.History()))
		}
		if slices.ContainsFunc(entries, func(e words.Entry) bool { return e.Heading && e.Round > 1 }) {
			r.rounds = append(r.rounds, r.last())
		}
	}
	return r, nil
}

func isMove(e rules.Event) bool { return e.Kind == rules.EventMoved && !e.Secret }

func (r *reel) last() int { return len(r.stops) - 1 }

// seek returns the match at a stop.
func (r *reel) seek(stop int) *game.Match {
	_ = r.replay.Seek(r.stops[stop]) // wind has played every input
	return r.replay.Match
}

// before returns the last stop before one of the match's events.
func (r *reel) before(event int) int {
	n, _ := slices.BinarySearch(r.events, event+1)
	return n - 1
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
