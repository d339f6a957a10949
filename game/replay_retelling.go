package game

import (
	"encoding/json"

	"voidwake/rules"
)

// A retelling is the part of a replay that these rules would play otherwise.
type retelling struct {
	from int   // the first input of it. The last input is always in it, so as to end on the stored battle.
	ends []int // by input: how many of the stored events had happened once it was played
}

// retellNext moves the match past the stored events of its next input.
func (r *Replay) retellNext() {
	m, stored, i := r.Match, r.original, r.Match.Inputs()
	told := len(m.history)
	if i == 0 { // even the opening may have gone otherwise
		told = 0
	}
	end := max(r.retell.ends[i], told)
	m.history, m.loaded, m.inputs, m.revision = stored.history[:end:end], r.record[:i+1:i+1], nil, stored.revision
	if r.Done() {
		m.battle.CopyFrom(stored.battle)
		m.dice = stored.dice.clone()
		return
	}
	for n := told; n < end; n++ {
		m.battle.Show(&stored.history[n], &stored.battle.State)
	}
}

// inputEnds shares a history out among the inputs that made it. Each roll has its event. Between two
// rolls, the commands take the events that only a command starts.
func inputEnds(record []json.RawMessage, history rules.Log) []int {
	ends, at := make([]int, len(record)), 0
	for i, stored := range record {
		var input rules.Input
		roll := input.UnmarshalJSON(stored) == nil && input.Command == nil
		for roll && at < len(history) && history[at].Kind != rules.EventRolled {
			at++
		}
		if i > 0 {
			ends[i-1] = at
		}
		if at < len(history) && (roll || history[at].Kind != rules.EventRolled) {
			at++
			for at < len(history) && !opens(&history[at]) {
				at++
			}
		}
		ends[i] = len(history)
	}
	return ends
}

// opens reports whether an event is usually the first of its input.
func opens(e *rules.Event) bool {
	switch e.Kind {
	case rules.EventRolled, rules.EventMoved, rules.EventLaunched, rules.EventSalvo, rules.EventDeclared:
		return true
	default:
		return false
	}
}
