// Package folded makes a long battle's record small, by storing once whatever recurs in it.
package folded

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"voidwake/game/internal/packed"
	"voidwake/rules"
)

// MostEntries is the most inputs, and the most events, that [Order.Unfold] gives back.
const MostEntries = 4_000_000

// Record is all that was decided and rolled in a battle, and all that happened.
type Record struct {
	Inputs  []json.RawMessage
	History rules.Log
}

// Order spells a record out from its distinct entries. Both fields are signed varints.
type Order struct {
	Inputs  []byte `json:"inputs"`  // for each input, its place among the distinct ones
	History []byte `json:"history"` // for each event, the place of its form and then its particulars
}

// particulars are what most often tells an event from another. Without them it is a form.
type particulars [5]int

func split(e rules.Event) (rules.Event, particulars) {
	p := particulars{int(e.Actor.Index), int(e.Target.Index), e.At.Q, e.At.R, e.Amount}
	return join(e, particulars{}), p
}

func join(e rules.Event, p particulars) rules.Event {
	e.Actor.Index, e.Target.Index, e.At.Q, e.At.R, e.Amount = int32(p[0]), int32(p[1]), p[2], p[3], p[4]
	return e
}

// Fold returns a record's distinct inputs and forms of event, and their order.
func Fold(r Record) (distinct Record, order *Order, err error) {
	if max(len(r.Inputs), len(r.History)) > MostEntries {
		return distinct, nil, errTooLong
	}
	order = new(Order)
	inputs, forms := map[string]int{}, map[rules.Event]int{}
	for _, input := range r.Inputs {
		place, seen := inputs[string(input)]
		if !seen {
			place, distinct.Inputs = len(inputs), append(distinct.Inputs, input)
			inputs[string(input)] = place
		}
		order.Inputs = appendNumbers(order.Inputs, place)
	}
	for _, e := range r.History {
		form, p := split(e)
		place, seen := forms[form]
		if !seen {
			place, distinct.History = len(forms), append(distinct.History, form)
			forms[form] = place
		}
		order.History = appendNumbers(appendNumbers(order.History, place), p[:]...)
	}
	return distinct, order, nil
}

var (
	errTooLong = fmt.Errorf("%w of %d inputs or events", packed.ErrOverLimit, MostEntries)
	errMisfit  = packed.Damaged(errors.New("its order does not fit its inputs and events"))
)

// Unfold is the reverse of [Fold].
func (o *Order) Unfold(distinct Record) (Record, error) {
	inputs, history := numbers{rest: o.Inputs}, numbers{rest: o.History}
	inputCount, eventCount := inputs.count(), history.count()/(1+len(particulars{}))
	if max(inputCount, eventCount) > MostEntries {
		return Record{}, errTooLong
	}
	r := Record{make([]json.RawMessage, inputCount), make(rules.Log, eventCount)}
	for i := range r.Inputs {
		place := inputs.next()
		if place < 0 || place >= len(distinct.Inputs) {
			return Record{}, errMisfit
		}
		r.Inputs[i] = distinct.Inputs[place]
	}
	for i := range r.History {
		place, p := history.next(), particulars{}
		if place < 0 || place >= len(distinct.History) {
			return Record{}, errMisfit
		}
		for n := range p {
			p[n] = history.next()
		}
		r.History[i] = join(distinct.History[place], p)
	}
	if len(inputs.rest)+len(history.rest) > 0 {
		return Record{}, errMisfit
	}
	return r, nil
}

func appendNumbers(data []byte, list ...int) []byte {
	for _, n := range list {
		data = binary.AppendVarint(data, int64(n))
	}
	return data
}

// numbers reads varints.
type numbers struct{ rest []byte }

func (n *numbers) count() (total int) {
	for _, b := range n.rest {
		if b < 0x80 {
			total++
		}
	}
	return total
}

// next returns -1, and stays where it is, at a number that is malformed.
func (n *numbers) next() int {
	value, size := binary.Varint(n.rest)
	if size <= 0 || value != int64(int32(value)) {
		return -1
	}
	n.rest = n.rest[size:]
	return int(value)
}
