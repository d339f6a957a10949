// Package renumber gives things new numbers in the order in which they become known, and changes the
// numbers inside any value by their types.
package renumber

import (
	"reflect"
	"slices"
	"sync"
)

// An Order numbers some of a list's members. The zero value has numbered none.
type Order struct {
	Old []int // by new number; Blank for one that stands for nothing
	new map[int]int
}

// Blank is the old number of a place that is kept empty.
const Blank = -1

// Add numbers a member, and reports whether it had no number before.
func (o *Order) Add(old int) bool {
	if _, known := o.new[old]; known {
		return false
	}
	if o.new == nil {
		o.new = map[int]int{}
	}
	o.new[old], o.Old = len(o.Old), append(o.Old, old)
	return true
}

// AddWithin is Add for a list that has room for only so many: the last takes the blank's place.
func (o *Order) AddWithin(old, room int) bool {
	if len(o.Old) < room || o.Has(old) || !o.Has(Blank) {
		return (len(o.Old) < room || old != Blank) && o.Add(old)
	}
	place := o.new[Blank]
	delete(o.new, Blank)
	o.new[old], o.Old[place] = place, old
	return true
}

// Has reports whether a member has a number.
func (o *Order) Has(old int) bool {
	_, known := o.new[old]
	return known
}

// New returns a member's number, or if it has none the blank's.
func (o *Order) New(old int) int {
	if n, known := o.new[old]; known {
		return n
	}
	return o.new[Blank]
}

// A Walker finds the values of some types inside others: in exported fields, arrays and slices, but not
// behind pointers. It is safe for concurrent use.
type Walker struct {
	Types []reflect.Type
	plans sync.Map // by type: the *plan, or nil if it holds none
}

type plan struct {
	found  bool
	fields []field // of a struct
	each   *plan   // of an array or a slice
}

type field struct {
	index int
	*plan
}

// Walk calls visit with each one in what a pointer leads to, to be changed. A slice that holds any is first
// replaced with a copy.
func (w *Walker) Walk(pointer any, visit func(reflect.Value)) {
	v := reflect.ValueOf(pointer).Elem()
	if p := w.plan(v.Type()); p != nil {
		p.walk(v, visit)
	}
}

func (p *plan) walk(v reflect.Value, visit func(reflect.Value)) {
	if p.found {
		visit(v)
	}
	for _, f := range p.fields {
		f.walk(v.Field(f.index), visit)
	}
	if p.each == nil {
		return
	}
	if v.Kind() == reflect.Slice && v.Len() > 0 {
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
	}
	for i := range v.Len() {
		p.each.walk(v.Index(i), visit)
	}
}

func (w *Walker) plan(t reflect.Type) *plan {
	if known, ok := w.plans.Load(t); ok {
		return known.(*plan)
	}
	p := &plan{found: slices.Contains(w.Types, t)}
	switch {
	case p.found:
	case t.Kind() == reflect.Array || t.Kind() == reflect.Slice:
		p.each = w.plan(t.Elem())
	case t.Kind() == reflect.Struct:
		for i := range t.NumField() {
			if f := t.Field(i); f.IsExported() || f.Anonymous {
				if inner := w.plan(f.Type); inner != nil {
					p.fields = append(p.fields, field{i, inner})
				}
			}
		}
	}
	if !p.found && p.each == nil && p.fields == nil {
		p = nil
	}
	w.plans.Store(t, p)
	return p
}
