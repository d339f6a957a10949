// Package house is the figures that a table may change, and one table's choice of them. Its one list
// of figures gives the scenario format its keys, and the screens and the manual their rows.
package house

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
)

// Topics lists the figures of each topic.
func Topics() (topics [][]Figure) {
	for f, s := range specs {
		i := slices.IndexFunc(topics, func(figures []Figure) bool { return specs[figures[0]].Topic == s.Topic })
		if i < 0 {
			i, topics = len(topics), append(topics, nil)
		}
		topics[i] = append(topics[i], Figure(f))
	}
	return topics
}

// Figures lists every figure, topic by topic.
func Figures() []Figure { return slices.Concat(Topics()...) }

// Spec describes the figure.
func (f Figure) Spec() Spec { return specs[f] }

// Rules is a value for each figure. The zero Rules, and a nil one, have the usual values.
type Rules struct {
	shift [len(specs)]int8 // from the usual
}

// Of returns a figure's value.
func (r *Rules) Of(f Figure) int {
	if r == nil {
		return specs[f].Usual
	}
	return specs[f].Usual + int(r.shift[f])
}

// Set gives a figure the value in its range that is nearest to n.
func (r *Rules) Set(f Figure, n int) {
	r.shift[f] = int8(min(max(n, specs[f].Least), specs[f].Most) - specs[f].Usual)
}

// Equal reports whether every figure is the same in both. Packages such as go-cmp look for it.
func (r Rules) Equal(other Rules) bool { return r == other }

// Changed yields the figures that do not have their usual values, in the order of [Figures].
func (r *Rules) Changed() iter.Seq[Figure] {
	return slices.Values(slices.DeleteFunc(Figures(), func(f Figure) bool { return r.Of(f) == specs[f].Usual }))
}

// Table returns the changed figures by their keys, or nil if there are none.
func (r *Rules) Table() (table map[string]int) {
	for f := range r.Changed() {
		if table == nil {
			table = map[string]int{}
		}
		table[specs[f].Key] = r.Of(f)
	}
	return table
}

// FromTable is the inverse of [Rules.Table].
func FromTable(table map[string]int) (r Rules, err error) {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		f := slices.IndexFunc(specs[:], func(s Spec) bool { return s.Key == key })
		if f < 0 {
			return Rules{}, fmt.Errorf("there is no house rule %q", key)
		}
		r.Set(Figure(f), table[key])
		if r.Of(Figure(f)) != table[key] {
			return Rules{}, fmt.Errorf("%s must be from %d to %d", key, specs[f].Least, specs[f].Most)
		}
	}
	return r, nil
}

// MarshalJSON implements [json.Marshaler], as [Rules.Table].
func (r Rules) MarshalJSON() ([]byte, error) { return json.Marshal(r.Table()) }

// UnmarshalJSON implements [json.Unmarshaler].
func (r *Rules) UnmarshalJSON(data []byte) (err error) {
	var table map[string]int
	if err := json.Unmarshal(data, &table); err != nil {
		return err
	}
	*r, err = FromTable(table)
	return err
}
