package document

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// Value is a key's value and its place. If the key is missing or wrong, Set is false and V is the
// default of the field's tag.
//
// Fields are described by tags: key, doc, required, default, and range ("least..most": of a number,
// or of each number in a list). A text field is one line of at most 100 letters unless tagged long.
// The tag names says what kind of thing a text, or each id of a table, refers to, and refers does so
// for a kind that an editor offers no list of. An embedded struct lends its keys, and a struct may hold
// itself through a slice or a pointer. Of two fields with one key, the second takes a table and the first
// anything else. A key that only the program writes is tagged unlisted, and [Describe] leaves it out.
type Value[T any] struct {
	V   T
	At  Place
	Set bool
}

// Into stores the value in dst if it was given.
func (v Value[T]) Into(dst *T) {
	if v.Set {
		*dst = v.V
	}
}

// Place returns At.
func (v Value[T]) Place() Place { return v.At }

func (Value[T]) isValue() {}

// OrID is a tuple, or in its place the id of one that is defined elsewhere.
type OrID[T any] struct {
	V  T
	ID string // folded
}

func (OrID[T]) isOrID() {}

// Listed is a slice of [Value] that is read as a struct is, with an element for each of its tags.
type Listed interface{ Tags() []reflect.StructTag }

// Entry is one key of a table whose keys are the author's own ids.
type Entry[T any] struct {
	ID      string // folded
	Written string // the id as its author wrote it
	At      Place
	V       T
}

// Place returns At.
func (e Entry[T]) Place() Place { return e.At }

// Table is a table whose keys are the author's own ids, in the order of the file.
type Table[T any] []Entry[T]

func (Table[T]) isTable() {}

// IDs returns the table's ids.
func (t Table[T]) IDs() []string {
	ids := make([]string, len(t))
	for i, e := range t {
		ids[i] = e.ID
	}
	return ids
}

// Find returns the value of an id, or nil. Any accents in it must be as the [Entry] has them.
func (t Table[T]) Find(id string) *T {
	id = foldCase(id)
	for i := range t {
		if t[i].ID == id {
			return &t[i].V
		}
	}
	return nil
}

// Keywords returns the names of an enumerated type's values.
func Keywords(t reflect.Type) []string {
	var words []string
	for v := reflect.New(t).Elem(); ; v.SetUint(v.Uint() + 1) {
		word := v.Interface().(fmt.Stringer).String()
		if word == "" {
			return words
		}
		words = append(words, word)
	}
}

// Range returns the bounds that a field's tag gives its numbers.
func Range(tag reflect.StructTag) (least, most int64) {
	low, high, _ := strings.Cut(tag.Get("range"), "..")
	least, _ = strconv.ParseInt(low, 10, 32)
	most, _ = strconv.ParseInt(high, 10, 32)
	return least, most
}
